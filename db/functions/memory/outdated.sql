-- The user's messages that an item stands for. A reply stands for those that it answers, but only as
-- far as it repeats them, so its `words` are given too.
create or replace function runlore.said_in(p_item runlore.memory_items)
returns table (message_id uuid, words text) language sql stable as $$
  select source_id, null from runlore.lineage where p_item.kind = 'episode' and item_id = p_item.event_id
  union all
  select p_item.event_id, null where p_item.kind = 'message'
  union all
  select asked.event_id, lower(e.content::text)
  from runlore.messages reply
  join runlore.readable_events e on e.id = reply.event_id
  cross join lateral (
    select event_id from runlore.messages
    where stream_id = reply.stream_id and (turn, seq) < (reply.turn, reply.seq)
      and role = 'user' and not replaced
    order by turn desc, seq desc limit 1
  ) asked
  where reply.event_id = p_item.event_id and reply.role = 'assistant'
$$;

-- Those of these messages and episodes that state what no longer held at `p_at`, or now if that is
-- null. `fact_id` is the fact that has taken its place, or else the one that was retracted.
create or replace function runlore.outdated_items(p_stream uuid, p_items uuid[], p_at timestamptz)
returns table (id uuid, fact_id uuid, holds boolean) language plpgsql stable
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
as $$
#variable_conflict use_column
declare
  v_at constant timestamptz := coalesce(p_at, 'infinity');
begin
  return query
    with stated as materialized (
      select i.event_id as item_id, f.id, f.key, f.holds, f.valid_to, e.content->>'normalized' as value
      from runlore.memory_items i
      cross join lateral runlore.said_in(i) said
      join runlore.lineage l on l.source_id = said.message_id
      join runlore.statements s on s.event_id = l.item_id
      join runlore.facts f on f.id = s.fact_id
      join runlore.readable_events e on e.id = s.event_id
      where i.event_id = any (p_items) and not e.erased and e.data->>'op' = 'assert'
        and coalesce(strpos(said.words, lower(e.content->>'value')) > 0, true)
    ),
    held as materialized (
      select f.id, f.key, e.content->>'normalized' as value
      from (select distinct key from stated where valid_to <= v_at) ended
      join runlore.facts f on f.stream_id = p_stream and f.key = ended.key
      join runlore.readable_events e on e.id = f.id
      where f.status <> 'invalidated' and f.valid_from <= v_at and coalesce(f.valid_to > v_at, true)
    )
    select distinct on (old.item_id) old.item_id, coalesce(heir.id, old.id), heir.id is not null
    from stated old left join held heir on heir.key = old.key and old.holds = 'one'
    where old.valid_to <= v_at
      -- The value may hold again, and an episode may tell of the change too.
      and not exists (select from held where key = old.key and value = old.value)
      and not exists (select from stated where item_id = old.item_id and id = heir.id)
    order by old.item_id, heir.id is null, old.valid_to desc, old.id;
end $$;
