-- The first step of an erasure. Once it commits, no read returns the target or anything derived
-- from it. It plans under the user's lock, so nothing can be derived between the plan and the
-- tombstones. Returns the erasure's id, or null if another erasure has just taken the target.
-- `p_user` is null for a space, and for a run that has none. With a `row`, it is done only if that is still held.
create or replace function runlore.erase(p_app text, p_user text, p_target jsonb, p_by text)
returns uuid language plpgsql set lock_timeout = '30s' as $$
declare
  v_target uuid := p_target->>'id';
  v_home uuid := coalesce((select stream_id from runlore.events where id = v_target), v_target);
  v_owner runlore.streams;
  v_created boolean := false;
  v_lock record;
  v_id uuid;
begin
  if p_user is null then
    select * into v_owner from runlore.streams where id = v_home and not erased for no key update;
  else
    v_lock := runlore.lock_user(p_app, p_user);
    v_owner := v_lock.stream;
    v_created := v_lock.created;
    perform runlore.lock_sessions(v_owner, case when v_target is not null then array[v_home] end);
  end if;

  if p_target->>'kind' = 'document' then
    select p_target || jsonb_build_object('id', event_id) into p_target
    from runlore.documents where stream_id = v_home and name = p_target->>'name';
    if not found then return null; end if;
  end if;

  perform from runlore.streams
  where id = coalesce(v_home, v_owner.id) and user_name is not distinct from p_user;
  if not found or v_owner.id is null
    or p_target ? 'row' and not runlore.holds_row(p_target->'row')
  then
    -- The id of a user who was erased meanwhile must not stay behind in a new stream.
    if v_created then perform runlore.delete_streams(array[v_owner.id]); end if;
    return null;
  end if;

  v_id := runlore.request_erasure(v_owner, p_target, p_by);
  perform runlore.hide(v_owner, data) from runlore.events where id = v_id;
  return v_id;
end $$;

-- Waits for commits in flight, so that the plan sees them and later ones see the erasure. That is in
-- these sessions, or all, and in any whose run may be about to store what it has found in memory.
create or replace function runlore.lock_sessions(p_user runlore.streams, p_sessions uuid[])
returns void language sql as $$
  select from runlore.streams s
  where app = p_user.app and user_name = p_user.user_name and (
    p_sessions is null or id = any (p_sessions) or exists (
      select from runlore.runs
      where stream_id = s.id and in_session and finished_at is null and status = 'running'
    )
  )
  order by id for no key update
$$;

-- The caller holds the owner's stream.
create or replace function runlore.request_erasure(
  p_user runlore.streams,
  p_target jsonb,
  p_by text
) returns uuid language sql as $$
  select runlore.commit_locked(jsonb_build_object('id', p_user.id), jsonb_build_object(
    'type', 'erasure.requested',
    'version', (select version from runlore.event_types where type = 'erasure.requested'),
    'data', runlore.plan_erasure(p_user, p_target) || jsonb_build_object('by', p_by)
  ))
$$;

-- Tombstones belong to the log, and a rebuild leaves them standing.
create or replace function runlore.project_tombstones(p_events runlore.events[]) returns void
language sql as $$
  select runlore.tombstone(runlore.ids_in(data->'targets'), id)
  from unnest(p_events) where type = 'erasure.requested'
$$;

-- Removes what can be read without passing a tombstone: errors, addresses, keys, and what the
-- projections have copied. What they have of a closed stream is out of reach, and waits for the purge.
create or replace function runlore.hide(p_owner runlore.streams, p_plan jsonb) returns void
language plpgsql set jit = off as $$
declare
  v_keep boolean := p_plan->>'keepMemories';
  v_closed uuid[] := runlore.ids_in(p_plan->'closed');
begin
  perform runlore.clear_errors_of(p_owner, v_closed);
  if p_plan->>'kind' = 'user' then
    perform runlore.end_uploads_of(p_owner.app, p_owner.user_name);
    perform runlore.forget_rates(p_owner.app, p_owner.user_name);
    perform runlore.forget_accounts(p_owner.app, p_owner.user_name);
    perform runlore.forget_tokens(p_owner.app, p_owner.user_name);
  end if;
  -- A session whose memories are kept still says whose they are, so that they go with the user.
  perform runlore.close_streams(v_closed, v_keep or p_plan ? 'expires');
  perform runlore.forget_hand_overs(v_closed);
  if v_keep then
    perform runlore.replace_contents(array(
      select row(id, runlore.words_of(content))::runlore.contents from runlore.readable_events
      where stream_id = any (v_closed) and content is not null));
  else
    perform runlore.unproject(runlore.events_under(
      array(select unnest(runlore.ids_in(p_plan->'targets')) except select unnest(v_closed))));
  end if;
end $$;

create or replace function runlore.clear_errors_of(p_owner runlore.streams, p_closed uuid[])
returns void language sql as $$
  select runlore.clear_errors(p_closed || p_owner.id || array(
    select id from runlore.streams where app = p_owner.app and user_name = p_owner.user_name
  ), 'memory.cascade')
$$;

-- Does here what an imported erasure did where it was requested.
create or replace function runlore.repeat_erasure(p_owner runlore.streams, p_erasure uuid)
returns void language plpgsql as $$
declare
  v_plan jsonb := (select data from runlore.events where id = p_erasure);
  -- What was made here from the erased words, and which the erasure therefore does not name.
  v_derived uuid[] := array(
    select distinct item.id from runlore.lineage
    join runlore.readable_events item on item.id = lineage.item_id and not item.erased
    where v_plan->>'keepMemories' = 'false'
      and source_id = any (runlore.events_under(runlore.ids_in(v_plan->'targets'))));
begin
  if cardinality(v_derived) > 0 then
    perform runlore.request_erasure(
      p_owner, jsonb_build_object('kind', 'message', 'derived', v_derived), 'import');
  end if;
  perform runlore.hide(p_owner, v_plan);
  perform runlore.cascade_erasure(p_erasure);
end $$;
