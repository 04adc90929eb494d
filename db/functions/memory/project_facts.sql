create or replace function runlore.project_facts(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.statements (event_id, stream_id, key)
  select id, stream_id, data->>'key' from unnest(p_events) where type = 'memory.stated';

  insert into runlore.merges (stream_id, key, merged_id, kept_id)
  select stream_id, data->>'key', (data->>'merged')::uuid, (data->>'kept')::uuid
  from unnest(p_events) where type = 'memory.merged' order by seq
  on conflict do nothing;

  insert into runlore.extracted_messages (stream_id, message_id)
  select e.stream_id, message::uuid
  from unnest(p_events) e, jsonb_array_elements_text(e.data->'messageIds') message
  where e.type = 'memory.extracted'
  on conflict do nothing;

  perform runlore.fold_facts(stream_id, key)
  from (
    select stream_id, data->>'key' as key from unnest(p_events)
    where type in ('memory.stated', 'memory.merged')
    union
    select stream_id, jsonb_array_elements_text(data->'keys') from unnest(p_events)
    where type = 'erasure.requested'
  ) touched;
end $$;
