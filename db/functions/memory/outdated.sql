-- The user's messages that an item stands for. A reply stands for those that it answers, but only as
-- far as it repeats them, so its `words` are given too.
create or replace function runlore.said_in(p_item runlore.memory_items)
returns table (message_id uuid, words text) language sql stable as $$
  select source_id, null from runlore.lineage where p_item.kind = 'episode' and item_id = p_item.event_id
  union all
  select p_item.event_id, null where p_item.kind = 'message'
  union all
  select asked.event_id, coalesce(said->>'content', said->'parts'->0->>'text', '')
  from runlore.messages reply
  join runlore.readable_events e on e.id = reply.event_id
  cross join runlore.words_of(e.content) said
  cross join lateral (
    select event_id from runlore.messages
    where stream_id = reply.stream_id and (turn, seq) < (reply.turn, reply.seq)
      and role = 'user' and not replaced
    order by turn desc, seq desc limit 1
  ) asked
  where reply.event_id = p_item.event_id and reply.role = 'assistant'
$$;

-- Whether a text has a value, and not just within a longer word. Only scripts with spaces have words.
create or replace function runlore.has_words(p_text text, p_value text) returns boolean
language sql immutable strict as $$
  select lower(p_text) ~ format('(?<!%1$s)%2$s(?!%1$s)',
    '[0-9a-z\u00C0-\u024F\u0370-\u052F]', regexp_replace(lower(p_value), '[][\\^$.*+?(){}|]', '\\\&', 'g'))
$$;

-- The fact that has superseded this one, the one that has superseded that, and so on.
create or replace function runlore.successors_of(p_fact uuid) returns setof uuid
language sql stable as $$
  with recursive successor (id) as (
    select superseded_by from runlore.facts where id = p_fact
    union
    select superseded_by from successor join runlore.facts using (id)
  )
  select id from successor where id is not null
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
        and runlore.is_said_in(e.data, e.cause_id, said.message_id)
        and (said.words is null or runlore.has_words(said.words, e.content->>'value'))
    ),
    held as materialized (
      select f.id, f.key, e.content->>'normalized' as value
      from (select key, array_agg(id) as ids from stated where valid_to <= v_at group by key) ended
      cross join lateral (
        select * from runlore.facts where ended.key <> 'note' and stream_id = p_stream and key = ended.key
        union all
        select * from runlore.facts
        where ended.key = 'note' and id = any (array(select unnest(runlore.linked_notes(ended.ids))))
      ) f
      join runlore.readable_events e on e.id = f.id
      where f.status <> 'invalidated' and f.valid_from <= v_at and coalesce(f.valid_to > v_at, true)
    )
    select distinct on (old.item_id) old.item_id, coalesce(heir.id, old.id), heir.id is not null
    from stated old left join held heir on heir.key = old.key
      and (old.holds = 'one' or heir.id in (select runlore.successors_of(old.id)))
    where old.valid_to <= v_at
      -- The value may hold again, and an episode may tell of the change too.
      and not exists (select from held where key = old.key and value = old.value)
      and not exists (select from stated where item_id = old.item_id and id = heir.id)
    order by old.item_id, heir.id is null, old.valid_to desc, old.id;
end $$;
