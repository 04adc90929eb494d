-- A projection: one row for each request to a model. It names people only through `owner_id`, whose
-- stream loses its names on erasure, so totals outlive the person.
create table runlore.usage (
  event_id uuid not null,
  place smallint not null,
  stream_id uuid not null,
  app text collate "C" not null,
  owner_id uuid,
  run_id uuid,
  agent text collate "C",
  purpose text not null,
  model text collate "C" not null,
  input_tokens bigint not null,
  cached_input_tokens bigint not null,
  output_tokens bigint not null,
  reasoning_tokens bigint not null,
  cost_usd numeric,
  estimated boolean not null,
  reservation_id uuid,
  at timestamptz not null,
  primary key (stream_id, event_id, place)
);

create index usage_by_time on runlore.usage (app, at);
create index usage_of_owner on runlore.usage (owner_id) where owner_id is not null;
create index usage_of_reservation on runlore.usage (reservation_id)
  where reservation_id is not null;

-- What one subject (the app, a user, a session or a run) has spent of one budget in one period. It
-- starts as a sum over runlore.usage, and is kept up from then on.
create table runlore.budget_accounts (
  id bigint generated always as identity primary key,
  app text collate "C" not null,
  budget text collate "C" not null,
  -- A hash of the budget's per, period and match. A new limit keeps the account; these do not.
  terms bigint not null,
  subject text collate "C" not null,
  period_start timestamptz not null,
  spent_usd numeric not null,
  spent_tokens bigint not null,
  reserved_usd numeric not null default 0,
  reserved_tokens bigint not null default 0,
  alerted float8[] not null default '{}',
  -- Set while a crossed threshold may be unannounced, to the stream that its alert goes in.
  alert_stream jsonb,
  unique (app, budget, terms, subject, period_start)
);

create index budget_accounts_to_alert on runlore.budget_accounts (app)
  where alert_stream is not null;

-- Calls in flight under a budget, each with the most that it can cost.
create table runlore.reservations (
  id uuid primary key,
  app text collate "C" not null,
  accounts bigint[] not null,
  usd numeric not null,
  tokens bigint not null,
  -- The data of the usage.recorded event that is written if the call is never heard of again.
  estimate jsonb not null,
  -- The claim of an outbox row that makes the call. Without one, it is given up after a time.
  holder jsonb,
  created_at timestamptz not null
);
