-- Workflows and agents share one set of names, and the table of runs.
alter table runlore.agents add column workflow boolean not null default false;

-- Each of these is null for a run that it does not concern.
alter table runlore.runs
  add column workflow boolean,
  add column schedule text collate "C",
  -- Of a workflow's child: the operation that started it, and its place among that one's children.
  add column call_id uuid,
  add column place integer,
  -- Of a workflow's child that was given a user: it is a turn of its session, as a root run is.
  add column own_turn boolean;

create index runs_of_parent on runlore.runs (parent_run_id, call_id) where parent_run_id is not null;
create index runs_of_schedule on runlore.runs (app, schedule, created_at) where schedule is not null;
create index runs_unfinished_of_schedule on runlore.runs (app, schedule)
  where schedule is not null and finished_at is null;

-- The children of workflows that have not ended. One may start once it is `granted`, and the last of an
-- operation's to leave wakes the parent.
create table runlore.child_line (
  event_id uuid primary key,
  parent_id uuid not null,
  call_id uuid not null,
  place integer not null,
  concurrency integer,
  granted boolean not null
);

create index child_line_in_order on runlore.child_line (call_id, granted, place);
create index child_line_of_parent on runlore.child_line (parent_id);
