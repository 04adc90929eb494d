-- A run in a session is one turn of its messages. Runs are projected first, so their turns are known.
create or replace function runlore.project_turns(p_events runlore.events[], p_types text[])
returns void language plpgsql as $$
begin
  if p_types && '{run.accepted, run.steered, model.completed, tool.completed}' then
    perform runlore.put_messages(array(
      select row(
        e.id, e.stream_id, coalesce(r.turn, 2147483647), e.seq, e.run_id,
        case e.type when 'model.completed' then 'assistant' when 'tool.completed' then 'tool'
          else coalesce(e.data->>'inputRole', 'user') end,
        e.data->>'key', false,
        case when r.memory and e.type <> 'tool.completed' and not e.data ? 'inputRole'
          then 'extract' else 'none' end,
        coalesce(
          (e.data->>'tokens')::integer,
          (select octet_length(content::text) / 3 from runlore.readable_events where id = e.id),
          0
        ),
        e.at, null
      )::runlore.messages
      from unnest(p_events) e
      join runlore.runs r on r.id = e.run_id
      where e.type in ('run.accepted', 'run.steered', 'model.completed', 'tool.completed')
        and not e.data ?| '{rejected, workflow}' and runlore.is_turn(r)));
  end if;

  if p_types && '{run.started, run.failed, run.cancelled}' then
    perform runlore.put_messages(array(
      select distinct on (m.event_id) jsonb_populate_record(m, jsonb_build_object(
        'turn', r.turn,
        'memory', case when r.memory and m.role = 'user' then 'extract' else 'none' end))
      from unnest(p_events) e
      join runlore.runs r on r.id = e.run_id
      join runlore.messages m on m.stream_id = e.stream_id
        and m.turn = any (array[r.turn, 2147483647]) and m.seq between r.first_seq and r.last_seq
      where e.type in ('run.started', 'run.failed', 'run.cancelled')
        and m.run_id = r.id and m.role in ('user', 'system')));
  end if;
end $$;
