-- A projection: for each webhook, the webhook.defined event that holds its definition.
create table runlore.webhooks (
  app text collate "C" not null,
  name text collate "C" not null,
  stream_id uuid not null,
  event_id uuid not null,
  primary key (app, name)
);

create index webhooks_of_stream on runlore.webhooks (stream_id);
