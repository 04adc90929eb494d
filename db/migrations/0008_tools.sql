-- A projection: the latest definition of each agent, tool and budget that was defined over HTTP.
create table runlore.definitions (
  app text collate "C" not null,
  kind text not null,
  name text collate "C" not null,
  stream_id uuid not null,
  event_id uuid not null,
  seq integer not null,
  version integer not null,
  deleted boolean not null,
  primary key (app, kind, name)
);

create index definitions_of_stream on runlore.definitions (stream_id);

-- A projection. An approval's id is that of its approval.requested event.
create table runlore.approvals (
  id uuid primary key,
  app text collate "C" not null,
  stream_id uuid not null,
  run_id uuid not null,
  status text not null,
  resolved_by uuid
);

create index approvals_by_status on runlore.approvals (app, status, id);
create index approvals_of_stream on runlore.approvals (stream_id);

-- When each rate-limited tool was last called. After a crash of the database the limits start anew.
create unlogged table runlore.tool_rates (
  app text collate "C" not null,
  tool text collate "C" not null,
  user_key bigint not null,
  calls timestamptz[] not null,
  expires_at timestamptz not null,
  primary key (app, tool, user_key)
);

create index tool_rates_by_expiry on runlore.tool_rates (expires_at);

-- For each tool's statistics. A counter would be a row that every call waits for.
create index events_of_tool on runlore.events ((data->>'tool'), at) where type = 'tool.completed';
