-- Where the walk starts, for each kind of target.

-- All versions of a message. For an input that joined a run, also the steps that had read it,
-- and the output.
create or replace function runlore.start_of_message(p_id uuid) returns uuid[]
language sql stable as $$
  with message as (select m.*, runlore.message_key(m) as shared from runlore.messages m
    where event_id = p_id),
  version as (
    select p_id as id
    union
    -- The first may have come without an id. Then the next says that it replaces it, or is the input
    -- of a regenerate or an edit, which only has its key.
    select other.event_id from message m
    join runlore.messages other using (stream_id, turn, seq) where other.run_id is null
    union
    select other.event_id from message m
    join runlore.messages other on other.stream_id = m.stream_id and other.key = m.shared
    union
    select other.event_id from message m
    join runlore.messages other on other.stream_id = m.stream_id and other.replaced
    where m.key is not null and other.key is null and runlore.message_key(other) = m.key
  )
  select array(
    select id from version
    union
    select step.id from version join runlore.events input using (id),
      runlore.events_after(input, null) step
    where input.type = 'run.steered'
      and ((step.data->'prompt'->>'upTo')::integer >= input.seq or step.type = 'run.succeeded')
  )
$$;

-- A run, and if it is a child, the result that its parent was given.
create or replace function runlore.start_of_run(p_id uuid) returns uuid[] language sql stable as $$
  select p_id || array(
    select result.id from runlore.events accepted
    join runlore.events call on call.id = (accepted.data->>'parentCallId')::uuid,
      runlore.events_after(call, 'model.completed') result
    where accepted.id = p_id and result.type = 'tool.completed'
      and result.data->'index' = call.data->'index'
  )
$$;

-- The documents and passages that were read from a user's files.
create or replace function runlore.documents_from(p_user uuid) returns uuid[] language sql stable as $$
  select array(
    select id from runlore.events_naming(array(
      select id from runlore.events
      where stream_id = p_user and type = 'file.stored' and data->>'origin' = 'upload'))
    where type in ('document.stored', 'passage.stored'))
$$;

-- The results of search_knowledge that hold its passages. Its stream covers its own events.
create or replace function runlore.copies_of_space(p_space uuid) returns uuid[] language sql stable as $$
  select array(
    select id from runlore.events_naming(array(
      select id from runlore.events where stream_id = p_space and type = 'passage.stored'))
    where data ? 'sources')
$$;

-- All of a session that has content, but for the messages that are in memory.
create or replace function runlore.not_remembered(p_sessions uuid[]) returns uuid[]
language sql stable as $$
  select array(
    select e.id from runlore.events e join runlore.contents c on c.event_id = e.id
    where e.stream_id = any (p_sessions) and not (
      (
        exists (select from runlore.memory_items where event_id = e.id)
        or exists (select from runlore.index_queue where event_id = e.id)
      ) and runlore.may_recall(e.id)
    ))
$$;

-- The versions of an app's definitions that hold a user's id. One `stays` if it is in force, unless
-- that user is its subject.
create or replace function runlore.definitions_naming(p_app text, p_user text)
returns table (id uuid, kind text, name text, stays boolean) language sql stable as $$
  select e.id, d.kind, d.name,
    d.event_id = e.id and not coalesce(jsonb_path_query_first(said, t.subject_at) = to_jsonb(p_user), false)
  from runlore.streams s
  join runlore.readable_events e on e.stream_id = s.id and e.type like '%.defined'
  join runlore.event_types t on t.type = e.type
  join runlore.definitions d
    on d.app = p_app and d.kind = split_part(e.type, '.', 1) and d.name = e.data->>'name'
  cross join lateral (select (e.content->'definition')::jsonb as said) content
  where s.app = p_app and s.user_name = '' and s.session_name = ''
    and jsonb_path_exists(said, 'strict $.** ? (@ == $user)', jsonb_build_object('user', p_user))
$$;
