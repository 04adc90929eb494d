-- A projection: which events of a session are its messages, and in what order. It holds no text.
create table runlore.messages (
  event_id uuid primary key,
  stream_id uuid not null,
  -- A transcript is ordered by (turn, seq). All messages of a run share its turn; until the run
  -- starts, its input has the largest integer, which lists it last and keeps it out of history.
  turn integer not null,
  seq integer not null,
  run_id uuid,
  role text not null,
  -- A salted hash of the caller's id for the message, if it gave one.
  key uuid,
  replaced boolean not null default false,
  memory text not null,
  tokens integer not null,
  said_at timestamptz not null
);

create index messages_in_order on runlore.messages (stream_id, turn, seq);
create index messages_by_key on runlore.messages (stream_id, key) where key is not null;

-- A projection: the latest value of each key in a session's, a user's or an app's stream.
create table runlore.state (
  stream_id uuid not null,
  key text collate "C" not null,
  value json not null,
  event_id uuid not null,
  primary key (stream_id, key)
);
