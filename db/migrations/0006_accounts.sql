-- A key is 256 random bits, so a fast hash is as safe as a slow one.
create table runlore.api_keys (
  id uuid primary key,
  hash bytea not null unique,
  -- The key's first characters, by which an operator tells keys apart.
  prefix text not null,
  -- Null for an admin key.
  app text collate "C",
  created_at timestamptz not null,
  revoked_at timestamptz
);

-- The moment that an export shows, noted in one statement so that no transaction stays open for a
-- slow reader: how far each stream reached, and then the outbox rows that were unfinished.
create unlogged table runlore.export_cuts (
  export_id uuid not null,
  place bigint not null,
  stream_id uuid not null,
  last_seq integer,
  work json,
  primary key (export_id, place)
);
