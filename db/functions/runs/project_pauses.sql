create or replace function runlore.project_pauses(p_events runlore.events[]) returns void
language sql as $$
  insert into runlore.agent_pauses (app, agent, stream_id, paused)
  select distinct on (s.app, e.data->>'agent')
    s.app, e.data->>'agent', s.id, e.type = 'agent.paused'
  from unnest(p_events) e
  join runlore.streams s on s.id = e.stream_id
  where e.type in ('agent.paused', 'agent.resumed')
  order by s.app, e.data->>'agent', e.seq desc
  on conflict (app, agent) do update set paused = excluded.paused
$$;
