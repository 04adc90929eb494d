-- The rules of runRequestSchema in packages/contracts, for callers that come through SQL. A test
-- holds the two together.

create or replace function runlore.require(p_holds boolean, p_field text, p_message text)
returns void language plpgsql as $$
begin
  if p_holds is not true then
    raise invalid_parameter_value using message = p_field || ': ' || p_message;
  end if;
end $$;

-- The instant that an RFC 3339 time names, in whole milliseconds, or null if the API would refuse
-- it. A plain cast would take 24:00, and refuse an offset of 16 hours.
create or replace function runlore.read_time(p_text text) returns timestamptz
language plpgsql stable as $$
declare
  v_parts text[] := regexp_match(p_text,
    '^(\d{4}-\d\d-\d\d[Tt ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,3})?)(?:(?<=\.\d{3})\d+)?'
    ' ?(?:[Zz]|([+-](?:[01]\d|2[0-3])):?([0-5]\d)?)$');
  v_utc timestamp;
begin
  v_utc := v_parts[1]::timestamp
    - coalesce((v_parts[2] || ':' || coalesce(v_parts[3], '00'))::interval, '0');
  return case when extract(year from v_utc) between 1 and 9999 then v_utc at time zone 'UTC' end;
exception when data_exception then
  return null;
end $$;

-- A URL, a data URL or base64.
create or replace function runlore.is_file_source(p_text text) returns boolean
language sql immutable as $$
  select case
    when p_text ~* '^\s*data:[^,]*;base64,' then p_text ~ '^[^,]*,\s*[\w+/-][\s\w+/-]*=?=?\s*$'
    else p_text ~* '^\s*[a-z][a-z\d+.-]*:' or p_text ~ '^\s*[\w+/-][\s\w+/-]*=?=?\s*$'
  end
$$;

create or replace function runlore.check_input_part(p_part jsonb, p_path text) returns void
language plpgsql as $$
declare
  v_field text;
  v_value jsonb;
  v_required text[] := case p_part->>'type'
    when 'text' then '{text}' when 'image' then '{image}'
    when 'file' then case when p_part ? 'fileId' then '{fileId}' else '{data, mediaType}' end
  end;
  v_optional text[] := case p_part->>'type'
    when 'image' then '{mediaType}' when 'file' then '{filename, mediaType}' else '{}'
  end;
begin
  perform runlore.require(v_required is not null, p_path || '.type', 'must be text, image or file');
  foreach v_field in array v_required loop
    perform runlore.require(p_part->v_field <> '""', p_path || '.' || v_field, 'is required');
  end loop;

  for v_field, v_value in select * from jsonb_each(p_part - 'type' - 'providerOptions') loop
    perform runlore.require(
      v_field = any (v_required || v_optional), p_path || '.' || v_field, 'is not a known field');
    perform runlore.require(
      jsonb_typeof(v_value) = 'string', p_path || '.' || v_field, 'must be text');
    perform runlore.require(
      v_field <> 'fileId' or v_value #>> '{}' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){4}[0-9a-f]{8}$',
      p_path || '.fileId', 'must be the id of a file');
    if v_field in ('image', 'data') then
      perform runlore.require(
        runlore.is_file_source((v_value #>> '{}') collate "C"),
        p_path || '.' || v_field, 'must be a URL, a data URL or base64');
    end if;
  end loop;

  if not p_part ? 'providerOptions' then return; end if;
  p_path := p_path || '.providerOptions';
  perform runlore.require(
    jsonb_typeof(p_part->'providerOptions') = 'object', p_path, 'must be a JSON object');
  perform runlore.require(
    jsonb_typeof(value) = 'object', p_path || '.' || key, 'must be a JSON object')
  from jsonb_each(p_part->'providerOptions');
end $$;

create or replace function runlore.check_run_request(p_request jsonb, p_is_workflow boolean)
returns void language plpgsql as $$
declare
  v_field text;
  v_value jsonb;
  v_text text;
begin
  perform runlore.require(jsonb_typeof(p_request) = 'object', 'body', 'must be a JSON object');
  perform runlore.require(p_request ? 'agent', 'agent', 'is required');
  perform runlore.require(p_request ? 'input', 'input', 'is required');
  perform runlore.require(
    p_request ? 'userId' or not p_request ? 'sessionId',
    'sessionId', 'needs a userId, because a session belongs to a user');
  perform runlore.require(
    not (p_request ? 'runAt' and p_request @> '{"ifBusy": "steer"}'),
    'runAt', 'cannot be used with ifBusy "steer", which acts at once');
  perform runlore.require(
    not (p_is_workflow and p_request @> '{"ifBusy": "steer"}'),
    'ifBusy', 'cannot be "steer" for a workflow. Send its run a signal instead');
  perform runlore.require(
    not (p_is_workflow and p_request @> '{"inputRole": "system"}'),
    'inputRole', 'cannot be "system" for a workflow, whose input is no message');

  for v_field, v_value in select * from jsonb_each(p_request) loop
    perform runlore.require(
      not v_value @? 'strict $.**{63} ? (@.type() == "object" || @.type() == "array")',
      v_field, 'is nested beyond the JSON depth limit of 64');
    v_text := case when jsonb_typeof(v_value) = 'string' then v_value #>> '{}' end;
    case v_field
      when 'agent', 'app' then
        perform runlore.require(
          v_text ~ '^[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}$',
          v_field, 'must be 1 to 64 letters, digits, "_", "." or "-"');
      when 'userId', 'sessionId', 'idempotencyKey' then
        perform runlore.require(
          length(v_text) between 1 and 256, v_field, 'must be 1 to 256 characters');
        perform runlore.require(v_text not in ('.', '..'), v_field, 'cannot be "." or ".."');
      when 'context', 'metadata' then
        perform runlore.require(jsonb_typeof(v_value) = 'object', v_field, 'must be a JSON object');
      when 'ifBusy' then
        perform runlore.require(
          v_text in ('enqueue', 'reject', 'interrupt', 'steer'),
          v_field, 'must be enqueue, reject, interrupt or steer');
      when 'inputRole' then
        perform runlore.require(v_text in ('user', 'system'), v_field, 'must be user or system');
      when 'priority' then
        perform runlore.require(
          v_text in ('high', 'normal', 'low'), v_field, 'must be high, normal or low');
      when 'runAt' then
        perform runlore.require(
          runlore.read_time(v_text) is not null,
          v_field, 'must be an RFC 3339 time with a zone, such as 2026-01-31T09:00:00Z');
      when 'input' then
        -- Only a worker can check it against the workflow's schema.
        continue when p_is_workflow;
        perform runlore.require(
          jsonb_typeof(v_value) in ('string', 'array'), v_field, 'must be text or content parts');
        perform runlore.require(v_value not in ('""', '[]'), v_field, 'cannot be empty');
        if v_text is null then
          perform runlore.check_input_part(part, 'input.' || place - 1)
          from jsonb_array_elements(v_value) with ordinality as parts (part, place);
        end if;
      else
        perform runlore.require(false, v_field, 'is not a known field');
    end case;
  end loop;
end $$;
