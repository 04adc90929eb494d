-- The rules of runRequestSchema in packages/contracts, for callers that come through SQL. A test
-- holds the two together.

create or replace function runlore.require(p_holds boolean, p_field text, p_message text)
returns void language plpgsql as $$
begin
  if p_holds is not true then
    raise invalid_parameter_value using message = p_field || ': ' || p_message;
  end if;
end $$;

create or replace function runlore.is_text(p_value jsonb) returns boolean language sql immutable as $$
  select jsonb_typeof(p_value) = 'string' and p_value <> '""'
$$;

create or replace function runlore.check_input_part(p_part jsonb, p_path text) returns void
language plpgsql as $$
declare
  v_field text;
  v_required text[] := case p_part->>'type'
    when 'text' then '{text}' when 'image' then '{image}' when 'file' then '{data, mediaType}'
  end;
  v_optional text[] := case p_part->>'type'
    when 'image' then '{mediaType}' when 'file' then '{filename}' else '{}'
  end;
begin
  perform runlore.require(v_required is not null, p_path || '.type', 'must be text, image or file');
  foreach v_field in array v_required loop
    perform runlore.require(runlore.is_text(p_part->v_field), p_path || '.' || v_field, 'must be text');
  end loop;
  for v_field in select jsonb_object_keys(p_part - v_required - 'type' - 'providerOptions') loop
    perform runlore.require(v_field = any (v_optional), p_path || '.' || v_field, 'is not a known field');
    perform runlore.require(
      jsonb_typeof(p_part->v_field) = 'string', p_path || '.' || v_field, 'must be text');
  end loop;
  perform runlore.require(
    jsonb_typeof(coalesce(p_part->'providerOptions', '{}')) = 'object',
    p_path || '.providerOptions', 'must be a JSON object');
end $$;

create or replace function runlore.check_run_request(p_request jsonb) returns void
language plpgsql as $$
declare
  v_field text;
  v_value jsonb;
  v_text text;
begin
  perform runlore.require(jsonb_typeof(p_request) = 'object', 'body', 'must be a JSON object');
  perform runlore.require(p_request ? 'agent', 'agent', 'is required');
  perform runlore.require(p_request ? 'input', 'input', 'is required');
  perform runlore.require(
    not jsonb_path_exists(p_request, 'strict $.**{65}'), 'body', 'is nested more than 64 deep');
  perform runlore.require(
    p_request ? 'userId' or not p_request ? 'sessionId',
    'sessionId', 'needs a userId, because a session belongs to a user');

  for v_field, v_value in select * from jsonb_each(p_request) loop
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
          v_text in ('enqueue', 'reject', 'interrupt'), v_field, 'must be enqueue, reject or interrupt');
      when 'priority' then
        perform runlore.require(
          v_text in ('high', 'normal', 'low'), v_field, 'must be high, normal or low');
      when 'runAt' then
        perform runlore.require(
          v_text ~ '^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$',
          v_field, 'must be an RFC 3339 time with a zone, such as 2026-01-31T09:00:00Z');
        begin
          perform v_text::timestamptz;
        exception when data_exception then
          perform runlore.require(false, v_field, 'is not a time that exists');
        end;
      when 'input' then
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
