-- A reply may repeat what its run was shown, and may then have been summarised or shown itself.
-- From what is erased and the messages that leave memory, this finds all the messages that must
-- leave it, the episodes that cover them, and the runs that had recalled any of these.
create or replace function runlore.spread_withholding(
  p_erased uuid[],
  inout withheld uuid[],
  out episodes uuid[],
  out runs uuid[]
) language plpgsql stable as $$
declare
  v_messages uuid[] := withheld;
  v_shown uuid[] := p_erased;
  v_new uuid[];
begin
  episodes := '{}';
  runs := '{}';
  loop
    v_new := array(
      select item_id from runlore.lineage join runlore.episodes on id = item_id
      where source_id = any (v_messages)
      except select unnest(spread_withholding.episodes));
    episodes := episodes || v_new;
    v_new := array(
      -- What a child run was shown may reach the reply of its tree's root.
      select unnest(array[r.id, coalesce(r.ancestors[1], r.id)])
      from runlore.events_naming(v_shown || v_messages || v_new) e
      join runlore.runs r on r.id = e.run_id
      where e.type = 'memory.recalled'
      except select unnest(spread_withholding.runs || p_erased));
    exit when cardinality(v_new) = 0;
    runs := runs || v_new;
    v_shown := '{}';
    v_messages := runlore.answers_to(v_new);
    withheld := withheld || v_messages;
  end loop;
end $$;

-- The assistant's replies to these messages: the rest of a run's, or the next recorded message.
create or replace function runlore.answers_to(p_messages uuid[]) returns uuid[]
language sql stable as $$
  select array(
    select answer.event_id from runlore.messages m
    cross join lateral (
      select event_id, role from runlore.messages
      where stream_id = m.stream_id and turn = m.turn and seq > m.seq
        and run_id = m.run_id and m.role in ('user', 'system')
      union all
      (
        select event_id, role from runlore.messages
        where m.run_id is null and stream_id = m.stream_id and turn > m.turn and not replaced
          and role in ('user', 'assistant')
        order by turn, seq limit 1
      )
    ) answer
    where m.event_id = any (p_messages) and answer.role = 'assistant'
  )
$$;
