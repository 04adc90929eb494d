-- Liveness goes by the server's own clock: moving runlore.now() must not kill the fleet.

-- Records a heartbeat, and returns the rows that the worker holds. One that was reaped rejoins.
create or replace function runlore.heartbeat(
  p_worker uuid,
  p_scope text,
  p_details jsonb,
  p_pool_ids text[],
  p_timeout_seconds float8
) returns setof runlore.outbox language plpgsql set enable_seqscan = off as $$
begin
  -- A slow disk or standby must not make a worker look dead.
  perform set_config('synchronous_commit', 'off', true);
  insert into runlore.workers as w
    (id, scope, details, pool_ids, timeout, started_at, heartbeat_at, steady_since)
  values (
    p_worker, p_scope, p_details, p_pool_ids, p_timeout_seconds * interval '1 s',
    now(), now(), now()
  )
  on conflict (id) do update
  set details = excluded.details, pool_ids = excluded.pool_ids, heartbeat_at = now(),
    steady_since = case
      when now() - w.heartbeat_at > w.timeout / 2 or w.heartbeat_at < pg_postmaster_start_time()
      then now() else w.steady_since
    end;
  return query select * from runlore.outbox where status = 'running' and worker_id = p_worker;
end $$;

-- Frees the workers' rows and job locks. Their next commit finds the row no longer running.
create or replace function runlore.remove_workers(p_workers uuid[], p_crashed boolean) returns void
language plpgsql as $$
declare
  v_pools text[];
  v_rows runlore.outbox[];
begin
  with removed as (delete from runlore.workers where id = any (p_workers) returning pool_ids)
  select array_agg(pool) into v_pools from removed, unnest(pool_ids) pool;
  perform runlore.unlock_jobs(v_pools);

  with freed as (
    update runlore.outbox set status = 'pending', crashes = crashes + p_crashed::integer
    where (event_id, handler) in (
      -- A row that is locked is being committed. If it stays running, the next round finds it.
      select event_id, handler from runlore.outbox
      where status = 'running' and worker_id = any (p_workers)
      for no key update skip locked
    )
    returning outbox
  )
  select array_agg(outbox) into v_rows from freed;

  insert into runlore.outbox_failures (event_id, handler, fence, kind, worker_id, at)
  select event_id, handler, fence, 'crashed', worker_id, runlore.now()
  from unnest(v_rows) where p_crashed
  on conflict do nothing;
  perform runlore.add_jobs(v_rows);
end $$;

-- Removes silent workers, and returns their ids. After an outage everyone looks silent, so only a
-- reaper whose own heartbeats have been arriving for the whole of the other's timeout may judge.
create or replace function runlore.reap(p_reaper uuid) returns uuid[] language plpgsql as $$
declare
  v_steady interval;
  v_silent uuid[];
begin
  select now() - steady_since into v_steady from runlore.workers
  where id = p_reaper and now() - heartbeat_at < timeout / 2
    and heartbeat_at > pg_postmaster_start_time();
  if not found or not pg_try_advisory_xact_lock(hashtext('runlore.reap')) then return '{}'; end if;

  v_silent := array(
    select id from runlore.workers where now() - heartbeat_at > timeout and v_steady > timeout
    union
    -- Rows of a worker that is no longer listed.
    select worker_id from runlore.outbox o
    where status = 'running' and not exists (select from runlore.workers where id = o.worker_id)
  );
  if cardinality(v_silent) > 0 then perform runlore.remove_workers(v_silent, true); end if;
  return v_silent;
end $$;
