-- The graphile-worker task of a row, given its scope or else its app. One task serves all handlers
-- named "task:anything".
create or replace function runlore.task_of(p_handler text, p_app text) returns text
language sql immutable as $$
  select split_part(p_handler, ':', 1)
    || case when p_app like 'scratch:%' or p_app like 'eval:%' then '@' || p_app else '' end
$$;

-- graphile-worker's own add_jobs looks for job keys, which we do not use. Planned while the queue is
-- empty, that reads every job, so each new run would cost as much as the whole backlog.
create or replace function runlore.add_jobs(p_rows runlore.outbox[]) returns void
language plpgsql as $$
declare
  v_tasks text[];
begin
  if coalesce(cardinality(p_rows), 0) = 0 then return; end if;
  v_tasks := array(select distinct runlore.task_of(handler, coalesce(scope, app)) from unnest(p_rows));
  -- A conflict alone would use up an id each time.
  insert into runlore_jobs._private_tasks (identifier)
  select task from unnest(v_tasks) task
  where not exists (select from runlore_jobs._private_tasks where identifier = task)
  on conflict do nothing;

  insert into runlore_jobs._private_jobs (task_id, payload, run_at, priority)
  select
    task.id, json_build_object('eventId', o.event_id, 'handler', o.handler, 'app', o.app),
    -- graphile-worker goes by the server's own clock.
    coalesce(statement_timestamp() + (o.run_at - runlore.now()), now()), o.priority
  from unnest(p_rows) o
  join runlore_jobs._private_tasks task on task.identifier = runlore.task_of(o.handler, coalesce(o.scope, o.app))
  order by o.event_id;
  perform runlore.announce('task', array_to_string(v_tasks, ' '));
end $$;

-- Otherwise the first job of a task adds it, and everyone waits for that caller's transaction.
create or replace function runlore.add_tasks(p_tasks text[]) returns void language sql as $$
  insert into runlore_jobs._private_tasks (identifier)
  select unnest(p_tasks) except select identifier from runlore_jobs._private_tasks
  on conflict do nothing
$$;
