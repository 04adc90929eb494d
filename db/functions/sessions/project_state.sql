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
language plpgsql stable as $$
begin
  return (
    select coalesce(json_object_agg(state.key, state.value order by state.key), '{}')
    from (values ('', ''), (p_user, ''), (p_user, p_session)) address (user_name, session_name)
    join runlore.streams s
      on s.app = p_app and s.user_name = address.user_name and s.session_name = address.session_name
    join runlore.state on state.stream_id = s.id
  );
end $$;
