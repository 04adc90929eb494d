-- During a deploy, workers have different configs. Of those that have a schedule, the one that
-- started last says what it is, and it is removed once none has it. Like the workers' heartbeats,
-- `defined_at` goes by the server's own clock.

-- When the newest of the workers that have this schedule in their config started. A silent one
-- counts until it is reaped, because after an outage everyone looks silent.
create or replace function runlore.newest_worker_with(p_schedule text) returns timestamptz
language sql stable as $$
  select max(started_at) from runlore.workers where details->'schedules' ? p_schedule
$$;

-- For any process as it starts. It leaves alone what the workers are running.
create or replace function runlore.register_schedules(p_schedules json) returns void
language sql as $$
  select runlore.set_schedule('default', key, null, value) from json_each(p_schedules)
  where runlore.newest_worker_with(key) is null order by key
$$;

-- Each worker repeats this, so that its config comes into force once a newer worker has left.
create or replace function runlore.follow_config(p_worker uuid, p_schedules json) returns void
language plpgsql as $$
declare
  v_started timestamptz := (select started_at from runlore.workers where id = p_worker);
begin
  perform runlore.set_schedule('default', key, null, value) from json_each(p_schedules)
  where runlore.newest_worker_with(key) <= v_started order by key;

  -- One that is newer than this worker belongs to a deploy whose own workers are yet to start.
  delete from runlore.schedules
  where app = 'default' and config is not null and p_schedules->name is null
    and defined_at < v_started and runlore.newest_worker_with(name) is null;
end $$;
