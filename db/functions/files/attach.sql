-- What `attach` in packages/files does, for callers that come through SQL. A test holds the two
-- together.

-- The bytes of a data URL or of base64, and the header with which they are given back. Both are
-- null for any other URL.
create or replace function runlore.inline_bytes(p_source text, out bytes bytea, out header text)
language plpgsql immutable as $$
declare
  v_text text collate "C" := btrim(p_source, E' \t\r\n\f');
  v_body text collate "C";
begin
  header := case when left(v_text, 5) ilike 'data:' then left(v_text, strpos(v_text, ',')) else '' end;
  v_body := substr(v_text, length(header) + 1);
  if header = '' and strpos(v_body, ':') > 0 then
    header := null;
  elsif header = '' or header ilike '%;base64,' then
    v_body := translate(v_body, E'-_= \t\r\n\f\013', '+/');
    -- A last character that stands alone holds no whole byte.
    if length(v_body) % 4 = 1 then v_body := left(v_body, -1); end if;
    bytes := decode(v_body || repeat('=', (4 - length(v_body) % 4) % 4), 'base64');
  else
    header := left(header, -1) || ';base64,';
    select coalesce(string_agg(
      case when piece[1] is null then convert_to(piece[2], 'UTF8') else decode(piece[1], 'hex') end,
      '' order by place), '')
    into bytes
    from regexp_matches(v_body, '%([0-9a-fA-F]{2})|([^%]+|%)', 'g') with ordinality found (piece, place);
  end if;
end $$;

-- Takes a commit whose one event is an input, checks the files that it names, and turns its inline
-- attachments into files.
create or replace function runlore.attach_files(p_commit jsonb, p_app text, p_user text)
returns jsonb language plpgsql as $$
declare
  v_message jsonb := p_commit->'events'->0;
  v_content jsonb := (v_message->>'content')::jsonb;
  v_tokens integer := v_message->'data'->'tokens';
  v_part jsonb;
  v_field text;
  v_inline record;
  v_file record;
  v_id uuid;
  v_parts jsonb[] := '{}';
  v_ids uuid[] := '{}';
  v_stored jsonb[] := '{}';
  v_bytes jsonb := '{}';
begin
  for v_part in select jsonb_array_elements(v_content->'input') loop
    v_field := case v_part->>'type' when 'image' then 'image' else 'data' end;
    v_inline := runlore.inline_bytes(v_part->>v_field);
    v_id := v_part->>'fileId';
    if v_id is not null then
      select * into v_file from runlore.readable_files(p_app, array[v_id])
      where user_id is null or user_id = p_user;
      if not found then
        raise invalid_parameter_value using message = format(
          'input.%s.fileId: there is no such file, or it is another user''s', cardinality(v_parts));
      end if;
      v_part := v_part || jsonb_build_object('fileId', v_id);
      if v_part->>'filename' = v_file.name then v_part := v_part - 'filename'; end if;
      if v_file.media_type ~* '^text/|^application/(.+\+)?(json|xml|yaml)\y' and v_file.bytes <= 300000 then
        v_tokens := v_tokens - 1500 + ceil(v_file.bytes / 3.0);
      end if;
    elsif v_inline.bytes is not null then
      v_id := runlore.new_id();
      v_bytes := v_bytes || jsonb_build_object(v_id, encode(v_inline.bytes, 'base64'));
      v_stored := v_stored || jsonb_build_object(
        'id', v_id, 'type', 'file.stored', 'runId', v_message->'runId', 'causeId', v_message->'id',
        'data', jsonb_build_object('bytes', length(v_inline.bytes), 'origin', 'inline'),
        'content', json_build_object('name', v_part->'filename', 'mediaType', coalesce(
          case v_field when 'image' then substring(v_inline.header from '^.{5}([^;,]+)') end,
          nullif(v_part->>'mediaType', ''), 'image/*'))::text);
      v_part := v_part - v_field - 'filename'
        || jsonb_build_object('fileId', v_id, 'inline', v_inline.header);
    end if;
    v_parts := v_parts || v_part;
    if v_id is not null then v_ids := v_ids || v_id; end if;
  end loop;
  if cardinality(v_ids) = 0 then return p_commit; end if;

  v_message := v_message || jsonb_build_object(
    'data', (v_message->'data') || jsonb_build_object('tokens', v_tokens, 'files', v_ids),
    'content', (v_content || jsonb_build_object('input', v_parts))::text);
  return p_commit || jsonb_build_object('events', array_prepend(v_message, v_stored), 'bytes', v_bytes);
end $$;
