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
