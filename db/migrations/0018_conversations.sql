-- End users' tokens. Like keys they are credentials, and so are outside the log. A token is 256
-- random bits, of which only a hash is kept.
create table runlore.user_tokens (
  hash bytea primary key,
  -- Null if RUNLORE_API_KEY has made it. The hash then covers that key too.
  key_id uuid,
  app text collate "C" not null,
  user_name text collate "C" not null,
  agents text[] not null,
  context json not null,
  expires_at timestamptz not null
);

create index user_tokens_of_user on runlore.user_tokens (app, user_name);
create index user_tokens_by_expiry on runlore.user_tokens (expires_at);

-- A projection: the sessions that a person answers.
create table runlore.hand_overs (
  stream_id uuid primary key,
  app text collate "C" not null
);

create index hand_overs_of_app on runlore.hand_overs (app, stream_id);
