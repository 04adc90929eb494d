-- Whose items in the queue a stream's events are. Null if they are nobody's.
create or replace function runlore.owner_key(p_stream runlore.streams) returns bigint
language sql immutable as $$
  select case
    when p_stream.space_name is not null then uuid_hash_extended(p_stream.id, 0)
    else runlore.user_key(p_stream.app, p_stream.user_name)
  end
$$;

-- Notes what these events add to memory. It runs with the projections, so that an import fills the
-- index and a rebuild mends it. What is already indexed is not queued again.
create or replace function runlore.queue_for_index(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_event runlore.events;
  v_ids uuid[] := '{}';
  v_streams uuid[] := '{}';
  v_replaced uuid[] := '{}';
  v_new uuid[];
begin
  foreach v_event in array p_events loop
    v_new := case
      when v_event.type = 'message.recorded' and v_event.data->>'memory' <> 'none'
        or v_event.type = 'memory.stated' and v_event.data->>'op' = 'assert'
        or v_event.type in ('memory.summarized', 'passage.stored') then array[v_event.id]
      when v_event.type = 'run.started' and v_event.data->>'memory' = 'true'
        then runlore.inputs_of(v_event.run_id)
    end;
    if v_event.type = 'memory.index_requested' then
      v_new := array(select jsonb_array_elements_text(v_event.data->'messageIds')::uuid);
    elsif v_event.type = 'run.steered'
      or v_event.type = 'model.completed' and v_event.data->>'toolCalls' = '0' then
      v_new := array(
        select event_id from runlore.messages where event_id = v_event.id and memory <> 'none');
    elsif v_event.type = 'messages.dropped' then
      v_replaced := v_replaced
        || array(select jsonb_array_elements_text(v_event.data->'messageIds')::uuid);
    elsif v_event.data ? 'replaces' then
      v_replaced := v_replaced || (v_event.data->>'replaces')::uuid;
    end if;
    continue when coalesce(cardinality(v_new), 0) = 0;
    v_ids := v_ids || v_new;
    v_streams := v_streams || array_fill(v_event.stream_id, array[cardinality(v_new)]);
  end loop;

  if cardinality(v_replaced) > 0 then
    -- For runlore.retire_replaced. The update makes an indexer that has this row wait for us.
    insert into runlore.index_queue (event_id, user_key, queued_at)
    select e.id, runlore.user_key(s.app, s.user_name), runlore.now()
    from runlore.events e join runlore.streams s on s.id = e.stream_id
    where e.id = any (v_replaced) and s.user_name is not null
    on conflict (event_id) do update set queued_at = excluded.queued_at;
  end if;
  if cardinality(v_ids) = 0 then return; end if;

  insert into runlore.index_queue (event_id, user_key, queued_at)
  select new.id, runlore.owner_key(s), runlore.now()
  from unnest(v_ids, v_streams) with ordinality new (id, stream_id, place)
  join runlore.streams s on s.id = new.stream_id
  where runlore.owner_key(s) is not null
    and not exists (select from runlore.memory_items where event_id = new.id)
    and not exists (select from runlore.tombstones where target = new.id)
    and not exists (select from runlore.withheld where message_id = new.id)
  order by place
  on conflict do nothing;
end $$;
