-- The fence. Without one the commit takes the row from whoever has it, as a cancellation does.
create or replace function runlore.holds_row(p_row jsonb) returns boolean language plpgsql as $$
declare
  v_row runlore.outbox;
begin
  select * into v_row from runlore.outbox
  where event_id = (p_row->>'eventId')::uuid and handler = p_row->>'handler'
  for no key update;
  return not p_row ? 'fence'
    or (found and v_row.status = 'running' and v_row.fence = (p_row->>'fence')::integer);
end $$;

-- Moves rows on, as the commits that hold them ask. The shape is `Outcome` in packages/log.
create or replace function runlore.apply_outcomes(p_outcomes jsonb[]) returns void
language plpgsql as $$
declare
  v_outcome jsonb;
  v_status text;
  v_row runlore.outbox;
  v_due runlore.outbox[] := '{}';
begin
  foreach v_outcome in array p_outcomes loop
    v_status := v_outcome->>'status';
    update runlore.outbox
    set
      status = v_status,
      fence = fence + (not v_outcome ? 'fence')::integer,
      failures = case when v_outcome ? 'progress' then 0
                      else failures + (v_outcome ? 'error')::integer end,
      crashes = case when v_outcome ? 'progress' then 0 else crashes end,
      run_at = case when v_outcome ? 'delayMs'
                    then runlore.now() + (v_outcome->>'delayMs')::bigint * interval '1 ms'
                    else run_at end,
      wake_at = (v_outcome->>'wakeAt')::timestamptz,
      finished_at = case when v_status in ('done', 'dead') then runlore.now() end
    where event_id = (v_outcome->>'eventId')::uuid and handler = v_outcome->>'handler'
      and fence = coalesce((v_outcome->>'fence')::integer, fence)
    returning * into v_row;
    continue when not found;

    if v_outcome ? 'error' then
      insert into runlore.outbox_failures (event_id, handler, fence, kind, worker_id, error, at)
      values (
        v_row.event_id, v_row.handler, v_row.fence, 'failed', v_row.worker_id,
        v_outcome->>'error', runlore.now()
      );
    end if;
    if v_status = 'pending' then v_due := v_due || v_row; end if;
    if not v_outcome ? 'fence' and v_row.worker_id is not null then
      perform runlore.announce('revoked', v_row.worker_id::text);
    end if;
  end loop;
  perform runlore.add_jobs(v_due);
end $$;

create or replace function runlore.wake(p_event_ids uuid[], p_handler text) returns void
language plpgsql as $$
declare
  v_rows runlore.outbox[];
begin
  with woken as (
    update runlore.outbox set status = 'pending', wake_at = null
    where event_id = any (p_event_ids) and handler = p_handler and status = 'parked'
    returning outbox
  )
  select array_agg(outbox) into v_rows from woken;
  perform runlore.add_jobs(v_rows);
end $$;

-- For a waker that does not hold the stream of the work. A commit that is parking one of these rows
-- is waited for, and one that comes later sees what the waker has written.
create or replace function runlore.lock_and_wake(p_event_ids uuid[], p_handler text) returns void
language plpgsql as $$
begin
  perform from runlore.outbox where event_id = any (p_event_ids) and handler = p_handler
  order by event_id for no key update;
  perform runlore.wake(p_event_ids, p_handler);
end $$;

create or replace function runlore.wake_due_rows() returns void language sql as $$
  select runlore.wake(array_agg(event_id), handler)
  from (
    select event_id, handler from runlore.outbox
    where status = 'parked' and wake_at <= runlore.now()
    limit 1000 for no key update skip locked
  ) due
  group by handler
$$;

create or replace function runlore.park(p_event_id uuid, p_handler text) returns void
language sql as $$
  update runlore.outbox set status = 'parked' where event_id = p_event_id and handler = p_handler
$$;

-- A worker that holds one of these rows finds its next commit fenced.
create or replace function runlore.delete_rows(p_events uuid[]) returns void language sql as $$
  delete from runlore.outbox where event_id = any (p_events);
  delete from runlore.outbox_failures where event_id = any (p_events);
$$;
