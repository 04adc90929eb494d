-- A file is a file.stored event. Its name is the event's content, and these are its bytes, in rows
-- small enough to stream. Like a content, they are read only while the event is not erased.
create table runlore.file_chunks (
  event_id uuid not null,
  place integer not null,
  bytes bytea not null,
  primary key (event_id, place)
);

-- Most large files are compressed already, and trying again would only slow an upload down.
alter table runlore.file_chunks alter column bytes set storage external;

-- Files whose chunks are arriving, and whose event is yet to be committed.
create table runlore.uploads (
  id uuid primary key,
  app text collate "C" not null,
  user_key bigint,
  touched_at timestamptz not null
);

-- The way back from a file to the messages that name it.
create index events_by_file on runlore.events using gin ((data->'files'))
  with (gin_pending_list_limit = 128)
  where data ? 'files';

create index events_uploads on runlore.events (stream_id)
  where type = 'file.stored' and data->>'origin' = 'upload';
