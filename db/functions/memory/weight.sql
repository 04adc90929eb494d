-- Importance, times a bonus for use, times decay with disuse. A new, unused, medium item weighs 1.
create or replace function runlore.memory_weight(p_importance text, p_uses integer, p_idle interval)
returns float8 language sql immutable as $$
  select case p_importance when 'core' then 1.3 when 'high' then 1.1 else 1 end::float8
    * (1 + ln(1 + p_uses::float8))
    * exp(
      case p_importance when 'core' then 0 when 'low' then -0.03 else -0.01 end::float8
        * least(greatest(extract(epoch from p_idle)::float8 / 86400, 0), 10000)
    )
$$;

-- A fact's standing: what the log says of it, with what use and consolidation have made of that.
create or replace view runlore.weighed_facts as
select
  f.id, f.stream_id, f.key, f.status, f.valid_from, f.valid_to, f.last_said_at, f.superseded_by,
  own.importance, own.uses, own.active_at,
  runlore.memory_weight(own.importance, own.uses, runlore.now() - own.active_at) as weight,
  -- The time of its latest statement too, because a late import is also a new mention.
  case when mark.faded_at > own.active_at and own.importance <> 'core' then not exists (
    select from runlore.statements s join runlore.events e on e.id = s.event_id
    where s.fact_id = f.id and e.at > mark.faded_at
  ) else false end as dormant
from runlore.facts f
left join runlore.memory_uses used on used.stream_id = f.stream_id and used.memory_id = f.id
left join runlore.memory_marks mark on mark.stream_id = f.stream_id and mark.memory_id = f.id
cross join lateral (
  select
    case when mark.promoted and f.importance <> 'core' then 'high' else f.importance end
      as importance,
    coalesce(used.uses, 0) as uses,
    greatest(f.last_said_at, used.used_at) as active_at
) own;

-- The index's items that may be recalled. A fact has one for each time it was said; `memory_id` is
-- the fact's id, and for other kinds the item's own.
create or replace view runlore.recallable_items as
select
  i.*, coalesce(fact.id, i.event_id) as memory_id,
  fact.key, fact.status, fact.valid_from, fact.valid_to,
  coalesce(fact.importance, own.importance) as importance,
  coalesce(fact.uses, own.uses) as uses,
  coalesce(fact.last_said_at, i.at) as last_said_at,
  coalesce(
    fact.weight, runlore.memory_weight(own.importance, own.uses, runlore.now() - own.active_at)
  ) as weight,
  coalesce(fact.dormant, mark.faded_at > own.active_at, false) as dormant
from runlore.memory_items i
left join lateral (
  select f.* from runlore.statements s join runlore.weighed_facts f on f.id = s.fact_id
  where i.kind = 'fact' and s.event_id = i.event_id limit 1
) fact on true
left join runlore.memory_uses used on used.stream_id = i.stream_id and used.memory_id = i.event_id
left join runlore.memory_marks mark on mark.stream_id = i.stream_id and mark.memory_id = i.event_id
cross join lateral (
  select
    case when mark.promoted then 'high' else 'medium' end as importance,
    coalesce(used.uses, 0) as uses,
    greatest(i.at, used.used_at) as active_at
) own
where not exists (
    select from runlore.tombstones t
    where t.target = any (array[i.event_id, i.run_id, i.session_id, i.document_id])
  )
  and not exists (select from runlore.withheld w where w.message_id = i.event_id);
