-- These stand in for graphile-worker's own statements, whose cost grows with the backlog: its fetch
-- reads past every job of the other tasks, and its plans may date from an empty table.

-- Locks the most urgent jobs that are due, and returns them in that order.
create or replace function runlore.take_jobs(p_pool text, p_tasks integer[], p_count integer)
returns table (id bigint, task_id integer, payload json, attempts smallint, max_attempts smallint)
language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set enable_incremental_sort = off set jit = off
as $$
declare
  v_ids bigint[] := '{}';
begin
  -- One priority at a time, so that the scan stops at the first job that is not yet due.
  for v_priority in -1 .. 1 loop
    v_ids := v_ids || array(
      select due.id from unnest(p_tasks) task
      cross join lateral (
        select j.id, j.run_at from runlore_jobs._private_jobs j
        where j.is_available and j.task_id = task and j.priority = v_priority and j.run_at <= now()
        order by j.run_at, j.id
        limit p_count - cardinality(v_ids)
        for update skip locked
      ) due
      order by due.run_at, due.id
      limit p_count - cardinality(v_ids)
    );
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
