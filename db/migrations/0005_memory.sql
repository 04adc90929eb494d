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
