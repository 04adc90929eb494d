-- Free slots go round the apps, so a job says whose it is.
update runlore_jobs._private_jobs j
set payload = json_build_object('eventId', o.event_id, 'handler', o.handler, 'app', o.app)
from runlore.outbox o
where o.event_id = (j.payload->>'eventId')::uuid and o.handler = j.payload->>'handler';

create index jobs_by_app on runlore_jobs._private_jobs
  (task_id, priority, ((payload->>'app') collate "C"), run_at, id)
  where is_available;

-- It has a fourth argument now, whose default serves the workers that are still running.
drop function if exists runlore.take_jobs(text, integer[], integer);

-- The config's limits that enqueue_run applies, as the process that started last has them.
create table runlore.limits (
  scope text collate "C" primary key,
  queued_runs bigint not null,
  json_values bigint not null
);

-- A model that has a quota, or that has asked for a rest. The limits are those of the last caller.
create table runlore.model_gates (
  model text collate "C" primary key,
  requests_per_minute float8,
  tokens_per_minute float8,
  max_concurrent integer,
  -- When the requests, and the tokens, that have been let through will have had their share of time.
  requests_until timestamptz not null default '-infinity',
  tokens_until timestamptz not null default '-infinity',
  -- Until the first, a fallback is preferred. Until the second, after a 429, no call is made at all.
  avoid_until timestamptz,
  cool_until timestamptz,
  -- The app whose call was let through last.
  last_app text collate "C" not null default ''
);

-- Outbox rows that wait for their turn at a model.
create table runlore.model_line (
  event_id uuid not null,
  handler text collate "C" not null,
  model text collate "C" not null,
  app text collate "C" not null,
  priority smallint not null,
  tokens integer not null,
  -- Set when it has been woken. Room is kept for it until then.
  called_until timestamptz,
  primary key (event_id, handler)
);

create index model_line_waiting on runlore.model_line (model, priority, app, event_id)
  where called_until is null;
create index model_line_called on runlore.model_line (model) where called_until is not null;

-- Calls in flight to a model that has a maxConcurrent. Their processes keep renewing them.
create table runlore.model_calls (
  id uuid primary key,
  model text collate "C" not null,
  expires_at timestamptz not null
);

create index model_calls_of_model on runlore.model_calls (model);
