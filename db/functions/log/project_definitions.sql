create or replace function runlore.project_definitions(p_events runlore.events[]) returns void
language sql as $$
  insert into runlore.definitions as known
    (app, kind, name, stream_id, event_id, seq, version, deleted)
  select distinct on (s.app, kind, name)
    s.app, split_part(e.type, '.', 1) as kind, e.data->>'name' as name, s.id, e.id, e.seq,
    count(*) filter (where e.type like '%.defined')
      over (partition by s.app, split_part(e.type, '.', 1), e.data->>'name'),
    e.type like '%.deleted'
  from unnest(p_events) e
  join runlore.streams s on s.id = e.stream_id
  where e.type ~ '^(agent|tool|budget|schedule)\.(defined|deleted)$'
  order by s.app, kind, name, e.seq desc
  on conflict (app, kind, name) do update
  set event_id = excluded.event_id, seq = excluded.seq, deleted = excluded.deleted,
    version = known.version + excluded.version
$$;
