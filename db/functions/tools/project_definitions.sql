create or replace function runlore.project_definitions(p_events runlore.events[]) returns void
language sql as $$
  insert into runlore.definitions as known
    (app, kind, name, stream_id, event_id, seq, version, deleted)
  select distinct on (s.app, kind, name)
    s.app, split_part(e.type, '.', 1) as kind, e.data->>'name' as name, s.id, e.id, e.seq,
    count(*) filter (where e.type like '%.defined')
      over (partition by s.app, split_part(e.type, '.', 1), e.data->>'name'),
    e.type like '%.deleted'
  from unnest(p_events) e
  join runlore.streams s on s.id = e.stream_id
  where e.type ~ '^(agent|tool|budget)\.(defined|deleted)$'
  order by s.app, kind, name, e.seq desc
  on conflict (app, kind, name) do update
  set event_id = excluded.event_id, seq = excluded.seq, deleted = excluded.deleted,
    version = known.version + excluded.version
$$;

-- Runs that wait for a slot must not wait for the old limits.
create or replace function runlore.apply_defined_limits(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_agent record;
begin
  for v_agent in
    select s.app, e.data->>'name' as name, readable.content->'definition' as fields
    from unnest(p_events) e
    join runlore.streams s on s.id = e.stream_id
    join runlore.readable_events readable on readable.id = e.id
    where e.type = 'agent.defined' order by e.seq
  loop
    update runlore.agent_limits
    set max_concurrent = (v_agent.fields->>'maxConcurrent')::integer,
      max_per_user = (v_agent.fields->>'maxConcurrentPerUser')::integer,
      paused = coalesce((v_agent.fields->>'paused')::boolean, false)
    where app = v_agent.app and agent = v_agent.name;
    if found then perform runlore.grant_slots(v_agent.app, v_agent.name); end if;
  end loop;
end $$;
