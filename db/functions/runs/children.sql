-- A run's children write to its stream, so whoever holds that lock sees the whole tree stand still.

create or replace function runlore.has_live_children(p_parent runlore.runs) returns boolean
language plpgsql as $$
begin
  perform from runlore.runs
  where stream_id = p_parent.stream_id and first_seq > p_parent.first_seq
    and parent_run_id = p_parent.id and finished_at is null;
  return found;
end $$;

-- Wakes runs that have been given an answer, and those whose last child has just ended.
create or replace function runlore.wake_waiting_runs(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_runs uuid[];
begin
  v_runs := array(
    select run_id from unnest(p_events) where type = 'run.woken'
    union all
    select parent.id from unnest(p_events) e
    join runlore.runs child on child.id = e.run_id
    join runlore.runs parent on parent.id = child.parent_run_id
    where e.type in ('run.succeeded', 'run.failed', 'run.cancelled')
      and not runlore.has_live_children(parent)
  );
  if cardinality(v_runs) > 0 then perform runlore.wake(v_runs, 'run.execute'); end if;
end $$;

-- The descendants of those of the events that are runs, and the children, with theirs, of those
-- that record a delegated call. They hold copies of the events' text.
create or replace function runlore.runs_started_by(p_events uuid[]) returns uuid[]
language sql stable as $$
  with origin as (
    select id, stream_id from runlore.runs where id = any (p_events)
    union
    select (started.data->>'childRunId')::uuid, started.stream_id
    from runlore.events e
    join runlore.runs r on r.id = e.run_id
    join runlore.events started
      on started.stream_id = r.stream_id and started.seq between r.first_seq and e.seq
    where e.id = any (p_events) and e.type like 'tool.%' and started.run_id = r.id
      and started.data ? 'childRunId'
      and (started.data->'step', started.data->'index') = (e.data->'step', e.data->'index')
  )
  select array(
    select r.id from origin join runlore.runs r using (stream_id)
    where origin.id = any (r.ancestors || r.id)
    except select unnest(p_events)
  )
$$;
