-- A projection: for each file that a stream's next execution starts with, the sandbox.executed
-- event whose content holds its bytes.
create table runlore.sandbox_files (
  stream_id uuid not null,
  name text collate "C" not null,
  event_id uuid not null,
  primary key (stream_id, name)
);
