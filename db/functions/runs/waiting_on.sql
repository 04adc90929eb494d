-- The approvals and client tools that a run and its descendants have open, oldest first. Only a
-- run's last step can have any.
create or replace function runlore.waiting_on(p_run runlore.runs) returns json
language plpgsql stable set jit = off as $$
begin
  return (
    select coalesce(json_agg(json_build_object(
      'for', case asked.type when 'approval.requested' then 'approval' else 'client' end,
      'id', case asked.type
        when 'approval.requested' then asked.id::text else asked.content->>'toolCallId' end,
      'runId', r.id
    ) order by asked.seq), '[]')
    from runlore.runs r
    cross join lateral (
      -- The latest event about each call says where it stands.
      select distinct on (data->'index') id, type, data
      from runlore.events
      where stream_id = r.stream_id and run_id = r.id and seq <= r.last_seq and data ? 'index'
        and seq > (
          select seq from runlore.events
          where stream_id = r.stream_id and seq between r.first_seq and r.last_seq
            and run_id = r.id and type = 'model.completed'
          order by seq desc limit 1
        )
      order by data->'index', seq desc
    ) latest
    join runlore.readable_events asked on asked.id = latest.id
    where r.stream_id = p_run.stream_id and r.first_seq >= p_run.first_seq
      and r.finished_at is null and r.steps > 0 and p_run.id = any (r.ancestors || r.id)
      and (latest.type = 'approval.requested' or latest.data ? 'client') and not asked.erased
      and coalesce((latest.data->>'expiresAt')::timestamptz > runlore.now(), true)
  );
end $$;
