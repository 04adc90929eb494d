create or replace function runlore.refuse_line(p_record jsonb, p_reason text) returns void
language plpgsql as $$
begin
  raise sqlstate 'RL002' using message = format('Line %s: %s', p_record->>'line', p_reason);
end $$;

-- Locks the stream that takes the events of a file's stream, and makes it if there is none. That is
-- the one with its id or, for an app or a user, the one that is at its address.
create or replace function runlore.import_target(p_app text, p_stream jsonb)
returns runlore.streams language plpgsql as $$
declare
  v_id uuid := p_stream->>'id';
  v_type text := p_stream->>'type';
  v_user text := coalesce(p_stream->>'userId', '');
  v_session text :=
    case when not p_stream ? 'closed' then coalesce(p_stream->>'sessionId', '') end;
  v_target runlore.streams;
begin
  -- Retention has left only its tombstone.
  if v_type = 'session' and exists (select from runlore.tombstones where target = v_id)
    and not exists (select from runlore.streams where id = v_id)
  then
    v_target.id := v_id;
    v_target.erased := true;
    return v_target;
  end if;
  if p_stream ? 'closed' then
    perform runlore.add_closed_session(v_id, p_app, v_user, (p_stream->>'createdAt')::timestamptz);
  end if;

  if v_type = 'space' and not exists (select from runlore.streams where id = v_id) then
    v_target := runlore.lock_space(p_app, p_stream->>'space', v_id, (p_stream->>'createdAt')::timestamptz);
  end if;

  while v_target.id is null loop
    select * into v_target from runlore.streams
    where id = coalesce(
      (select id from runlore.streams where id = v_id),
      -- An earlier import appended it to another, which may since have been erased.
      (select stream_id from runlore.events
       where id = (p_stream->>'firstEventId')::uuid and v_type in ('app', 'user')),
      (select id from runlore.streams
       where app = p_app and user_name = v_user and session_name = v_session and v_type <> 'run')
    )
    for no key update;
    exit when found;
    v_target := (runlore.lock_stream(jsonb_build_object(
      'app', p_app, 'userId', v_user, 'sessionId', v_session, 'createdAt', p_stream->'createdAt',
      'forkScope', case when p_stream ? 'fork' then '' end,
      case v_type when 'run' then 'ownRun' else 'newId' end, v_id
    ))).stream;
  end loop;

  if v_target.app <> p_app then
    perform runlore.refuse_line(p_stream, format(
      'this stream is already in the app "%s". Ids are kept, so one database holds it only once.',
      v_target.app
    ));
  elsif v_target.kind <> v_type
    or (v_target.user_name, v_target.session_name) <> (v_user, v_session) then
    perform runlore.refuse_line(p_stream, format('the stream id %s is taken by another.', v_id));
  elsif v_type = 'session' and v_target.id <> v_id then
    perform runlore.refuse_line(p_stream,
      'the user already has another session with this id. Delete that one, or import into another '
      'app with --app.'
    );
  elsif v_type = 'space' and v_target.id <> v_id then
    perform runlore.refuse_line(p_stream,
      'there is already another space with this name. Delete that one, or import into another app '
      'with --app.'
    );
  end if;
  return v_target;
end $$;

-- Commits those of a run of one stream's events that are not here yet, and counts each kind.
create or replace function runlore.import_stream(p_app text, p_stream jsonb, p_events jsonb)
returns jsonb language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set jit = off
as $$
declare
  v_target runlore.streams := runlore.import_target(p_app, p_stream);
  v_event jsonb;
  v_id uuid;
  v_here runlore.events;
  v_erasure uuid;
  v_drafts jsonb[] := '{}';
  v_erased uuid[] := '{}';
  v_result jsonb;
begin
  if v_target.erased and not (p_stream ? 'closed' and v_target.user_name is not null) then
    -- So that what was made from them is known to be erased, when its turn comes.
    perform runlore.tombstone(array(
      select (event->>'id')::uuid from jsonb_array_elements(p_events) event
      where not exists (select from runlore.events where id = (event->>'id')::uuid)
    ), erasure_id) from runlore.tombstones where target = v_target.id;
    return jsonb_build_object('added', 0, 'present', 0, 'withheld', jsonb_array_length(p_events));
  end if;

  for v_event in select jsonb_array_elements(p_events) loop
    v_id := v_event->>'id';
    v_erasure := v_event->>'erasedBy';
    select * into v_here from runlore.events where id = v_id;
    if found then
      if (v_here.stream_id, v_here.type, v_here.at)
          <> (v_target.id, v_event->>'type', (v_event->>'at')::timestamptz)
        or v_here.version = (v_event->>'version')::integer and v_here.data <> v_event->'data'
      then
        perform runlore.refuse_line(v_event, format('the event id %s is taken by another.', v_id));
      end if;
      continue when v_erasure is null;
      perform runlore.tombstone(array[v_id], v_erasure);
      perform from runlore.contents where event_id = v_id;
      if found then v_erased := v_erased || v_id; end if;
      continue;
    end if;

    -- A closed session does not go on. What it lacks before its end, retention has deleted.
    continue when v_target.erased and (v_event->>'seq')::integer <= v_target.last_seq;
    if v_target.kind in ('session', 'run') and not v_target.erased
      and (v_event->>'seq')::integer <> v_target.last_seq + cardinality(v_drafts) + 1 then
      perform runlore.refuse_line(v_event, format(
        'the %s has gone on both here and where the file was made, and the two cannot be merged.',
        v_target.kind
      ));
    end if;
    v_erasure := coalesce(v_erasure, runlore.erasure_of(array(
      select id::uuid from jsonb_array_elements_text(v_event->'standsOn') id
      where v_target.kind <> 'user' or not runlore.memories_outlive(id::uuid)
    )));
    if v_erasure is not null then
      perform runlore.tombstone(array[v_id], v_erasure);
      v_event := v_event - 'content';
    end if;
    if v_event->>'type' = 'document.stored' then
      -- The version that it has replaced comes before it in the file, and has been erased by now.
      perform from runlore.documents d join runlore.readable_events e on e.id = d.event_id
      where d.stream_id = v_target.id and d.name = (v_event->>'content')::json->>'id' and not e.erased;
      if found then
        perform runlore.refuse_line(v_event,
          'the document has been stored both here and where the file was made. Delete it here first.');
      end if;
    end if;
    if v_event->>'type' = 'file.stored' and v_event ? 'content' and v_event->'data'->'bytes' <> '0' then
      if not runlore.is_uploaded(v_id, (v_event->'data'->>'bytes')::bigint) then
        perform runlore.refuse_line(v_event, 'the chunk lines before it do not hold the whole file.');
      end if;
    end if;
    -- Work that an earlier import brought unfinished may have been completed on both sides.
    if v_event ? 'completes' then
      perform from runlore.events
      where cause_id = (v_event->>'causeId')::uuid and completes = v_event->>'completes';
      if found then v_event := v_event - 'completes'; end if;
    end if;
    v_drafts := v_drafts || v_event;
  end loop;

  if cardinality(v_drafts) > 0 then
    v_result := runlore.commit(jsonb_build_array(jsonb_build_object(
      'stream', jsonb_build_object('id', v_target.id), 'scopes', array['own'],
      'events', v_drafts, 'skipOutbox', true, 'guard', jsonb_build_object('evenIfErased', true)
    )))->0;
    if v_result->>'status' <> 'committed' then
      perform runlore.refuse_line(v_drafts[1], format('the commit was refused: %s', v_result));
    end if;
  end if;
  perform runlore.erase_imported(v_target, v_erased, array(
    select (draft->>'id')::uuid from unnest(v_drafts) draft
    where draft->>'type' = 'erasure.requested'));
  return jsonb_build_object(
    'added', cardinality(v_drafts),
    'present', jsonb_array_length(p_events) - cardinality(v_drafts),
    'withheld', 0
  );
end $$;

-- Whether what was made from this message stays even if it is erased: its session was deleted with
-- keepMemories, and no other erasure here has named it.
create or replace function runlore.memories_outlive(p_message uuid) returns boolean
language plpgsql as $$
begin
  return exists (
    select from runlore.events e join runlore.streams s on s.id = e.stream_id
    where e.id = p_message and s.erased and s.user_name is not null
  ) and not exists (
    select from runlore.events
    where id = runlore.erasure_of(array[p_message]) and data->>'keepMemories' = 'false'
  );
end $$;
