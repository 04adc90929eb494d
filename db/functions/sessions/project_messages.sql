-- Runs are projected first, so their turns are known.
create or replace function runlore.project_messages(p_events runlore.events[], p_types text[])
returns void language plpgsql as $$
declare
  v_event runlore.events;
begin
  if p_types && '{run.accepted, run.steered, model.completed, tool.completed}' then
    insert into runlore.messages
      (event_id, stream_id, turn, seq, run_id, key, role, memory, tokens, said_at)
    select
      e.id, e.stream_id, coalesce(r.turn, 2147483647), e.seq, e.run_id, (e.data->>'key')::uuid,
      case e.type when 'model.completed' then 'assistant' when 'tool.completed' then 'tool'
        else 'user' end,
      case when r.memory and e.type <> 'tool.completed' then 'extract' else 'none' end,
      coalesce(
        (e.data->>'tokens')::integer,
        (select octet_length(content::text) / 3 from runlore.readable_events where id = e.id),
        0
      ),
      e.at
    from unnest(p_events) e
    join runlore.runs r on r.id = e.run_id
    where e.type in ('run.accepted', 'run.steered', 'model.completed', 'tool.completed')
      and not e.data ? 'rejected'
      and r.in_session and r.parent_run_id is null;
  end if;

  if p_types && '{run.started, run.failed, run.cancelled}' then
    update runlore.messages m
    set turn = r.turn, memory = case when r.memory then 'extract' else 'none' end
    from unnest(p_events) e
    join runlore.runs r on r.id = e.run_id
    where e.type in ('run.started', 'run.failed', 'run.cancelled')
      and m.stream_id = e.stream_id and m.turn = any (array[r.turn, 2147483647])
      and m.seq between r.first_seq and r.last_seq and m.run_id = r.id and m.role = 'user';
  end if;

  if 'message.recorded' = any (p_types) then
    insert into runlore.messages
      (event_id, stream_id, turn, seq, role, key, memory, tokens, said_at)
    select
      id, stream_id, seq, seq, data->>'role', (data->>'key')::uuid, data->>'memory',
      (data->>'tokens')::integer, coalesce((data->>'saidAt')::timestamptz, at)
    from unnest(p_events)
    where type = 'message.recorded';

    -- One at a time and in order, because a replacement may itself be replaced.
    for v_event in select * from unnest(p_events) where data ? 'replaces' order by seq loop
      with old as (
        update runlore.messages
        set replaced = true, replaced_seq = least(replaced_seq, v_event.seq)
        where event_id = (v_event.data->>'replaces')::uuid
        returning turn, seq
      )
      update runlore.messages m set turn = old.turn, seq = old.seq
      from old where m.event_id = v_event.id;
    end loop;
  end if;

  if 'messages.dropped' = any (p_types) then
    update runlore.messages m set replaced = true, replaced_seq = least(m.replaced_seq, dropped.seq)
    from (
      select id::uuid, min(seq) as seq
      from (
        select jsonb_array_elements_text(data->'messageIds') as id, seq
        from unnest(p_events) where type = 'messages.dropped'
      ) named
      group by id
    ) dropped
    where m.event_id = dropped.id;
  end if;
end $$;
