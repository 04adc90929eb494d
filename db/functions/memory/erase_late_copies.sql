-- Some events copy the text of others: those that name `sources`, and a result of search_memory. If
-- an original was erased between its being read and this commit, the erasure's plan could not name
-- the copy, so it goes now.
create or replace function runlore.erase_late_copies(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_copy runlore.events;
  v_originals uuid[];
  v_erasure uuid;
begin
  foreach v_copy in array p_events loop
    if v_copy.type = 'tool.completed' and v_copy.data->>'tool' = 'search_memory' then
      v_originals := runlore.found_in_step(v_copy);
    elsif v_copy.run_id is not null and v_copy.data ? 'sources' then
      v_originals := array(select jsonb_array_elements_text(v_copy.data->'sources')::uuid);
    else
      continue;
    end if;
    select t.erasure_id into v_erasure
    from runlore.events original
    join runlore.tombstones t
      on t.target = any (array[original.id, original.run_id, original.stream_id])
    where original.id = any (v_originals)
    limit 1;
    continue when v_erasure is null;

    insert into runlore.tombstones values (v_copy.id, v_erasure) on conflict do nothing;
    delete from runlore.contents where event_id = v_copy.id;
    update runlore.messages set tokens = coalesce((v_copy.data->>'tokens')::integer, 0)
    where event_id = v_copy.id;
  end loop;
end $$;

-- What search_memory has found in the step that this result belongs to.
create or replace function runlore.found_in_step(p_result runlore.events) returns uuid[]
language plpgsql as $$
begin
  return array(
    select (item->>'id')::uuid
    from runlore.events recalled
    cross join jsonb_array_elements(recalled.data->'items') item
    where recalled.stream_id = p_result.stream_id and recalled.run_id = p_result.run_id
      and recalled.type = 'memory.recalled' and recalled.seq > (
        select seq from runlore.events
        where stream_id = p_result.stream_id and seq < p_result.seq
          and run_id = p_result.run_id and type = 'model.completed'
        order by seq desc limit 1
      )
  );
end $$;
