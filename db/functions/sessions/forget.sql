-- A message with no count of its own was measured by its content.
create or replace function runlore.forget_messages(p_events uuid[]) returns void language sql as $$
  update runlore.messages m set tokens = coalesce(octet_length(e.content::text) / 3, 0)
  from runlore.readable_events e
  where m.event_id = any (p_events) and e.id = m.event_id and not e.data ? 'tokens'
$$;

-- A key that one of these erased events has set gets the value that it had before, if any.
create or replace function runlore.forget_state(p_events uuid[]) returns void language plpgsql as $$
declare
  v_stream runlore.streams;
  v_keys text[];
begin
  for v_stream in
    select * from runlore.streams s
    where id = any (array(
      select stream_id from runlore.events where id = any (p_events) and type = 'state.changed'
    )) and exists (select from runlore.state where stream_id = s.id and event_id = any (p_events))
    order by kind = 'app', id for no key update
  loop
    with gone as (
      delete from runlore.state where stream_id = v_stream.id and event_id = any (p_events)
      returning key
    )
    select array_agg(key) into v_keys from gone;
    continue when v_stream.erased;

    insert into runlore.state (stream_id, key, value, event_id)
    select v_stream.id, key, earlier.* from unnest(v_keys) key
    cross join lateral (
      select content->'delta'->key, id from runlore.readable_events
      where stream_id = v_stream.id
        and case when type = 'state.changed' then content->'delta'->key is not null end
      order by seq desc limit 1
    ) earlier;
  end loop;
end $$;

-- A message's words, author and id, and nothing else: no file, reasoning or data of the caller's.
create or replace function runlore.words_of(p_content json) returns json
language sql immutable as $$
  select coalesce(json_object_agg(key, case
    when key = 'parts' then json_build_array(json_build_object(
      'type', 'text', 'text', coalesce(p_content->>'answer', words.text, '')))
    when json_typeof(value) = 'array' then to_json(coalesce(words.text, ' '))
    else value
  end), '{}')
  from json_each(p_content)
  cross join lateral (
    select string_agg(part->>'text', case key when 'parts' then '' else E'\n' end) as text
    from json_array_elements(case json_typeof(value) when 'array' then value end) part
    where part->>'type' = 'text'
  ) words
  where key in ('id', 'author', 'input', 'content', 'parts')
$$;
