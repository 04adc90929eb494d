-- Fleet-wide limits on an agent. Its row in agent_limits is the lock for all of its slots.

-- Gives free slots to the waiting runs and wakes them: those under way first, then the most urgent.
create or replace function runlore.grant_slots(p_app text, p_agent text) returns void
language plpgsql as $$
declare
  v_limits runlore.agent_limits;
  v_paused boolean;
  v_free integer;
  v_slot runlore.run_slots;
  v_users bigint[];
  v_full bigint[];
  v_granted uuid[] := '{}';
begin
  -- With no row to lock, a resume would miss the first run that is being parked at that moment.
  insert into runlore.agent_limits (app, agent, paused) values (p_app, p_agent, false)
  on conflict do nothing;
  select * into v_limits from runlore.agent_limits
  where app = p_app and agent = p_agent for no key update;
  v_paused := runlore.is_paused(p_app, p_agent, v_limits.paused);

  select v_limits.max_concurrent - count(*), coalesce(array_agg(user_key), '{}')
  into v_free, v_users
  from runlore.run_slots where app = p_app and agent = p_agent and granted;
  if v_free <= 0 then return; end if;
  v_full := array(
    select user_key from unnest(v_users) user_key
    where user_key is not null group by 1 having count(*) >= v_limits.max_per_user
  );

  for v_slot in
    select * from runlore.run_slots
    where app = p_app and agent = p_agent and granted = false and under_way >= v_paused
      and (user_key is null or user_key <> all (v_full))
    order by under_way desc, priority, due_at, run_id
  loop
    continue when v_slot.user_key is not null
      and cardinality(array_positions(v_users, v_slot.user_key)) >= v_limits.max_per_user;
    if v_limits.max_per_user is not null then v_users := v_users || v_slot.user_key; end if;
    v_granted := v_granted || v_slot.run_id;
    exit when cardinality(v_granted) >= v_free;
  end loop;

  update runlore.run_slots set granted = true where run_id = any (v_granted);
  perform runlore.wake(v_granted, 'run.execute');
end $$;

create or replace function runlore.take_slot(
  p_run runlore.runs,
  p_stream runlore.streams,
  p_limits jsonb
) returns boolean language plpgsql as $$
declare
  v_under_way boolean := p_run.status <> 'queued' and p_run.started_at is not null;
  v_paused boolean := not v_under_way
    and runlore.is_paused(p_run.app, p_run.agent, p_limits ? 'paused');
begin
  if not v_paused and not p_limits ?| '{maxConcurrent, maxConcurrentPerUser}' then
    return true;
  end if;

  -- A worker that lacks the agent states no limits, which must not lift those of the others.
  insert into runlore.agent_limits as known (app, agent, max_concurrent, max_per_user, paused)
  values (
    p_run.app, p_run.agent, (p_limits->>'maxConcurrent')::integer,
    (p_limits->>'maxConcurrentPerUser')::integer, p_limits ? 'paused'
  )
  on conflict (app, agent) do update
  set max_concurrent = excluded.max_concurrent, max_per_user = excluded.max_per_user,
    paused = excluded.paused
  where p_limits <> '{}' and known is distinct from excluded;

  insert into runlore.run_slots (run_id, app, agent, user_key, priority, due_at, under_way)
  select
    p_run.id, p_run.app, p_run.agent, hashtextextended(p_stream.user_name, 0), priority,
    p_run.due_at, v_under_way
  from runlore.outbox where event_id = p_run.id and handler = 'run.execute'
  -- A slot granted before the pause goes back.
  on conflict (run_id) do update set granted = run_slots.granted and not v_paused;

  perform runlore.grant_slots(p_run.app, p_run.agent);
  return (select granted from runlore.run_slots where run_id = p_run.id);
end $$;

create or replace function runlore.release_slots(p_run_ids uuid[]) returns void
language plpgsql as $$
declare
  v_agent record;
begin
  for v_agent in
    select distinct app, agent from runlore.run_slots where run_id = any (p_run_ids) order by 1, 2
  loop
    perform from runlore.agent_limits
    where app = v_agent.app and agent = v_agent.agent for no key update;
    delete from runlore.run_slots
    where run_id = any (p_run_ids) and app = v_agent.app and agent = v_agent.agent;
    perform runlore.grant_slots(v_agent.app, v_agent.agent);
  end loop;
end $$;

-- An operator's pause or resume overrides the config.
create or replace function runlore.is_paused(p_app text, p_agent text, p_in_config boolean)
returns boolean language plpgsql as $$
begin
  return coalesce(
    (select paused from runlore.agent_pauses where app = p_app and agent = p_agent),
    p_in_config
  );
end $$;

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

create or replace function runlore.resume_agents(p_events runlore.events[]) returns void
language sql as $$
  select runlore.grant_slots(s.app, e.data->>'agent')
  from unnest(p_events) e join runlore.streams s on s.id = e.stream_id
  where e.type = 'agent.resumed'
$$;
