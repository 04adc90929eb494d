-- Age must not make an old value true again. For each fact that one of these expiring statements has
-- ended, and that outlives them, this writes a retraction that holds no words.
create or replace function runlore.keep_ended(p_user uuid, p_expiring uuid[]) returns void
language sql as $$
  select runlore.commit_locked(jsonb_build_object('id', p_user), jsonb_build_object(
    'type', 'memory.stated', 'content', '{"value": "", "normalized": ""}',
    'data', (ended.data - 'apartFrom')
      || jsonb_build_object('op', 'retract', 'sources', '[]'::jsonb, 'ends', ended.surviving)))
  from (
    select distinct on (f.id) ender.data, array(
      select s.event_id from runlore.statements s join runlore.readable_events e on e.id = s.event_id
      where s.fact_id = f.id and e.data->>'op' = 'assert' and not e.erased and e.id <> all (p_expiring)
    ) as surviving
    from runlore.statements expiring
    join runlore.events ender on ender.id = expiring.event_id
    join runlore.facts f on f.stream_id = expiring.stream_id and f.key = expiring.key
    where expiring.event_id = any (p_expiring) and f.valid_to = (ender.data->>'saidAt')::timestamptz
      and expiring.fact_id in (f.superseded_by, case ender.data->>'op' when 'retract' then f.id end)
  ) ended
  where cardinality(surviving) > 0
$$;
