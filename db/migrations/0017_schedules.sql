-- How far each schedule has got. This is no projection: a rebuild must not move it back, and a
-- schedule that is imported starts from then.
create table runlore.schedules (
  app text collate "C" not null,
  name text collate "C" not null,
  -- The definition is in a schedule.defined event, or else copied from a config.
  defined_by uuid,
  config json,
  defined_at timestamptz not null,
  -- The cron expression, the zone and whether it is paused. When these change, it starts anew.
  timing jsonb not null,
  -- Every write but a claim changes it, and is made only if it is still what the writer has read.
  revision uuid not null default gen_random_uuid(),
  -- Each tick up to here has been started, dropped, or put among the pending.
  seen_until timestamptz not null,
  pending timestamptz[] not null default '{}',
  -- The run that is being accepted, as {key, tick?, since}. No other starts until it is settled.
  starting jsonb,
  last_run_id uuid,
  error jsonb,
  -- When a worker must next look at it. Null while it is paused.
  wake_at timestamptz,
  primary key (app, name),
  check ((defined_by is null) <> (config is null))
);

create index schedules_to_wake on runlore.schedules (wake_at);

create index definitions_of_schedules on runlore.definitions (app, name)
  where kind = 'schedule' and not deleted;
