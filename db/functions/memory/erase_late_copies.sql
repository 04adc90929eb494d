-- A result of search_memory is a copy of what it found. If that was erased between the search and
-- this commit, the erasure's plan could not name the copy, so it goes now.
create or replace function runlore.erase_late_copies(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_result runlore.events;
  v_erasure uuid;
begin
  foreach v_result in array p_events loop
    continue when v_result.type <> 'tool.completed'
      or v_result.data->>'tool' is distinct from 'search_memory';
    select t.erasure_id into v_erasure
    from runlore.events recalled
    cross join jsonb_array_elements(recalled.data->'items') item
    join runlore.events hit on hit.id = (item->>'id')::uuid
    join runlore.tombstones t on t.target = any (array[hit.id, hit.run_id, hit.stream_id])
    where recalled.stream_id = v_result.stream_id and recalled.run_id = v_result.run_id
      and recalled.type = 'memory.recalled' and recalled.seq > (
        select seq from runlore.events
        where stream_id = v_result.stream_id and seq < v_result.seq
          and run_id = v_result.run_id and type = 'model.completed'
        order by seq desc limit 1
      )
    limit 1;
    continue when v_erasure is null;

    insert into runlore.tombstones values (v_result.id, v_erasure) on conflict do nothing;
    delete from runlore.contents where event_id = v_result.id;
    update runlore.messages set tokens = coalesce((v_result.data->>'tokens')::integer, 0)
    where event_id = v_result.id;
  end loop;
end $$;
