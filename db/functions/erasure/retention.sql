-- Retention is erasure, started by age, after which the events go too. It closes a stream and then
-- deletes from it a batch at a time. A closed stream stays expired until that is done, so a pass that
-- is cut off needs no record of its own. `p_policy` is {runsBefore?, sessionsBefore?, keepMemories}.

-- What retention has to do with a stream: `kind` is run or session for one that callers can still
-- read, and leftover for any other. `user_name` says whose lock that needs. No row if it stays.
create or replace function runlore.expiry_of(s runlore.streams, p_policy jsonb)
returns table (kind text, user_name text) language plpgsql stable as $$
declare
  v_runs timestamptz := p_policy->>'runsBefore';
  v_sessions timestamptz := p_policy->>'sessionsBefore';
  v_first runlore.events;
  v_owner runlore.streams;
begin
  select * into v_first from runlore.events
  where stream_id = s.id and type <> 'erasure.requested' order by seq limit 1;
  kind := 'leftover';
  user_name := s.user_name;

  if v_first.type = 'usage.recorded' then
    -- One of a session goes with that, and one of a user with the user's old sessions.
    select * into v_owner from runlore.streams where id = (v_first.data->>'owner')::uuid;
    user_name := v_owner.user_name;
    if v_owner.session_name <> '' then return; end if;
    if s.updated_at < coalesce(v_sessions, v_runs) then return next; end if;
  elsif s.kind = 'run' and v_first.type = 'file.stored' then
    if s.erased or exists (select from runlore.spent_uploads(s.id, v_runs)) then return next; end if;
  elsif v_first.type = 'eval.started' then
    if s.updated_at < v_runs then return next; end if;
  elsif s.fork_scope is not null and runlore.erasure_of(array[v_first.id]) = runlore.expiry() then
    -- Its origin has expired.
    return next;
  elsif s.kind = 'run' then
    if not s.erased and not v_first.data ? 'ancestors' then kind := 'run'; end if;
    -- A child stays for as long as its root, which may yet read its output.
    if v_first.type = 'run.accepted' and v_runs is not null and not exists (
      select from runlore.runs
      where (stream_id = s.id or id = (v_first.data->'ancestors'->>0)::uuid)
        and coalesce(finished_at >= v_runs, true)
    ) then return next; end if;
  elsif exists (
    select from runlore.runs child join runlore.runs root on root.id = child.ancestors[1]
    where child.stream_id = s.id and child.own_turn and root.finished_at is null
  ) then
    -- A workflow is given its children's results again whenever it wakes.
    return;
  elsif s.erased then
    if s.updated_at < v_sessions and (v_first.id is not null or s.user_name is not null) then
      return next;
    end if;
  elsif s.kind = 'session' then
    kind := 'session';
    if s.updated_at < v_sessions and not exists (
      select from runlore.runs where stream_id = s.id and in_session and finished_at is null
    ) then return next; end if;
  elsif s.kind = 'user'
    and (runlore.is_empty_user(s) or exists (select from runlore.spent_uploads(s.id, v_sessions)))
  then
    return next;
  end if;
end $$;

create or replace function runlore.is_empty_user(s runlore.streams) returns boolean
language sql stable as $$
  select not exists (select from runlore.events where stream_id = s.id)
    and not exists (select from runlore.usage where owner_id = s.id)
    and not exists (
      select from runlore.streams where app = s.app and user_name = s.user_name and id <> s.id)
$$;

-- Takes those of these streams that have expired a step further. They are all of one app, and of one
-- user or of none. Returns how many runs, sessions and events went, and whether it is `done`.
create or replace function runlore.expire(p_app text, p_user text, p_streams uuid[], p_policy jsonb)
returns jsonb language plpgsql set jit = off set lock_timeout = '30s' as $$
declare
  v_user runlore.streams;
  v_streams runlore.streams[];
  v_ids uuid[];
  v_counts jsonb;
  v_of_user uuid[];
begin
  if p_user is not null then v_user := (runlore.lock_user(p_app, p_user)).stream; end if;
  -- One that somebody holds is in use. The others are looked at again, now that they stand still.
  v_ids := array(
    select id from runlore.streams where id = any (p_streams) for no key update skip locked);
  select
    coalesce(array_agg(s) filter (where s.id is distinct from v_user.id), '{}'),
    jsonb_build_object(
      'runs', count(*) filter (where expiry.kind = 'run'),
      'sessions', count(*) filter (where expiry.kind = 'session'))
  into v_streams, v_counts
  from runlore.streams s, runlore.expiry_of(s, p_policy) expiry
  where s.id = any (v_ids) and expiry.user_name is not distinct from p_user;

  v_of_user := runlore.close_expired(v_user, v_streams, p_policy);
  v_of_user := array(
    select unnest(v_of_user)
    union select runlore.spent_uploads(v_user.id, (p_policy->>'sessionsBefore')::timestamptz));
  v_counts := v_counts || runlore.drop_streams(
    p_app, v_user.id, array(select id from unnest(v_streams)), v_of_user);
  if runlore.is_empty_user(v_user) and p_user is not null then
    perform runlore.forget_in_memory(array[v_user.id]);
    perform runlore.delete_streams(array[v_user.id]);
  end if;
  return v_counts;
end $$;

-- The erasure of expired streams. It withholds nothing: a later reply that has repeated them expires
-- in its turn. Returns the events of the user's stream that are to be deleted with them.
create or replace function runlore.close_expired(
  p_user runlore.streams,
  p_streams runlore.streams[],
  p_policy jsonb
) returns uuid[] language plpgsql as $$
declare
  v_keep boolean := p_user.id is not null and (p_policy->>'keepMemories')::boolean;
  v_ids uuid[] := array(
    select id from unnest(p_streams) s
    where not s.erased
      or not v_keep and not exists (select from runlore.tombstones where target = s.id));
  v_plan jsonb;
  v_derived uuid[];
begin
  if cardinality(v_ids) = 0 then return '{}'; end if;
  if not v_keep then perform runlore.lock_sessions(p_user, v_ids); end if;
  v_plan := runlore.plan_erasure(p_user, jsonb_build_object(
    'kind', 'session', 'ids', v_ids, 'keepMemories', v_keep, 'correction', true));
  if not v_keep then perform runlore.keep_ended(p_user.id, runlore.ids_in(v_plan->'targets')); end if;
  perform runlore.tombstone(runlore.ids_in(v_plan->'targets'), runlore.expiry());
  perform runlore.hide(p_user, v_plan || '{"expires": true}');
  if v_keep or p_user.id is null then return '{}'; end if;

  v_derived := array(select unnest(runlore.ids_in(v_plan->'targets')) except select unnest(v_ids));
  perform runlore.purge(v_derived);
  return array(
    select id from runlore.events where id = any (v_derived) and stream_id = p_user.id
    union
    select runlore.spent_events(p_user.id, (p_policy->>'sessionsBefore')::timestamptz));
end $$;

-- What a user's stream has noted about messages and memories that are all gone. The receipts of
-- erasures and the sums of usage stay.
create or replace function runlore.spent_events(p_user uuid, p_before timestamptz)
returns setof uuid language sql stable as $$
  select e.id from runlore.readable_events e
  cross join lateral (
    select array(
      select (named #>> '{}')::uuid
      from jsonb_path_query(jsonb_build_array(e.data, e.cause_id),
        'strict $.** ? (@ like_regex "^[0-9a-f]{8}(-[0-9a-f]{4}){4}[0-9a-f]{8}$")') named
    ) as ids
  ) named
  where e.stream_id = p_user and e.type not in ('erasure.requested', 'usage.summed')
    and (e.erased or e.data ? 'ends' or not exists (select from runlore.contents where event_id = e.id))
    and (e.at < p_before or cardinality(named.ids) > 0)
    and not exists (select from runlore.readable_events where id = any (named.ids) and not erased)
$$;
