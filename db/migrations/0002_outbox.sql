-- An outbox row is one handler's duty towards one event, and is the truth. The graphile-worker job
-- that is added with it only wakes a worker: a lost job is added again, a doubled one finds nothing
-- to claim.

create table runlore.subscriptions (
  -- One app's name, or '' for every app but scratch ones.
  scope text collate "C" not null,
  event_type text not null,
  handler text collate "C" not null,
  -- Whether the row takes its time and priority from the event's runAt and priority.
  scheduled boolean not null default false,
  -- Whether, of the events that one commit writes to a stream, only the last gets a row.
  last_of_commit boolean not null default false,
  -- An event whose data matches this gets no row.
  unless jsonpath,
  primary key (event_type, scope, handler)
);

create table runlore.outbox (
  event_id uuid not null,
  handler text collate "C" not null,
  app text collate "C" not null,
  run_id uuid,
  status text not null default 'pending'
    check (status in ('pending', 'running', 'parked', 'done', 'dead', 'discarded')),
  priority smallint not null default 0,
  run_at timestamptz not null,
  wake_at timestamptz,
  -- Raised by every claim and revocation. A commit must show the current value.
  fence integer not null default 0,
  -- Lets a claim whose reply was lost be repeated.
  claim_id uuid,
  worker_id uuid,
  failures integer not null default 0,
  crashes integer not null default 0,
  created_at timestamptz not null,
  finished_at timestamptz,
  primary key (event_id, handler)
);

create index outbox_open on runlore.outbox (status, app)
  where status not in ('done', 'discarded');

create index outbox_wake_times on runlore.outbox (wake_at)
  where status = 'parked' and wake_at is not null;

-- graphile-worker's own indexes put all tasks in one line.
create index jobs_by_task on runlore_jobs._private_jobs (task_id, priority, run_at, id)
  where is_available;

-- Attempts that went wrong. The error may quote a user, so erasure clears it.
create table runlore.outbox_failures (
  event_id uuid not null,
  handler text collate "C" not null,
  fence integer not null,
  kind text not null check (kind in ('failed', 'crashed')),
  worker_id uuid,
  error text,
  at timestamptz not null,
  primary key (event_id, handler, fence)
);

create table runlore.workers (
  id uuid primary key,
  scope text collate "C" not null,
  -- Host, process id, handlers and the like, for operators.
  details jsonb not null,
  -- The graphile-worker pools whose locks are freed when this worker is reaped.
  pool_ids text[] not null,
  started_at timestamptz not null,
  heartbeat_at timestamptz not null,
  timeout interval not null,
  -- Since when its heartbeats have been arriving without a gap.
  steady_since timestamptz not null
);
