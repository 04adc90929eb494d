-- A replacement is a correction: the old version leaves the index, and what was made from its words
-- is erased, unless the words are still the same. The caller holds the user's stream, so whatever
-- was in flight for the old version has either landed or will be refused.
create or replace function runlore.retire_replaced(p_user runlore.streams, p_messages uuid[])
returns void language plpgsql as $$
declare
  v_replaced uuid[] := array(
    select event_id from runlore.messages where event_id = any (p_messages) and replaced);
  v_derived uuid[];
begin
  if cardinality(v_replaced) = 0 then return; end if;
  delete from runlore.memory_items where event_id = any (v_replaced);

  -- A message that a chat has dropped may have no version left.
  v_derived := array(
    select distinct item.id from runlore.messages old
    join runlore.lineage on lineage.source_id = old.event_id
    join runlore.readable_events item on item.id = lineage.item_id and not item.erased
    join runlore.readable_events was on was.id = old.event_id
    where old.replaced
      and (old.stream_id, runlore.message_key(old)) in (
        select m.stream_id, runlore.message_key(m) from runlore.messages m
        where m.event_id = any (v_replaced))
      and not exists (
        select from runlore.messages latest
        join runlore.readable_events now on now.id = latest.event_id
        where latest.stream_id = old.stream_id and latest.key = runlore.message_key(old)
          and not latest.replaced and latest.role = old.role
          and coalesce(now.content->>'content', now.content->>'input')
            is not distinct from coalesce(was.content->>'content', was.content->>'input')));
  if cardinality(v_derived) > 0 then perform runlore.erase_outdated(p_user, v_derived); end if;
end $$;
