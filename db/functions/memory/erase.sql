-- The first step of an erasure. Once it commits, no read returns the target or anything derived
-- from it. It plans under the user's lock, so nothing can be derived between the plan and the
-- tombstones. Returns the erasure's id, or null if another erasure has just taken the target.
create or replace function runlore.erase(p_app text, p_user text, p_target jsonb, p_by text)
returns uuid language plpgsql set lock_timeout = '30s' as $$
declare
  v_lock record := runlore.lock_user(p_app, p_user);
  v_user runlore.streams := v_lock.stream;
  v_target uuid := p_target->>'id';
  v_home uuid := coalesce((select stream_id from runlore.events where id = v_target), v_target);
  v_id uuid;
begin
  -- Waits for commits in flight, so that the plan sees them and later ones see the erasure. A run
  -- in any session may be about to store what it has found in memory.
  perform from runlore.streams s
  where app = p_app and user_name = p_user and (
    v_target is null or id = v_home or exists (
      select from runlore.runs
      where stream_id = s.id and in_session and finished_at is null and status = 'running'
    )
  )
  order by id for no key update;

  perform from runlore.streams where id = coalesce(v_home, v_user.id) and user_name = p_user;
  if not found then
    -- The id of a user who was erased meanwhile must not stay behind in a new stream.
    delete from runlore.streams where id = v_user.id and v_lock.created;
    return null;
  end if;

  v_id := runlore.request_erasure(v_user, p_target, p_by);
  perform runlore.hide_erased(v_id);
  if p_target->>'kind' = 'message' then perform runlore.reproject(array[v_home]); end if;
  return v_id;
end $$;

-- The caller holds the user's stream.
create or replace function runlore.request_erasure(
  p_user runlore.streams,
  p_target jsonb,
  p_by text
) returns uuid language plpgsql as $$
declare
  v_plan jsonb := runlore.plan_erasure(p_user, p_target) || jsonb_build_object('by', p_by);
  v_result jsonb := runlore.commit(jsonb_build_array(jsonb_build_object(
    'stream', jsonb_build_object('id', p_user.id),
    'scopes', array['own'],
    'events', jsonb_build_array(
      jsonb_build_object('id', runlore.new_id(), 'type', 'erasure.requested', 'data', v_plan)
    )
  )))->0;
begin
  assert v_result->>'status' = 'committed', 'the stream is locked, and the commit has no guard';
  return v_result->>'id';
end $$;

-- Removes what can be read without passing a tombstone: errors, addresses and keys.
create or replace function runlore.hide_erased(p_erasure uuid) returns void language plpgsql as $$
declare
  v_data jsonb := (select data from runlore.events where id = p_erasure);
  v_keep boolean := v_data->>'keepMemories';
  v_closed uuid[] := array(select jsonb_array_elements_text(v_data->'closed')::uuid);
begin
  perform runlore.clear_errors(p_erasure);
  -- A session whose memories are kept still says whose they are, so that they go with the user.
  update runlore.streams
  set erased = true, session_name = null, user_name = case when v_keep then user_name end
  where id = any (v_closed);
  -- A closed stream's keys are free again.
  delete from runlore.idempotency_keys
  where event_id in (select id from runlore.events where stream_id = any (v_closed));

  -- What is kept is a message's words, not the caller's data that came with them.
  update runlore.contents c
  set content = (
    select coalesce(json_object_agg(key, value), '{}') from json_each(c.content)
    where key not in ('payload', 'context', 'metadata')
  )
  from runlore.events e
  where v_keep and e.stream_id = any (v_closed) and c.event_id = e.id
    and e.type in ('run.accepted', 'run.steered', 'message.recorded');
end $$;
