create or replace function runlore.project_messages(p_events runlore.events[], p_types text[])
returns void language plpgsql as $$
declare
  v_event runlore.events;
begin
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

-- For the messages of runs, which the runs' own projection makes, and moves when their turn comes.
create or replace function runlore.put_messages(p_messages runlore.messages[]) returns void
language plpgsql as $$
begin
  if cardinality(p_messages) = 0 then return; end if;
  insert into runlore.messages select * from unnest(p_messages)
  on conflict (event_id) do update set turn = excluded.turn, memory = excluded.memory;
end $$;
