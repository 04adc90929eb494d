create or replace function runlore.user_key(p_app text, p_user text) returns bigint
language sql immutable as $$
  select hashtextextended(p_user, hashtextextended(p_app, 0))
$$;

-- A closed stream takes no more events, and its address and idempotency keys are free again. A
-- session that keeps its user's name is found again when that user is erased.
create or replace function runlore.close_streams(p_streams uuid[], p_keeps_user boolean)
returns void language sql as $$
  update runlore.streams
  set erased = true, session_name = null, space_name = null,
    user_name = case when p_keeps_user then user_name end
  where id = any (p_streams);

  delete from runlore.idempotency_keys
  where event_id in (select id from runlore.events where stream_id = any (p_streams));
$$;

-- For an import of a session that was deleted with keepMemories.
create or replace function runlore.add_closed_session(
  p_id uuid,
  p_app text,
  p_user text,
  p_created_at timestamptz
) returns void language sql as $$
  insert into runlore.streams (id, app, kind, user_name, erased, created_at, updated_at)
  values (p_id, p_app, 'session', p_user, true, p_created_at, p_created_at)
  on conflict do nothing
$$;

create or replace function runlore.touch_streams(p_streams uuid[]) returns void language sql as $$
  update runlore.streams set updated_at = runlore.now() where id = any (p_streams)
$$;

-- The streams have no events. One that a caller has erased keeps its row and its tombstone, or an
-- import could bring it back. A session keeps any tombstone.
create or replace function runlore.delete_streams(p_streams uuid[]) returns void language sql as $$
  with gone as (
    delete from runlore.streams s
    where id = any (p_streams) and not exists (
      select from runlore.tombstones where target = s.id and erasure_id <> runlore.expiry())
    returning id, kind
  )
  delete from runlore.tombstones where target in (select id from gone where kind <> 'session')
$$;
