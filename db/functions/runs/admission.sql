-- A run is admitted when its session's turn has come and its agent has a slot free. That is decided
-- when a worker asks to start it, not when it is accepted: acceptance may be part of a caller's
-- long transaction, which must hold no lock that other sessions need.

-- Other runs in a session are part of one of its turns.
create or replace function runlore.is_turn(p_run runlore.runs) returns boolean
language sql immutable as $$
  select p_run.in_session and (p_run.parent_run_id is null or p_run.own_turn is true)
$$;

-- The session's active run, or else the first of its queued runs that is due. A child that its
-- workflow has not let in yet holds nobody up.
create or replace function runlore.run_with_turn(p_stream uuid) returns uuid language plpgsql as $$
begin
  return (
    select id from runlore.runs r
    where runlore.is_turn(r) and finished_at is null and stream_id = p_stream
      and due_at <= runlore.now() + interval '2 ms'
      and (call_id is null
        or not exists (select from runlore.child_line where event_id = r.id and not granted))
    order by status = 'queued', first_seq
    limit 1
  );
end $$;

-- A run whose input has been erased is about to be cancelled, and would hide what joined it.
create or replace function runlore.run_to_steer(p_stream uuid) returns uuid language plpgsql as $$
declare
  v_run uuid := runlore.run_with_turn(p_stream);
begin
  return (select id from runlore.readable_events where id = v_run and not erased);
end $$;

-- If the answer is no, the run's row is parked under the same locks that its waker will need.
create or replace function runlore.admit_run(
  p_run runlore.runs,
  p_stream runlore.streams,
  p_limits jsonb
) returns boolean language plpgsql as $$
begin
  if p_run.call_id is not null then
    perform from runlore.child_line where event_id = p_run.id and not granted;
    if found then
      perform runlore.park(p_run.id, 'run.execute');
      return false;
    end if;
  end if;
  if runlore.is_turn(p_run) and p_run.status = 'queued' then
    if runlore.run_with_turn(p_run.stream_id) is distinct from p_run.id then
      perform runlore.release_slots(array[p_run.id]);
      perform runlore.park(p_run.id, 'run.execute');
      return false;
    end if;
  end if;
  if not runlore.take_slot(p_run, p_stream, p_limits) then
    perform runlore.park(p_run.id, 'run.execute');
    return false;
  end if;
  return true;
end $$;

-- Passes on the slots of runs that stopped to wait or ended, and the turns of those that ended.
-- Callers who wait for these runs, or for the ancestors of those that now ask something, are told.
create or replace function runlore.admit_next_runs(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_stopped uuid[];
  v_next uuid[];
  v_children uuid[];
begin
  select
    array_agg(r.id),
    array_agg(runlore.run_with_turn(r.stream_id))
      filter (where runlore.is_turn(r) and r.finished_at is not null),
    array_agg(r.id) filter (where r.call_id is not null and r.finished_at is not null)
  into v_stopped, v_next, v_children
  from unnest(p_events) e
  join runlore.runs r on r.id = e.run_id
  where e.type in ('run.waiting', 'run.routed', 'run.succeeded', 'run.failed', 'run.cancelled');

  perform runlore.announce_ids('stopped', v_stopped || array(
    select unnest(r.ancestors) from unnest(p_events) e join runlore.runs r on r.id = e.run_id
    where e.data->>'waitingFor' in ('approval', 'client', 'signal')
  ));
  perform runlore.release_slots(v_stopped);
  if v_children is not null then perform runlore.move_children(v_children); end if;
  v_next := array_remove(v_next, null);
  if cardinality(v_next) > 0 then perform runlore.wake(v_next, 'run.execute'); end if;
end $$;
