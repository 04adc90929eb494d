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
  union
  select e.* from target join runlore.events e on e.run_id = target.id and e.type = 'score.recorded'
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
  perform runlore.clear_errors(p_erasure);

  -- A request's hash would confirm a guess at its text. Its key is on its first message.
  update runlore.idempotency_keys set request_hash = '' where event_id = any (v_events || array(
    select cause_id from runlore.events where id = any (v_events) and type = 'message.recorded'));

  if v_erasure.data->>'keepMemories' <> 'true' then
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
