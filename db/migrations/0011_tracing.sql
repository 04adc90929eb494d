-- Set only if the accepting request had a traceparent. Otherwise the root run's id is the trace's.
alter table runlore.runs add column trace_id text;

-- Finished spans, written in batches after the commits that they tell of. They hold internal ids,
-- numbers and names from the config, so erasure has nothing to do here.
create table runlore.spans (
  -- The root of the tree of runs, or for memory work that no run asked for, the event that did.
  root_id uuid not null,
  span_id text collate "C" not null,
  parent_span_id text,
  trace_id text not null,
  app text collate "C" not null,
  name text not null,
  start_time timestamptz not null,
  end_time timestamptz not null,
  attributes json not null,
  primary key (root_id, span_id)
);

-- Scores come at any time, so they do not lie between their run's first and last seq.
create index events_scores on runlore.events (run_id, seq) where type = 'score.recorded';

-- Collectors know a user by a hash of the caller's id and this secret. The id of the user's stream
-- would not do: there is none until something is remembered.
create table runlore.trace_salt (salt uuid primary key);
insert into runlore.trace_salt values (gen_random_uuid());
