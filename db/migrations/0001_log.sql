-- The log is the truth: streams of immutable events, with everything personal kept beside them in
-- erasable rows. Other tables are projections of it, caches, or the outbox.
--
-- There are no foreign keys. Rows arrive only through runlore.commit, and a key's share lock on
-- the parent row would make writers of different streams wait for each other.

-- A stream is addressed by (app, user_name, session_name), with '' for the parts that it lacks. The
-- names are the caller's own ids: erasure sets them to null, which also frees them for reuse.
-- A run's own stream has no address.
create table runlore.streams (
  id uuid primary key,
  app text collate "C" not null,
  kind text not null check (kind in ('app', 'user', 'session', 'run')),
  user_name text collate "C",
  session_name text collate "C",
  erased boolean not null default false,
  last_seq integer not null default 0,
  created_at timestamptz not null,
  updated_at timestamptz not null
) with (fillfactor = 80);

create unique index streams_address on runlore.streams (app, user_name, session_name)
  where user_name is not null;

create table runlore.events (
  id uuid primary key,
  stream_id uuid not null,
  seq integer not null,
  type text not null,
  version smallint not null,
  run_id uuid,
  cause_id uuid,
  -- The handler whose work on the cause this event completes.
  completes text,
  at timestamptz not null,
  data jsonb not null,
  unique (stream_id, seq)
);

create unique index events_completion on runlore.events (cause_id, completes)
  where completes is not null;

create function runlore.refuse_event_change() returns trigger language plpgsql as $$
begin
  if tg_op = 'DELETE' and current_setting('runlore.dropping_scratch_app', true) = 'on' then
    return null;
  end if;
  raise exception 'Events are immutable. To remove what a user said, erase it through the API.';
end $$;

create trigger events_are_immutable before update or delete or truncate on runlore.events
  for each statement execute function runlore.refuse_event_change();

-- json, not jsonb: jsonb reorders keys, and a resumed prompt must be the same to the byte.
create table runlore.contents (
  event_id uuid primary key,
  content json not null
);

-- The target is an event, a run or a stream.
create table runlore.tombstones (
  target uuid primary key,
  erasure_id uuid not null
);

-- All text is read through this view, so it is gone the moment its tombstone commits.
create view runlore.readable_events as
select
  e.*,
  gone.erased,
  case when not gone.erased then
    (select c.content from runlore.contents c where c.event_id = e.id)
  end as content
from runlore.events e
cross join lateral (
  select exists (
    select from runlore.tombstones t where t.target = any (array[e.id, e.run_id, e.stream_id])
  ) as erased
) gone;

create table runlore.idempotency_keys (
  app text collate "C" not null,
  key_hash bytea not null,
  request_hash bytea not null,
  -- The first event of the commit that used the key.
  event_id uuid not null,
  primary key (app, key_hash)
);
