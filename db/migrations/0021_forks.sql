-- Of a stream that holds a fork and its children, whose events are for no webhook or handler: the
-- scope of the workers that execute it. That is '' for the fleet, and 'eval:ID' for an eval's process.
alter table runlore.streams add column fork_scope text collate "C";

-- The row is for the workers of this scope alone.
alter table runlore.outbox add column scope text collate "C";

alter table runlore.runs
  add column fork boolean,
  -- An eval's case from a file has no origin.
  add column fork_of uuid,
  add column eval_id uuid;

create index runs_of_origin on runlore.runs (fork_of) where fork_of is not null;
create index runs_of_eval on runlore.runs (eval_id, id) where eval_id is not null;
create index runs_unfinished_of_evals on runlore.runs (eval_id)
  where eval_id is not null and finished_at is null;

-- A projection.
create table runlore.evals (
  stream_id uuid primary key,
  app text collate "C" not null,
  agent text not null,
  total integer not null,
  status text not null,
  created_at timestamptz not null,
  finished_at timestamptz
);

create index evals_of_app on runlore.evals (app, stream_id);
