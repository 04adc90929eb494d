create or replace function runlore.project_approvals(p_events runlore.events[]) returns void
language sql as $$
  insert into runlore.approvals (id, app, stream_id, run_id, status)
  select e.id, s.app, e.stream_id, e.run_id, 'pending'
  from unnest(p_events) e join runlore.streams s on s.id = e.stream_id
  where e.type = 'approval.requested';

  update runlore.approvals a set status = e.data->>'status', resolved_by = e.id
  from unnest(p_events) e
  where e.type = 'approval.resolved' and a.id = (e.data->>'approvalId')::uuid;
$$;
