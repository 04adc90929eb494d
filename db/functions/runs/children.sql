-- An agent's children write to its stream, so whoever holds that lock sees them all stand still. Those
-- of a workflow are in child_line.sql.

create or replace function runlore.has_live_children(p_parent runlore.runs) returns boolean
language plpgsql as $$
begin
  perform from runlore.runs where parent_run_id = p_parent.id and finished_at is null;
  return found;
end $$;

-- Wakes runs that have been given an answer or a signal, and those whose last child has just ended.
create or replace function runlore.wake_waiting_runs(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_runs uuid[];
begin
  v_runs := array(
    select run_id from unnest(p_events) where type = 'run.woken'
    union all
    select r.id from unnest(p_events) e join runlore.runs r on r.id = e.run_id
    where e.type in ('signal.received', 'run.steered') and r.workflow and r.status = 'running'
    union all
    select parent.id from unnest(p_events) e
    join runlore.runs child on child.id = e.run_id
    join runlore.runs parent on parent.id = child.parent_run_id
    where e.type in ('run.succeeded', 'run.failed', 'run.cancelled')
      and child.call_id is null and not runlore.has_live_children(parent)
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

-- A run and its descendants, in whatever streams. With `p_live`, only those that are under way.
create or replace function runlore.tree_of(p_run uuid, p_live boolean default false)
returns setof runlore.runs language sql stable as $$
  with recursive tree as (
    select r as run from runlore.runs r where id = p_run
    union all
    select child from tree
    cross join lateral (
      select child from runlore.runs child
      where parent_run_id = (tree.run).id and (not p_live or status in ('running', 'waiting'))
      offset 0
    ) children
  )
  select (run).* from tree
$$;

-- A run's own row counts the descendants that share its stream. This adds the others.
create or replace function runlore.usage_of(p_run runlore.runs) returns json
language plpgsql stable set jit = off set enable_seqscan = off as $$
begin
  perform from runlore.runs where parent_run_id = p_run.id limit 1;
  if found then
    select sum(input_tokens), sum(output_tokens), sum(cost_usd), bool_or(unpriced)
    into p_run.input_tokens, p_run.output_tokens, p_run.cost_usd, p_run.unpriced
    from runlore.tree_of(p_run.id) where id in (p_run.id, stream_id) or own_turn;
  end if;
  return json_build_object(
    'inputTokens', p_run.input_tokens, 'outputTokens', p_run.output_tokens,
    'costUsd', case when p_run.unpriced is not true then p_run.cost_usd end);
end $$;
