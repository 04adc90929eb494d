-- A scratch app is a world of its own: only agents, handlers and workers of its scope serve it.
create or replace function runlore.scope_of(p_app text) returns text language sql immutable as $$
  select case when p_app like 'scratch:%' then p_app else '' end
$$;

create or replace function runlore.add_outbox_rows(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_rows runlore.outbox[];
begin
  with added as (
    insert into runlore.outbox (
      event_id, handler, app, run_id, status, priority, run_at, created_at, scope
    )
    select distinct on (sub.handler, case when sub.last_of_commit then e.stream_id else e.id end)
      e.id, sub.handler, s.app, e.run_id,
      -- A run that is one of many under a limit is woken when its turn comes.
      case when sub.scheduled and e.data ? 'concurrency' then 'parked' else 'pending' end,
      case when sub.scheduled and e.data->>'priority' = 'high' then -1
           when sub.scheduled and e.data->>'priority' = 'low' then 1
           else 0 end,
      greatest(runlore.now(), case when sub.scheduled then (e.data->>'runAt')::timestamptz end),
      e.at, case when sub.handler <> 'memory.cascade' then nullif(s.fork_scope, '') end
    from unnest(p_events) e
    join runlore.subscriptions sub on sub.event_type = e.type
    join runlore.streams s on s.id = e.stream_id
    where sub.scope in (s.app, runlore.scope_of(s.app)) and (e.data @@ sub.unless) is not true
      and (s.fork_scope is null or sub.handler in ('run.execute', 'run.end_children', 'memory.cascade'))
    order by sub.handler, case when sub.last_of_commit then e.stream_id else e.id end, e.seq desc
    returning outbox
  )
  select array_agg(outbox) into v_rows from added where (outbox).status = 'pending';
  perform runlore.add_jobs(v_rows);
end $$;

-- Gives a handler rows for events that were written before it subscribed, and returns how many.
-- Their priority is low, so that new events do not wait behind the past.
create or replace function runlore.add_past_rows(p_event_ids uuid[], p_handler text, p_app text)
returns integer language plpgsql as $$
declare
  v_rows runlore.outbox[];
begin
  with added as (
    insert into runlore.outbox (event_id, handler, app, run_id, priority, run_at, created_at)
    select id, p_handler, p_app, run_id, 1, runlore.now(), at
    from runlore.events where id = any (p_event_ids)
    on conflict do nothing
    returning outbox
  )
  select coalesce(array_agg(outbox), '{}') into v_rows from added;
  perform runlore.add_jobs(v_rows);
  return cardinality(v_rows);
end $$;
