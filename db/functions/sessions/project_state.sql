create or replace function runlore.project_state(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.state (stream_id, key, value, event_id)
  select distinct on (e.stream_id, change.key) e.stream_id, change.key, change.value, e.id
  from unnest(p_events) e
  join runlore.readable_events readable on readable.id = e.id
  cross join json_each(readable.content->'delta') change
  where e.type = 'state.changed'
  order by e.stream_id, change.key, e.seq desc
  on conflict (stream_id, key) do update set value = excluded.value, event_id = excluded.event_id;
end $$;

-- The state that a stream sees: its app's, its user's and its own, with their prefixes.
create or replace function runlore.state_at(p_app text, p_user text, p_session text) returns json
language plpgsql stable
set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off
as $$
begin
  return (
    select coalesce(json_object_agg(key, value order by key), '{}')
    from runlore.state
    -- Not a join: planned on a small table, that reads all of the app's streams.
    where stream_id = any (array(
      select (
        select id from runlore.streams s
        where app = p_app and s.user_name = address.user_name
          and s.session_name = address.session_name
      )
      from (values ('', ''), (p_user, ''), (p_user, p_session)) address (user_name, session_name)
    ))
  );
end $$;

create or replace function runlore.state_changed(p_stream runlore.streams, p_expected jsonb)
returns boolean language sql stable as $$
  select exists (
    select from jsonb_each(p_expected) expected,
      runlore.state_at(p_stream.app, p_stream.user_name, p_stream.session_name) state
    where expected.value <> coalesce((state->expected.key)::jsonb, 'null')
  )
$$;
