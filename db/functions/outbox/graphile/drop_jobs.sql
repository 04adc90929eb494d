create or replace function runlore.drop_jobs(p_task text) returns void language sql as $$
  delete from runlore_jobs._private_jobs
  where task_id = (select id from runlore_jobs._private_tasks where identifier = p_task)
$$;

create or replace function runlore.scratch_tasks(p_app text) returns setof text
language sql stable as $$
  select identifier from runlore_jobs._private_tasks where split_part(identifier, '@', 2) = p_app
$$;

create or replace function runlore.drop_scratch_tasks(p_app text) returns void language sql as $$
  select runlore.drop_jobs(task) from runlore.scratch_tasks(p_app) task;
  delete from runlore_jobs._private_tasks where identifier in (select runlore.scratch_tasks(p_app));
$$;
