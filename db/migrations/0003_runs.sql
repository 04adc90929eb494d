-- Agent names that some process has in its config. The scope is as in subscriptions.
create table runlore.agents (
  scope text collate "C" not null,
  name text collate "C" not null,
  -- The hash of the definition that was registered last.
  definition text not null,
  primary key (scope, name)
);

-- Stored once under its hash, so that pinning a definition costs a run nothing.
create table runlore.agent_definitions (
  hash text primary key,
  scope text collate "C" not null,
  definition json not null
);

-- A projection. A run's id is that of its run.accepted event.
create table runlore.runs (
  id uuid primary key,
  app text collate "C" not null,
  stream_id uuid not null,
  in_session boolean not null,
  agent text collate "C" not null,
  parent_run_id uuid,
  -- From the root of its tree to its parent. A run's totals include its descendants'.
  ancestors uuid[],
  status text not null,
  waiting_for text,
  -- The run's events lie between these in its stream; last_seq is the run's version.
  first_seq integer not null,
  last_seq integer not null,
  -- Its place in the session's transcript: the seq at which it first started, or ended unstarted.
  turn integer,
  -- Whether it has been started by an agent that has memory on.
  memory boolean,
  steps integer not null default 0,
  input_tokens bigint not null default 0,
  output_tokens bigint not null default 0,
  cost_usd numeric,
  unpriced boolean,
  end_event_id uuid,
  error_code text,
  metadata jsonb,
  due_at timestamptz not null,
  created_at timestamptz not null,
  started_at timestamptz,
  finished_at timestamptz
);

create index runs_by_time on runlore.runs (app, created_at, id);
create index runs_of_stream on runlore.runs (stream_id, first_seq);
create index runs_unfinished_of_session on runlore.runs (stream_id, first_seq)
  where in_session and finished_at is null;
-- Most runs succeed, so lists of the others would read the whole of runs_by_time.
create index runs_by_status on runlore.runs (app, status, created_at, id)
  where status <> 'succeeded';

-- Runs of paused or limited agents that hold a slot, or wait for one. Others never appear here.
create table runlore.run_slots (
  run_id uuid primary key,
  app text collate "C" not null,
  agent text collate "C" not null,
  user_key bigint,
  priority smallint not null,
  due_at timestamptz not null,
  -- It has started and is coming back from a wait, so a pause does not hold it.
  under_way boolean not null,
  granted boolean not null default false
);

create index run_slots_in_order
  on runlore.run_slots (app, agent, granted, under_way desc, priority, due_at, run_id);

-- The limits as a worker last stated them.
create table runlore.agent_limits (
  app text collate "C" not null,
  agent text collate "C" not null,
  max_concurrent integer,
  max_per_user integer,
  paused boolean not null,
  primary key (app, agent)
);

-- A projection of an operator's agent.paused and agent.resumed.
create table runlore.agent_pauses (
  app text collate "C" not null,
  agent text collate "C" not null,
  stream_id uuid not null,
  paused boolean not null,
  primary key (app, agent)
);

create index agent_pauses_of_stream on runlore.agent_pauses (stream_id);

-- Pieces of the model step in progress, for live readers. The step's commit deletes them.
create unlogged table runlore.deltas (
  event_id uuid not null, -- the run
  id bigint generated always as identity,
  -- A reader is sent the piece once it has seen the run's events up to this seq.
  after_seq integer not null,
  delta json not null,
  primary key (event_id, id)
);
