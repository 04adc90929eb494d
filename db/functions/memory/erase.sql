-- The first step of an erasure. Once it commits, no read returns the target or anything derived from
-- it. It plans under the user's lock, so nothing can be derived between the plan and the tombstones.
-- Returns the erasure's id and plan.
create or replace function runlore.erase(p_app text, p_user text, p_target jsonb, p_by text)
returns jsonb language plpgsql set lock_timeout = '30s' as $$
declare
  v_id uuid := runlore.new_id();
  v_user runlore.streams := (runlore.lock_user(p_app, p_user)).stream;
  v_plan jsonb;
  v_closed uuid[];
  v_result jsonb;
begin
  -- Waits for commits in flight, so that the plan sees them and later ones see the erasure.
  perform from runlore.streams
  where app = p_app and user_name = p_user and (
    p_target->>'kind' = 'user'
    or id in ((p_target->>'id')::uuid, (select stream_id from runlore.events where id = (p_target->>'id')::uuid))
  )
  order by id for no key update;

  v_plan := runlore.plan_erasure(v_user, p_target) || jsonb_build_object('by', p_by);
  v_closed := array(select jsonb_array_elements_text(v_plan->'closed')::uuid);
  v_result := runlore.commit(jsonb_build_array(jsonb_build_object(
    'stream', jsonb_build_object('id', v_user.id),
    'scopes', array['own'],
    'events', jsonb_build_array(jsonb_build_object('id', v_id, 'type', 'erasure.requested', 'data', v_plan))
  )))->0;
  assert v_result->>'status' = 'committed', 'the stream is locked, and the commit has no guard';

  perform runlore.clear_errors_of_user(p_app, p_user);
  -- A session whose memories are kept still says whose they are, so that they go with the user.
  update runlore.streams
  set erased = true, session_name = null,
    user_name = case when v_plan->>'keepMemories' = 'true' then user_name end
  where id = any (v_closed);
  if p_target->>'kind' = 'message' then
    perform runlore.reproject(array[stream_id]) from runlore.events where id = (p_target->>'id')::uuid;
  end if;
  return v_plan || jsonb_build_object('id', v_id);
end $$;

-- An error may quote anything that its handler was looking at, so all of the user's go.
create or replace function runlore.clear_errors_of_user(p_app text, p_user text) returns void
language sql as $$
  update runlore.outbox_failures f set error = 'Erased.'
  from runlore.events e join runlore.streams s on s.id = e.stream_id
  where e.id = f.event_id and s.app = p_app and s.user_name = p_user and f.error <> 'Erased.'
$$;

-- The events that an erasure has put under a tombstone.
create or replace function runlore.erased_by(p_erasure uuid) returns setof runlore.events
language sql stable as $$
  with target as (
    select jsonb_array_elements_text(data->'targets')::uuid as id
    from runlore.events where id = p_erasure
  )
  select e.* from target join runlore.events e on e.id = target.id
  union
  select e.* from target join runlore.events e on e.stream_id = target.id
  union
  select e.* from target join runlore.runs r on r.id = target.id
  join runlore.events e on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq
  where e.run_id = r.id
$$;

-- The second step: deletes what the tombstones hide. It can be repeated, and deletes index entries
-- a batch at a time. True when there is nothing left.
create or replace function runlore.cascade_erasure(p_erasure uuid) returns boolean
language plpgsql set jit = off as $$
declare
  v_batch constant integer := 2000;
  v_erasure runlore.events;
  v_user runlore.streams;
  v_closed uuid[];
  v_events uuid[];
  v_streams uuid[];
  v_gone uuid[];
  v_count integer;
begin
  select * into v_erasure from runlore.events where id = p_erasure;
  select * into v_user from runlore.streams where id = v_erasure.stream_id for no key update;
  v_closed := array(select jsonb_array_elements_text(v_erasure.data->'closed')::uuid);
  select coalesce(array_agg(id), '{}'), array_agg(distinct stream_id) into v_events, v_streams
  from runlore.erased_by(p_erasure);
  v_gone := v_events || array(select jsonb_array_elements_text(v_erasure.data->'withheld')::uuid);

  delete from runlore.memory_items where event_id in (
    select event_id from runlore.memory_items where event_id = any (v_gone) limit v_batch);
  get diagnostics v_count = row_count;
  if v_count = v_batch then return false; end if;

  delete from runlore.contents where event_id = any (v_events);
  delete from runlore.deltas where event_id = any (v_events);
  delete from runlore.index_queue where event_id = any (v_gone);
  delete from runlore.memory_uses where stream_id = v_user.id and memory_id = any (v_gone);
  update runlore.outbox_failures set error = 'Erased.' where event_id = any (v_events) and error is not null;
  perform runlore.clear_errors_of_user(v_user.app, v_user.user_name);

  -- A request's hash would confirm a guess at its text. A closed stream's keys are free again.
  update runlore.idempotency_keys set request_hash = '' where event_id = any (v_events);
  delete from runlore.idempotency_keys
  where event_id in (select id from runlore.events where stream_id = any (v_closed));

  if v_erasure.data->>'keepMemories' = 'true' then
    -- What was kept is a message's words, not the caller's data that came with them.
    update runlore.contents c
    set content = (
      select json_object_agg(key, value) from json_each(c.content)
      where key not in ('payload', 'context', 'metadata')
    )
    from runlore.events e where e.stream_id = any (v_closed) and c.event_id = e.id;
  else
    delete from runlore.open_stretches where session_id = any (v_closed);
  end if;
  if v_erasure.data->>'kind' = 'user' then
    delete from runlore.vector_spaces where stream_id = v_user.id;
    delete from runlore.memory_users where stream_id = v_user.id;
  end if;

  -- Metadata and state are copied into projections. The user's facts were folded at the request.
  v_streams := array(
    select id from runlore.streams
    where id = any (v_streams || v_closed) and (kind = 'session' or erased)
    order by id for no key update);
  perform runlore.reproject(v_streams);
  return true;
end $$;
