-- A projection of memory.stated events, one row each. It holds no text.
create table runlore.statements (
  event_id uuid primary key,
  stream_id uuid not null,
  key text collate "C" not null,
  -- The fact that this statement began, repeated or ended.
  fact_id uuid
);

create index statements_by_key on runlore.statements (stream_id, key);
create index statements_by_fact on runlore.statements (fact_id);

-- The fold of a key's statements. A fact's id, and its text, are those of its first statement.
create table runlore.facts (
  id uuid primary key,
  stream_id uuid not null,
  key text collate "C" not null,
  holds text not null check (holds in ('one', 'many')),
  status text not null check (status in ('active', 'superseded', 'retracted', 'invalidated')),
  importance text not null,
  valid_from timestamptz not null,
  valid_to timestamptz,
  last_said_at timestamptz not null,
  superseded_by uuid
);

create index facts_of_user on runlore.facts (stream_id, key);
create unique index facts_one_active on runlore.facts (stream_id, key)
  where status = 'active' and holds = 'one';

-- From each derived event to the messages that it was made from.
create table runlore.lineage (
  item_id uuid not null,
  source_id uuid not null,
  stream_id uuid not null,
  primary key (item_id, source_id)
);

create index lineage_by_source on runlore.lineage (source_id);
create index lineage_of_stream on runlore.lineage (stream_id);

-- A projection: the messages that extraction has dealt with.
create table runlore.extracted_messages (
  stream_id uuid not null,
  message_id uuid not null,
  primary key (stream_id, message_id)
);

-- A projection of erasures: where an erased statement's fact lives on in another statement.
create table runlore.heirs (
  stream_id uuid not null,
  statement_id uuid primary key,
  heir_id uuid not null
);

-- A projection: facts of one key that consolidation found to say the same.
create table runlore.merges (
  stream_id uuid not null,
  key text collate "C" not null,
  merged_id uuid not null,
  kept_id uuid not null,
  primary key (stream_id, key, merged_id)
);

-- A projection of erasures: messages that stay in their transcript but are kept out of memory.
create table runlore.withheld (
  stream_id uuid not null,
  message_id uuid primary key
);

-- A projection. An episode's id, and its text, are those of its memory.summarized event.
create table runlore.episodes (
  id uuid primary key,
  stream_id uuid not null,
  session_id uuid not null,
  first_turn integer not null,
  started_at timestamptz not null,
  ended_at timestamptz not null
);

create index episodes_of_user on runlore.episodes (stream_id, ended_at, id);
create index episodes_of_session on runlore.episodes (session_id, first_turn);

-- A projection: the messages that an episode has been requested for.
create table runlore.episode_messages (
  stream_id uuid not null,
  message_id uuid not null,
  primary key (stream_id, message_id)
);

-- Projections of consolidation. An item is dormant if it has not been used or said since it faded.
create table runlore.memory_marks (
  stream_id uuid not null,
  memory_id uuid not null,
  faded_at timestamptz,
  promoted boolean not null default false,
  primary key (stream_id, memory_id)
);

create table runlore.memory_links (
  stream_id uuid not null,
  from_id uuid not null,
  to_id uuid not null,
  similarity real not null,
  primary key (stream_id, from_id, to_id)
);

create table runlore.consolidations (
  id uuid primary key,
  stream_id uuid not null,
  report_id uuid
);

create index consolidations_of_user on runlore.consolidations (stream_id, id);

-- Rebuild and erasure take these by stream.
create index heirs_of_user on runlore.heirs (stream_id);
create index withheld_of_user on runlore.withheld (stream_id);
create index idempotency_keys_by_event on runlore.idempotency_keys (event_id);

-- Attempts that were under way during an erasure. If one fails, its error is not kept.
create table runlore.muted_attempts (
  event_id uuid not null,
  handler text collate "C" not null,
  fence integer not null,
  primary key (event_id, handler, fence)
);

-- The search index. Everything from here on is a cache: it is outside the log, and holds no text.

create table runlore.index_queue (
  event_id uuid primary key,
  -- A hash of the app and the user's id: the user's own stream may not exist yet.
  user_key bigint not null,
  id bigint generated always as identity,
  queued_at timestamptz not null
);

create index index_queue_of_user on runlore.index_queue (user_key, id);

create table runlore.memory_users (
  stream_id uuid primary key,
  last_ord integer not null default 0,
  items integer not null default 0,
  total_length bigint not null default 0,
  -- Over its replies: their number, and their summed overlap in terms with the message before and
  -- with an earlier one. The ratio says how far this user's neighbouring messages belong together.
  replies integer not null default 0,
  near_overlap real not null default 0,
  far_overlap real not null default 0,
  active_at timestamptz not null,
  consolidated_at timestamptz not null
);

create table runlore.memory_items (
  event_id uuid primary key,
  -- The user's stream, and the item's number among that user's.
  stream_id uuid not null,
  ord integer not null,
  kind text not null check (kind in ('fact', 'message', 'episode')),
  at timestamptz not null,
  session_id uuid,
  run_id uuid,
  -- For a message: its number in its session, and a hash of who wrote it.
  place integer,
  speaker bigint,
  author_terms bigint[] not null,
  length integer not null,
  terms bigint[] not null,
  counts smallint[] not null,
  unique (stream_id, ord)
);

create index memory_items_of_session on runlore.memory_items (session_id, place)
  where place is not null;
create index memory_items_by_time on runlore.memory_items (stream_id, at);

-- A term is hashed together with its user, so one index range is one user's postings. Searching a
-- GIN-indexed array of terms instead took ten times as long.
create table runlore.postings (
  term bigint not null,
  ord integer not null,
  count smallint not null,
  length smallint not null,
  primary key (term, ord) include (count, length)
);

-- One user's vectors under one model. Items up to embedded_to have been dealt with.
create table runlore.vector_spaces (
  id bigint generated always as identity primary key,
  stream_id uuid not null,
  model text not null,
  dimensions integer not null,
  embedded_to integer not null default 0,
  -- Set once the space is too large to search exactly. Sketches are taken around it.
  centre vector,
  unique (stream_id, model)
);

-- No HNSW index: shared by all users and filtered to one, it loses most of the true neighbours.
create table runlore.vectors (
  space_id bigint not null references runlore.vector_spaces on delete cascade,
  ord integer not null,
  embedding halfvec not null,
  primary key (space_id, ord)
);

-- One bit a dimension. In a table of their own they are scanned three times as fast.
create table runlore.vector_sketches (
  space_id bigint not null references runlore.vector_spaces on delete cascade,
  ord integer not null,
  bits varbit not null,
  primary key (space_id, ord)
);

create table runlore.memory_uses (
  stream_id uuid not null,
  memory_id uuid not null,
  uses integer not null,
  used_at timestamptz not null,
  primary key (stream_id, memory_id)
);

-- Sessions with messages that no episode covers yet.
create table runlore.open_stretches (
  session_id uuid primary key,
  stream_id uuid not null,
  from_place integer not null,
  messages integer not null,
  idle_since timestamptz not null
);

create index open_stretches_of_user on runlore.open_stretches (stream_id);
