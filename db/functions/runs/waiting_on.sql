-- The approvals, client tools and signals that a run and its descendants have open, oldest first.
create or replace function runlore.waiting_on(p_run runlore.runs) returns json
language plpgsql stable set jit = off set enable_seqscan = off as $$
begin
  return (
    select coalesce(json_agg(json_build_object(
      'for', case asked.type
        when 'approval.requested' then 'approval' when 'tool.started' then 'client' else 'signal' end,
      'id', case asked.type
        when 'approval.requested' then asked.id::text
        else coalesce(asked.content->>'toolCallId', asked.content->>'name') end,
      'runId', r.id
    ) order by asked.at, asked.seq), '[]')
    from runlore.tree_of(p_run.id, true) r
    cross join lateral (
      select id from (
        -- Only a run's last step can have calls open, and the latest event about each says if it is.
        select distinct on (data->'index') id, type, data
        from runlore.events
        where r.steps > 0 and stream_id = r.stream_id and run_id = r.id and seq <= r.last_seq
          and data ? 'index' and seq > coalesce((
            select seq from runlore.events
            where stream_id = r.stream_id and seq between r.first_seq and r.last_seq
              and run_id = r.id and type = 'model.completed'
            order by seq desc limit 1
          ), r.first_seq) -- That step may be the last that a fork has kept.
        order by data->'index', seq desc
      ) latest
      where (type = 'approval.requested' or data ? 'client')
        and coalesce((data->>'expiresAt')::timestamptz > runlore.now(), true)
      union all
      select jsonb_array_elements_text(data->'signals')::uuid from runlore.events
      where r.waiting_for = 'signal' and stream_id = r.stream_id and seq = r.last_seq
    ) open
    join runlore.readable_events asked on asked.id = open.id and not asked.erased
  );
end $$;
