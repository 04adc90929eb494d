-- Locks a stream for this transaction without waiting: `stream` is null if someone else has it.
-- The reference is {id}, {app, ownRun, forkScope?}, or the address {app, userId?, sessionId?}. A stream that an
-- address names is created if it is missing, with the id `newId` if one is given. An import also
-- gives its `createdAt`.
create or replace function runlore.lock_stream(
  p_ref jsonb,
  out stream runlore.streams,
  out created boolean
) language plpgsql as $$
declare
  v_id uuid := coalesce(p_ref->>'id', p_ref->>'ownRun');
  v_new uuid;
  v_user text := coalesce(p_ref->>'userId', '');
  v_session text := coalesce(p_ref->>'sessionId', '');
  v_at timestamptz := coalesce((p_ref->>'createdAt')::timestamptz, runlore.now());
begin
  created := false;
  if p_ref ? 'ownRun' then
    insert into runlore.streams (id, app, kind, fork_scope, created_at, updated_at)
    values (v_id, p_ref->>'app', 'run', p_ref->>'forkScope', v_at, v_at)
    on conflict do nothing
    returning * into stream;
    created := found;
  elsif v_id is null then
    select id into v_id from runlore.streams
    where app = p_ref->>'app' and user_name = v_user and session_name = v_session;
    if not found then
      -- The caller may have read that id just before its stream was erased.
      v_new := p_ref->>'newId';
      if v_new is not null then
        perform from runlore.streams where id = v_new
        union all select from runlore.tombstones where target = v_new;
        if found then v_new := null; end if;
      end if;
      insert into runlore.streams (id, app, kind, user_name, session_name, created_at, updated_at)
      values (
        coalesce(v_new, runlore.new_id()),
        p_ref->>'app',
        case when v_session <> '' then 'session' when v_user <> '' then 'user' else 'app' end,
        v_user, v_session, v_at, v_at
      )
      on conflict do nothing
      returning * into stream;
      created := found;
    end if;
  end if;

  if not created then
    -- An erased stream has lost its address, so the next try makes a new one.
    select * into stream from runlore.streams
    where id = v_id and (p_ref ? 'id' or not erased)
    for no key update skip locked;
  end if;
end $$;

-- Locks the stream of the user or the app that another stream belongs to.
create or replace function runlore.lock_scope(
  p_stream runlore.streams,
  p_scope text,
  out stream runlore.streams,
  out created boolean
) language sql as $$
  select * from runlore.lock_stream(jsonb_build_object(
    'app', p_stream.app,
    'userId', case when p_scope = 'user' then p_stream.user_name end
  ))
$$;

-- Waits for the user's stream, and creates it if need be. Erasure and everything that writes
-- derived data hold this lock, which is why work in flight cannot bring anything back.
create or replace function runlore.lock_user(
  p_app text,
  p_user text,
  out stream runlore.streams,
  out created boolean
) language plpgsql as $$
declare
  v_lock record;
begin
  loop
    perform from runlore.streams
    where app = p_app and user_name = p_user and session_name = '' for no key update;
    v_lock := runlore.lock_stream(jsonb_build_object('app', p_app, 'userId', p_user));
    exit when (v_lock.stream).id is not null;
  end loop;
  stream := v_lock.stream;
  created := v_lock.created;
end $$;

-- Waits for a space's stream, and creates it if need be.
create or replace function runlore.lock_space(
  p_app text,
  p_name text,
  p_new_id uuid default null,
  p_created_at timestamptz default null
) returns runlore.streams language plpgsql as $$
declare
  v_at timestamptz := coalesce(p_created_at, runlore.now());
  v_space runlore.streams;
begin
  loop
    select * into v_space from runlore.streams where app = p_app and space_name = p_name
    for no key update;
    if found then return v_space; end if;
    insert into runlore.streams (id, app, kind, space_name, created_at, updated_at)
    values (coalesce(p_new_id, runlore.new_id()), p_app, 'space', p_name, v_at, v_at)
    on conflict (app, space_name) where space_name is not null do nothing;
  end loop;
end $$;
