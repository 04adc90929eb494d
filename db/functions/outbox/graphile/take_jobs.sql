-- These stand in for graphile-worker's own statements, whose cost grows with the backlog: its fetch
-- reads past every job of the other tasks, and its plans may date from an empty table.

-- Up to p_count of the apps that have a due job, in turn from the one after p_last. It costs one
-- probe of the index for each app, however many jobs they have.
create or replace function runlore.apps_with_jobs(
  p_task integer,
  p_priority integer,
  p_last text,
  p_count integer
) returns text[] language plpgsql as $$
declare
  v_apps text[] := '{}';
  v_app text := p_last;
  v_is_due boolean;
  v_has_wrapped boolean := false;
begin
  while cardinality(v_apps) < p_count loop
    select (payload->>'app') collate "C", run_at <= now() into v_app, v_is_due
    from runlore_jobs._private_jobs
    where is_available and task_id = p_task and priority = p_priority
      and (payload->>'app') collate "C" > v_app
    order by (payload->>'app') collate "C", run_at, id limit 1;
    exit when v_has_wrapped and (not found or v_app collate "C" > p_last);
    if not found then
      v_has_wrapped := true;
      v_app := '';
    elsif v_is_due then
      v_apps := v_apps || v_app;
    end if;
  end loop;
  return v_apps;
end $$;

-- The usual backlog is one app's. This looks to either side of it, and so reads none of it.
create or replace function runlore.other_apps_have_jobs(p_tasks integer[], p_priority integer, p_app text)
returns boolean language plpgsql as $$
begin
  return exists (
    select from unnest(p_tasks) task cross join lateral (
      (select from runlore_jobs._private_jobs
       where is_available and task_id = task and priority = p_priority
         and (payload->>'app') collate "C" < p_app
       order by (payload->>'app') collate "C" limit 1)
      union all
      (select from runlore_jobs._private_jobs
       where is_available and task_id = task and priority = p_priority
         and (payload->>'app') collate "C" > p_app
       order by (payload->>'app') collate "C" limit 1)
    ) other);
end $$;

-- Locks the most urgent jobs that are due, and returns them in the order in which to start them.
-- Within a priority that goes round the apps, so a backlog delays only its own app.
create or replace function runlore.take_jobs(
  p_pool text,
  p_tasks integer[],
  p_count integer,
  p_last_app text default ''
) returns table (id bigint, task_id integer, payload json, attempts smallint, max_attempts smallint)
language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set enable_incremental_sort = off set jit = off
as $$
declare
  v_ids bigint[] := '{}';
  v_left integer;
  v_found runlore_jobs._private_jobs[];
begin
  -- One priority at a time, so that the scan stops at the first job that is not yet due.
  for v_priority in -1 .. 1 loop
    v_left := p_count - cardinality(v_ids);
    v_found := array(
      select due.j from unnest(p_tasks) task
      cross join lateral (
        select j from runlore_jobs._private_jobs j
        where j.is_available and j.task_id = task and j.priority = v_priority and j.run_at <= now()
        order by j.run_at, j.id limit v_left
        for update skip locked
      ) due);
    continue when cardinality(v_found) = 0;

    -- If the oldest jobs could fill the order, other apps' may be behind them.
    if cardinality(v_found) >= v_left
      and runlore.other_apps_have_jobs(p_tasks, v_priority, v_found[1].payload->>'app')
    then
      v_found := v_found || array(
        select due.j from unnest(p_tasks) task
        cross join runlore.apps_with_jobs(task, v_priority, p_last_app, v_left) apps
        cross join unnest(apps) app
        cross join lateral (
          select j from runlore_jobs._private_jobs j
          where j.is_available and j.task_id = task and j.priority = v_priority
            and (j.payload->>'app') collate "C" = app and j.run_at <= now()
          order by (j.payload->>'app') collate "C", j.run_at, j.id
          limit ceil(v_left::float8 / cardinality(apps))
          for update skip locked
        ) due);
    end if;

    v_ids := v_ids || array(
      select job.id from (
        select distinct j.id, j.run_at, (j.payload->>'app') collate "C" as app
        from unnest(v_found) j
      ) job
      order by row_number() over (partition by app order by job.run_at, job.id),
        app <= p_last_app, app
      limit v_left);
    exit when cardinality(v_ids) = p_count;
  end loop;
  if cardinality(v_ids) = 0 then return; end if;

  -- If a crash undoes this, the jobs are doubled, which does no harm.
  perform set_config('synchronous_commit', 'off', true);
  return query
    with taken as (
      update runlore_jobs._private_jobs j
      set attempts = j.attempts + 1, locked_by = p_pool, locked_at = now()
      where j.id = any (v_ids)
      returning j.id, j.task_id, j.payload, j.attempts, j.max_attempts
    )
    select * from taken order by array_position(v_ids, taken.id);
end $$;

-- A fetch that met these jobs locked found nothing, and would otherwise wait for its next poll.
create or replace function runlore.return_jobs(p_pool text, p_ids bigint[]) returns void
language plpgsql set enable_seqscan = off as $$
declare
  v_tasks integer[];
begin
  with returned as (
    update runlore_jobs._private_jobs
    set attempts = greatest(0, attempts - 1), locked_by = null, locked_at = null
    where id = any (p_ids) and locked_by = p_pool
    returning task_id
  )
  select array_agg(distinct task_id) into v_tasks from returned;
  perform runlore.announce('task', identifier)
  from runlore_jobs._private_tasks where id = any (v_tasks);
end $$;

create or replace function runlore.finish_jobs(p_ids bigint[]) returns void
language plpgsql set enable_seqscan = off as $$
begin
  delete from runlore_jobs._private_jobs where id = any (p_ids);
end $$;
