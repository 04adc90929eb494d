-- A space is a stream, and owns items of the search index as a user does. Its name is the caller's,
-- so erasure sets it to null. The rows that are here have passed the narrower checks.
alter table runlore.streams
  add column space_name text collate "C",
  drop constraint streams_kind_check,
  add constraint streams_kind_check check (kind in ('app', 'user', 'session', 'run', 'space')) not valid;

create unique index streams_spaces on runlore.streams (app, space_name) where space_name is not null;

-- A projection: the document.stored event that is in force under each of the caller's ids.
create table runlore.documents (
  stream_id uuid not null,
  name text collate "C" not null,
  event_id uuid not null unique,
  passages integer not null,
  primary key (stream_id, name)
);

-- It has all of memory_items' columns, and is made again with the functions.
drop view if exists runlore.recallable_items;

alter table runlore.memory_items
  -- For a passage: the version of its document.
  add column document_id uuid,
  -- For a message: what kind of thing it says, as the bits of `TRAITS` in packages/memory.
  add column traits smallint,
  drop constraint memory_items_kind_check,
  add constraint memory_items_kind_check check (kind in ('fact', 'message', 'episode', 'passage')) not valid;

create index memory_items_of_document on runlore.memory_items (document_id, ord)
  where document_id is not null;

-- The passages that the run was given.
alter table runlore.runs add column passages uuid[];

-- A projection. A user may have thousands of notes, so a new one is folded only with those that it
-- shares a link with: the hash of its value, of its own id, or of an id that it names.
create table runlore.note_links (
  stream_id uuid not null,
  event_id uuid not null,
  link bigint not null,
  is_value boolean not null,
  primary key (event_id, link)
);

create index note_links_by_link on runlore.note_links (stream_id, link);

-- A config could name a key `note` before it had a meaning.
insert into runlore.note_links
select distinct e.stream_id, e.id, hashtextextended(said, uuid_hash_extended(e.stream_id, 0)), is_value
from runlore.statements s join runlore.readable_events e on e.id = s.event_id
cross join lateral (
  select '=' || (e.content->>'normalized'), true where e.content->>'normalized' <> ''
  union all select e.id::text, false
  union all select jsonb_array_elements_text(e.data->'ends'), false
  union all select heir_id::text, false from runlore.heirs where statement_id = e.id
  union all select kept_id::text, false from runlore.merges
  where (stream_id, key, merged_id) = (s.stream_id, s.key, e.id)
) link (said, is_value)
where s.key = 'note';

create index facts_latest_notes on runlore.facts (stream_id, (importance = 'core'), last_said_at)
  where key = 'note' and status = 'active';
