-- A model's quota and its cool-down hold for the whole fleet. A call asks at the gate, and is either
-- given a moment at which to go, at most runlore.gate_horizon() away, or put in line. Those in line
-- are parked, and are woken as room comes in sight. They then ask again, so the pace is kept however
-- late they are.
--
-- Lock order: the gate, then its line, then outbox rows, which are never waited for.

create or replace function runlore.gate_horizon() returns interval language sql immutable as $$
  select interval '500 ms'
$$;

-- The time between two requests. A quota's minute is taken to be 61 s, since requests reach the
-- provider a little unevenly. After a cool-down it starts at 20 a second, and doubles every 2 s.
create or replace function runlore.request_spacing(p_gate runlore.model_gates) returns interval
language sql stable as $$
  select interval '1 s' * coalesce(greatest(
    61 / p_gate.requests_per_minute,
    case when p_gate.cool_until > runlore.now() - interval '20 s' then
      0.05 / 2 ^ (greatest(0, extract(epoch from runlore.now() - p_gate.cool_until)) / 2)
    end
  ), 0)
$$;

create or replace function runlore.token_time(p_gate runlore.model_gates, p_tokens float8)
returns interval language sql immutable as $$
  select interval '1 s' * coalesce(p_tokens * 61 / p_gate.tokens_per_minute, 0)
$$;

-- How far the gate is booked, and how many more calls may be in flight, once the rows that have been
-- woken have come.
create or replace function runlore.gate_outlook(
  p_gate runlore.model_gates,
  out requests_until timestamptz,
  out tokens_until timestamptz,
  out free integer
) language sql stable as $$
  select
    greatest(runlore.now(), p_gate.requests_until, p_gate.cool_until)
      + count(*) * runlore.request_spacing(p_gate),
    greatest(runlore.now(), p_gate.tokens_until) + runlore.token_time(p_gate, sum(tokens)),
    p_gate.max_concurrent - count(*)
      - (select count(*) from runlore.model_calls where model = p_gate.model)
  from runlore.model_line where model = p_gate.model and called_until > runlore.now()
$$;

-- What is left of a booking when its limit changes: none without a limit, and less with a higher one.
create or replace function runlore.rebooked(p_until timestamptz, p_old float8, p_new float8)
returns timestamptz language sql stable as $$
  select case when p_until <= runlore.now() or p_old is not distinct from p_new then p_until
    else runlore.now() + (p_until - runlore.now()) * coalesce(p_old / p_new, 0) end
$$;

-- Returns the gate, locked.
create or replace function runlore.set_quota(p_model text, p_quota jsonb)
returns runlore.model_gates language sql as $$
  insert into runlore.model_gates as g (model, requests_per_minute, tokens_per_minute, max_concurrent)
  values (
    p_model, (p_quota->>'requestsPerMinute')::float8, (p_quota->>'tokensPerMinute')::float8,
    (p_quota->>'maxConcurrent')::integer
  )
  on conflict (model) do update
  set requests_per_minute = excluded.requests_per_minute,
    tokens_per_minute = excluded.tokens_per_minute, max_concurrent = excluded.max_concurrent,
    requests_until =
      runlore.rebooked(g.requests_until, g.requests_per_minute, excluded.requests_per_minute),
    tokens_until = runlore.rebooked(g.tokens_until, g.tokens_per_minute, excluded.tokens_per_minute)
  returning *
$$;

-- As a worker starts. Those in line do not ask, so they would never learn of a new quota. And it may
-- have a new key, so a long cool-down is put to the test within a minute.
create or replace function runlore.deploy_quotas(p_quotas jsonb) returns void language plpgsql as $$
declare
  v_model text;
  v_soon timestamptz := runlore.now() + interval '1 min';
begin
  for v_model in
    select model from runlore.model_gates union select jsonb_object_keys(p_quotas) order by 1
  loop
    perform runlore.set_quota(v_model, p_quotas->v_model);
    update runlore.model_gates
    set avoid_until = v_soon, cool_until = case when cool_until > v_soon then v_soon else cool_until end
    where model = v_model and avoid_until > v_soon;
  end loop;
end $$;

-- The shape of p_ask is `Ask` in packages/usage. The answer is {go: ms} to go after that long,
-- {cooling: ms}, or {} if there is no room.
create or replace function runlore.ask_gate(p_ask jsonb) returns jsonb language plpgsql
set enable_seqscan = off as $$
declare
  v_model text := p_ask->>'model';
  v_row uuid := p_ask->'row'->>'eventId';
  v_handler text := p_ask->'row'->>'handler';
  v_now timestamptz;
  v_gate runlore.model_gates;
  v_outlook record;
  v_at timestamptz;
  v_has_room boolean;
begin
  -- Whatever parks a row is committed later and durably, and so makes this durable too.
  perform set_config('synchronous_commit', 'off', true);
  v_gate := runlore.set_quota(v_model, p_ask);

  v_now := runlore.now();
  v_at := greatest(v_now, v_gate.requests_until, v_gate.tokens_until, v_gate.cool_until);
  if v_gate.avoid_until > v_now and not p_ask ? 'isLastResort' then
    return jsonb_build_object('cooling', extract(epoch from v_gate.avoid_until - v_now) * 1000);
  end if;

  -- A caller that cannot be parked goes before the line, and so does one whose turn has come.
  if v_row is null or exists (
    select from runlore.model_line
    where event_id = v_row and handler = v_handler and model = v_model and called_until is not null
  ) then
    v_has_room := v_at <= v_now + 2 * runlore.gate_horizon() and coalesce(
      v_gate.max_concurrent > (select count(*) from runlore.model_calls where model = v_model), true);
  else
    v_outlook := runlore.gate_outlook(v_gate);
    v_has_room := coalesce(v_outlook.free > 0, true)
      and greatest(v_outlook.requests_until, v_outlook.tokens_until) <= v_now + runlore.gate_horizon()
      and not exists (select from runlore.model_line where model = v_model and called_until is null);
  end if;

  if not v_has_room then
    insert into runlore.model_line (event_id, handler, model, app, priority, tokens)
    select event_id, handler, v_model, app, priority, (p_ask->>'tokens')::integer
    from runlore.outbox where event_id = v_row and handler = v_handler
    on conflict (event_id, handler) do update
    set model = excluded.model, tokens = excluded.tokens, called_until = null;
    return '{}';
  end if;

  delete from runlore.model_line where event_id = v_row and handler = v_handler;
  update runlore.model_gates
  set requests_until = v_at + runlore.request_spacing(v_gate),
    tokens_until = greatest(tokens_until, v_at - runlore.gate_horizon())
      + runlore.token_time(v_gate, (p_ask->>'tokens')::float8)
  where model = v_model;
  if v_gate.max_concurrent is not null then
    insert into runlore.model_calls values ((p_ask->>'id')::uuid, v_model, v_now + interval '15 s')
    on conflict do nothing;
  end if;
  return jsonb_build_object('go', extract(epoch from v_at - v_now) * 1000);
end $$;

-- Wakes those in line for whom there will soon be room: by priority, round the apps, oldest first.
-- The caller holds the gate.
create or replace function runlore.call_line(p_gate runlore.model_gates) returns void
language plpgsql set enable_seqscan = off as $$
declare
  v_outlook record := runlore.gate_outlook(p_gate);
  v_last_app text := p_gate.last_app;
  v_next record;
begin
  for v_try in 1 .. 500 loop
    exit when v_outlook.free <= 0 or greatest(v_outlook.requests_until, v_outlook.tokens_until)
      > runlore.now() + runlore.gate_horizon();
    select next.* into v_next
    from unnest('{-1, -1, 0, 0, 1, 1}'::integer[], array[v_last_app, '', v_last_app, '', v_last_app, ''])
      place (priority, after_app)
    cross join lateral (
      select line.*, o.status
      from runlore.model_line line left join runlore.outbox o using (event_id, handler)
      where line.model = p_gate.model and line.called_until is null
        and line.priority = place.priority and line.app > place.after_app
        -- One that is still running has yet to be parked, and would miss its waking.
        and coalesce(o.status, '') not in ('running', 'pending')
      order by line.app, line.event_id limit 1
    ) next
    limit 1;
    exit when not found;

    if v_next.status is distinct from 'parked' then
      delete from runlore.model_line where event_id = v_next.event_id and handler = v_next.handler;
      continue;
    end if;
    perform from runlore.outbox where event_id = v_next.event_id and handler = v_next.handler
    for no key update skip locked;
    exit when not found;
    update runlore.model_line set called_until = runlore.now() + interval '10 s'
    where event_id = v_next.event_id and handler = v_next.handler;
    perform runlore.wake(array[v_next.event_id], v_next.handler);

    v_last_app := v_next.app;
    v_outlook.free := v_outlook.free - 1;
    v_outlook.requests_until := v_outlook.requests_until + runlore.request_spacing(p_gate);
    v_outlook.tokens_until := v_outlook.tokens_until + runlore.token_time(p_gate, v_next.tokens);
  end loop;
  update runlore.model_gates set last_app = v_last_app
  where model = p_gate.model and last_app <> v_last_app;
end $$;

-- After a call. p_more_tokens is by how many it used more than it had asked for, or fewer.
create or replace function runlore.leave_gate(p_model text, p_call uuid, p_more_tokens float8)
returns void language plpgsql as $$
declare
  v_gate runlore.model_gates;
begin
  perform set_config('synchronous_commit', 'off', true);
  update runlore.model_gates g set tokens_until = tokens_until + runlore.token_time(g, p_more_tokens)
  where model = p_model returning * into v_gate;
  delete from runlore.model_calls where id = p_call;
  if found then perform runlore.call_line(v_gate); end if;
end $$;

create or replace function runlore.cool_down(p_model text, p_ms float8, p_holds_all boolean)
returns void language plpgsql as $$
declare
  v_until timestamptz := runlore.now() + p_ms * interval '1 ms';
begin
  perform set_config('synchronous_commit', 'off', true);
  insert into runlore.model_gates as g (model, avoid_until, cool_until)
  values (p_model, v_until, case when p_holds_all then v_until end)
  on conflict (model) do update
  set avoid_until = greatest(g.avoid_until, excluded.avoid_until),
    cool_until = greatest(g.cool_until, excluded.cool_until);
  perform runlore.announce('models', 'all');
end $$;

-- Every process does this regularly. It renews that process's calls in flight and moves the lines.
-- It returns the models whose calls must ask at the gate even if they have no quota.
create or replace function runlore.tend_gates(p_calls uuid[]) returns table (model text)
language plpgsql as $$
#variable_conflict use_column
declare
  v_gate runlore.model_gates;
begin
  perform set_config('synchronous_commit', 'off', true);
  for v_gate in
    select * from runlore.model_gates g
    where exists (select from runlore.model_line where model = g.model)
      or exists (select from runlore.model_calls where model = g.model)
    order by model for no key update
  loop
    update runlore.model_calls set expires_at = runlore.now() + interval '15 s'
    where model = v_gate.model and id = any (p_calls) and expires_at < runlore.now() + interval '12 s';
    delete from runlore.model_calls where model = v_gate.model and expires_at < runlore.now();
    -- One that has been woken may never come: it has ended, or another model has answered it. Room is
    -- kept for only a moment once it runs, but it still goes first if it does come.
    delete from runlore.model_line line
    where model = v_gate.model and called_until is not null and not exists (
      select from runlore.outbox
      where event_id = line.event_id and handler = line.handler and status in ('pending', 'running'));
    update runlore.model_line line set called_until = runlore.now() + interval '1 s'
    where model = v_gate.model and called_until > runlore.now() + interval '1 s' and exists (
      select from runlore.outbox
      where event_id = line.event_id and handler = line.handler and status = 'running');
    perform runlore.call_line(v_gate);
  end loop;

  return query
    select model from runlore.model_gates g
    where avoid_until > runlore.now() or cool_until > runlore.now() - interval '20 s'
      or exists (select from runlore.model_line where model = g.model and called_until is null);
end $$;
