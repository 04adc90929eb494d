-- Events that are here, and that the file says were erased since an earlier export.
create or replace function runlore.erase_imported(p_stream uuid, p_events uuid[]) returns void
language plpgsql as $$
begin
  delete from runlore.contents where event_id = any (p_events);
  delete from runlore.memory_items where event_id = any (p_events);
  delete from runlore.index_queue where event_id = any (p_events);
  update runlore.outbox_failures set error = null where event_id = any (p_events);
  perform runlore.reproject(array[p_stream]);
end $$;

-- Does here what an imported erasure did where it was requested. No worker will: its work is done.
create or replace function runlore.carry_out_erasure(p_user runlore.streams, p_erasure uuid)
returns void language plpgsql as $$
declare
  -- What was made here from the erased words, and which the erasure therefore does not name.
  v_derived uuid[] := array(
    select distinct item.id from runlore.erased_by(p_erasure) source
    join runlore.lineage on lineage.source_id = source.id
    join runlore.readable_events item on item.id = lineage.item_id and not item.erased
    where (select data->>'keepMemories' from runlore.events where id = p_erasure) = 'false');
begin
  if cardinality(v_derived) > 0 then
    perform runlore.request_erasure(
      p_user, jsonb_build_object('kind', 'message', 'derived', v_derived), 'import');
  end if;
  perform runlore.hide_erased(p_erasure);
  loop
    exit when runlore.cascade_erasure(p_erasure);
  end loop;
end $$;

-- Whether what was made from this message stays even if it is erased: its session was deleted with
-- keepMemories, and no other erasure here has named it.
create or replace function runlore.memories_outlive(p_message uuid) returns boolean
language plpgsql as $$
begin
  return exists (
    select from runlore.events e join runlore.streams s on s.id = e.stream_id
    where e.id = p_message and s.erased and s.user_name is not null
  ) and not exists (
    select from runlore.events
    where id = runlore.erasure_of(array[p_message]) and data->>'keepMemories' = 'false'
  );
end $$;
