-- What packages/contracts declares of each event type that has content, or more than one version.
-- `runlore migrate` fills it.
create table runlore.event_types (
  type text primary key,
  version smallint not null,
  erased_with text[] not null,
  subject_at jsonpath
);

-- The ways back from an erased event to what depends on it, so that an erasure reads no more than
-- it erases. Every search reads the whole pending list of a GIN index, so that is kept short.
create index events_by_source on runlore.events
  using gin ((coalesce(data->'sources', jsonb_path_query_array(data, '$.items[*].id'))))
  with (gin_pending_list_limit = 128)
  where data ?| '{sources, items}';

create index events_by_cause on runlore.events ((coalesce((data->>'parentCallId')::uuid, cause_id)))
  where cause_id is not null and cause_id is distinct from run_id;

create index events_definitions on runlore.events (stream_id) where type like '%.defined';

-- The first version of a message that a chat has edited is looked for among these.
create index messages_replaced on runlore.messages (stream_id) where replaced and key is null;

-- A row that retention has summed stands for several calls.
alter table runlore.usage add column calls integer not null default 1;

-- When workers next apply each retention policy. The one that does keeps moving the time on.
create table runlore.retention_passes (
  policy jsonb primary key,
  due_at timestamptz not null
);

-- Sessions that were deleted with keepMemories have kept reasoning and files beside their words.
update runlore.contents c
set content = (
  select json_object_agg(key, case when json_typeof(value) <> 'array' then value else (
    select coalesce(
      json_agg(json_build_object('type', 'text', 'text', part->'text')), '[{"type": "text", "text": " "}]')
    from json_array_elements(value) part where part->>'type' = 'text'
  ) end)
  from json_each(c.content)
)
from runlore.streams s join runlore.readable_events e on e.stream_id = s.id
where s.erased and s.user_name is not null and c.event_id = e.id and not e.erased
  and c.content::text <> '{}';

update runlore.messages m set tokens = octet_length(e.content::text) / 3
from runlore.streams s join runlore.readable_events e on e.stream_id = s.id
where s.erased and s.user_name is not null and m.event_id = e.id and not e.data ? 'tokens'
  and e.content is not null;
