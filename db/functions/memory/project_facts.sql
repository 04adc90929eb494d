create or replace function runlore.project_facts(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.statements (event_id, stream_id, key)
  select id, stream_id, data->>'key' from unnest(p_events) where type = 'memory.stated';

  insert into runlore.lineage (item_id, source_id, stream_id)
  select e.id, source::uuid, e.stream_id
  from unnest(p_events) e, jsonb_array_elements_text(e.data->'sources') source
  where e.type = 'memory.stated';

  insert into runlore.extracted_messages (stream_id, message_id)
  select e.stream_id, message::uuid
  from unnest(p_events) e, jsonb_array_elements_text(e.data->'messageIds') message
  where e.type = 'memory.extracted'
  on conflict do nothing;

  perform runlore.fold_facts(stream_id, key)
  from (
    select distinct stream_id, data->>'key' as key from unnest(p_events) where type = 'memory.stated'
  ) touched;
end $$;
