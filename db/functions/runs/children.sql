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

-- Every agent that these runs have had, routers included, with the event that gave it to them.
create or replace function runlore.agents_of(p_runs uuid[])
returns table (agent text, event_id uuid) language sql stable as $$
  select e.data->>'agent', e.id from runlore.runs r
  join runlore.events e on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq
  where r.id = any (p_runs) and e.run_id = r.id and e.type in ('run.accepted', 'run.routed')
$$;
