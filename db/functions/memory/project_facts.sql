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

  if exists (select from unnest(p_events) where data->>'key' = 'note' or data->'keys' ? 'note') then
    perform runlore.project_note_links(p_events);
  end if;

  perform runlore.fold_facts(stream_id, key,
    case when bool_and(note is not null) then runlore.linked_notes(array_agg(note)) end)
  from (
    -- A row with no `note` has all of its key folded.
    select stream_id, data->>'key' as key, case when data->>'key' = 'note' then coalesce(
      (data->>'merged')::uuid, case when data->>'holds' = 'many' then id end) end as note
    from unnest(p_events) where type in ('memory.stated', 'memory.merged')
    union all
    select e.stream_id, touched.key, erased.note
    from unnest(p_events) e
    cross join jsonb_array_elements_text(e.data->'keys') touched (key)
    left join lateral (
      select case when said.data->>'holds' = 'many' then said.id end as note
      from jsonb_array_elements_text(e.data->'targets') target
      join runlore.events said on said.id = target::uuid
      where touched.key = 'note' and said.type = 'memory.stated' and said.data->>'key' = 'note'
    ) erased on true
    where e.type = 'erasure.requested'
  ) touched
  group by stream_id, key;
end $$;
