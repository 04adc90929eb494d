create or replace function runlore.project_evals(p_events runlore.events[]) returns void
language sql as $$
  insert into runlore.evals (stream_id, app, agent, total, status, created_at)
  select e.stream_id, s.app, e.data->>'agent', (e.data->'total')::integer, 'running', e.at
  from unnest(p_events) e join runlore.streams s on s.id = e.stream_id where e.type = 'eval.started';

  update runlore.evals set status = e.data->>'status', finished_at = e.at
  from unnest(p_events) e where e.type = 'eval.finished' and evals.stream_id = e.stream_id;
$$;
