-- Works out all that an erasure takes with it, and returns the data of its erasure.requested event.
-- `p_target` is {kind, id?, keepMemories?, alsoWithhold?}, with the internal id of a statement, an
-- episode, a message or a session. With `derived`, it starts from those items instead, and if
-- it is a `correction` it takes nothing else.
create or replace function runlore.plan_erasure(p_user runlore.streams, p_target jsonb)
returns jsonb language plpgsql stable set jit = off as $$
declare
  v_kind text := p_target->>'kind';
  v_id uuid := p_target->>'id';
  v_keep boolean := coalesce(p_target->>'keepMemories' = 'true', false);
  v_sessions uuid[] := array(
    select id from runlore.streams
    where app = p_user.app and user_name = p_user.user_name and kind = 'session');
  -- Streams that lose their address, and what gets a tombstone: events, runs and streams.
  v_closed uuid[] := '{}';
  v_targets uuid[] := '{}';
  -- Messages that are erased, messages that only leave memory, and derived events that are erased.
  v_messages uuid[] := '{}';
  v_withheld uuid[] := array(select jsonb_array_elements_text(p_target->'alsoWithhold')::uuid);
  v_derived uuid[] := '{}';
  v_runs uuid[] := '{}';
  v_new_runs uuid[];
  v_statements runlore.statements[];
begin
  if p_target ? 'derived' then
    v_derived := array(select jsonb_array_elements_text(p_target->'derived')::uuid);
    v_targets := v_derived;
  elsif v_kind = 'user' then
    v_closed := v_sessions || p_user.id;
    v_targets := v_closed;
    v_messages := array(select event_id from runlore.messages where stream_id = any (v_sessions));
    v_derived := array(
      select event_id from runlore.statements where stream_id = p_user.id
      union all select id from runlore.episodes where stream_id = p_user.id);
  elsif v_kind = 'session' and v_keep then
    v_closed := array[v_id];
    v_targets := array(
      select e.id from runlore.events e join runlore.contents c on c.event_id = e.id
      where e.stream_id = v_id and not (
        (
          exists (select from runlore.memory_items where event_id = e.id)
          or exists (select from runlore.index_queue where event_id = e.id)
        ) and runlore.may_recall(e.id)
      ));
    v_messages := array(select event_id from runlore.messages where event_id = any (v_targets));
  elsif v_kind = 'session' then
    v_closed := array[v_id];
    v_targets := v_closed;
    v_messages := array(select event_id from runlore.messages where stream_id = v_id);
  elsif v_kind = 'message' then
    v_targets := runlore.copies_of_message(v_id);
    -- A run's first input takes the whole run with it. One that joined later takes what followed.
    v_targets := v_targets || array(
      select unnest(runlore.copies_of_message(step))
      from unnest(v_targets) input, unnest(runlore.steps_after(input)) step);
    v_targets := v_targets || runlore.runs_started_by(v_targets);
    v_messages := array(
      select event_id from runlore.messages
      where stream_id = (select stream_id from runlore.events where id = v_id)
        and (event_id = any (v_targets) or run_id = any (v_targets)));
  elsif v_kind = 'fact' then
    v_derived := array(
      select event_id from runlore.statements
      where fact_id = (select fact_id from runlore.statements where event_id = v_id));
    v_withheld := v_withheld || array(
      select source_id from runlore.lineage join runlore.readable_events e on e.id = source_id
      where item_id = any (v_derived) and not e.erased);
    -- The answer to "I live in Oslo" is likely to say "Oslo" too.
    v_withheld := v_withheld || runlore.answers_to(v_withheld);
  else
    v_derived := array[v_id];
  end if;

  if v_kind <> 'user' and not v_keep and not p_target ? 'correction' then
    v_derived := v_derived
      || array(select item_id from runlore.lineage where source_id = any (v_messages));
    -- A reply may repeat what its run was shown, and may then have been summarised or shown itself.
    loop
      v_derived := array(
        select unnest(v_derived)
        union
        select item_id from runlore.lineage join runlore.episodes on id = item_id
        where source_id = any (v_withheld));
      v_new_runs := array(
        -- What a child run was shown may reach the reply of its tree's root.
        select distinct unnest(array[r.id, coalesce(r.ancestors[1], r.id)])
        from runlore.events e join runlore.runs r on r.id = e.run_id,
          jsonb_array_elements(e.data->'items') item
        where e.stream_id = any (v_sessions) and e.type = 'memory.recalled'
          and (item->>'id')::uuid in (select unnest(v_messages || v_withheld || v_derived))
        except select unnest(v_runs || v_messages));
      exit when cardinality(v_new_runs) = 0;
      v_runs := v_runs || v_new_runs;
      v_withheld := v_withheld || runlore.answers_to(v_new_runs);
    end loop;
    v_derived := array(
      select id from runlore.readable_events where id = any (v_derived) and not erased);
    -- A result of search_memory is a copy of what it found.
    v_targets := v_targets || v_derived || array(
      select e.id from runlore.runs r
      join runlore.events e
        on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq
      where r.id = any (v_runs) and e.run_id = r.id and e.data->>'tool' = 'search_memory');
  end if;

  v_targets := v_targets || runlore.copies_of(v_targets);
  v_statements := array(select s from runlore.statements s where event_id = any (v_derived));
  v_withheld := array(
    select unnest(v_withheld) except select unnest(v_messages)
    except select message_id from runlore.withheld where stream_id = p_user.id);

  return jsonb_build_object(
    'kind', v_kind, 'keepMemories', v_keep, 'closed', v_closed, 'targets', v_targets,
    'withheld', v_withheld, 'runs', v_runs,
    'keys', array(select distinct key from unnest(v_statements)),
    'heirs', case when v_kind = 'user' then '{}' else runlore.heirs_of(v_statements) end,
    'counts', jsonb_build_object(
      'sessions', (
        select count(*) from runlore.streams where id = any (v_closed) and session_name <> ''),
      'messages', (
        select count(*) from runlore.messages m join runlore.readable_events e on e.id = m.event_id
        where m.event_id = any (v_messages) and not e.erased and not m.replaced),
      'facts', (
        select count(*) from runlore.facts f
        where f.id in (select fact_id from unnest(v_statements)) and status <> 'invalidated'
          and runlore.surviving_statement(f.id, v_derived) is null),
      'episodes', (
        select count(*) from runlore.episodes join runlore.readable_events e using (id)
        where id = any (v_derived) and not e.erased),
      'withheldMessages', cardinality(v_withheld)
    )
  );
end $$;

-- A message's event, and the others that hold its text: all its versions, which share its place,
-- with their changes to the session's state; or for a step of a run, the run's output and the
-- records of the step's tool calls, with their approvals and the files and state that they saved.
create or replace function runlore.copies_of_message(p_id uuid) returns uuid[]
language sql stable as $$
  select array(
    select p_id
    union
    -- A regenerate or an edit makes a run whose input is another version of the message.
    select other.event_id from runlore.messages m
    join runlore.messages other using (stream_id)
    where m.event_id = p_id and runlore.message_key(other) = runlore.message_key(m)
    union
    select e.id from runlore.messages m
    join runlore.messages other using (stream_id, turn, seq)
    join runlore.events version on version.id = other.event_id and version.run_id is null
    join runlore.events e on e.stream_id = m.stream_id and e.seq in (version.seq, version.seq + 1)
    where m.event_id = p_id
      and (e.id = version.id or e.type = 'state.changed' and e.cause_id = version.id)
    union
    select e.id from runlore.events step
    join runlore.runs r on r.id = step.run_id
    join runlore.events e on e.stream_id = r.stream_id and e.seq between step.seq and r.last_seq
    where step.id = p_id and step.type = 'model.completed' and e.run_id = r.id and (
      (e.type like 'tool.%' or e.type like 'approval.%') and e.data->'step' = step.data->'step'
      or e.type in ('sandbox.executed', 'state.changed')
        and (select data->'step' from runlore.events where id = e.cause_id) = step.data->'step'
      or e.type = 'run.succeeded' and step.data->>'toolCalls' = '0'
    )
  )
$$;

-- The assistant's replies to these messages: the rest of a run's, or the next recorded message.
create or replace function runlore.answers_to(p_messages uuid[]) returns uuid[]
language sql stable as $$
  select array(
    select answer.event_id from runlore.messages m
    cross join lateral (
      select event_id, role from runlore.messages
      where stream_id = m.stream_id and turn = m.turn and seq > m.seq
        and run_id = m.run_id and m.role = 'user'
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

create or replace function runlore.surviving_statement(p_fact uuid, p_erased uuid[]) returns uuid
language sql stable as $$
  select e.id from runlore.statements s join runlore.readable_events e on e.id = s.event_id
  where s.fact_id = p_fact and not e.erased and e.data->>'op' = 'assert' and e.id <> all (p_erased)
  order by e.seq limit 1
$$;

-- Once a statement's text is gone, nothing shows which fact it was about. This keeps its id
-- pointing there: at a statement that survives, or else at the one for the invalidated fact.
create or replace function runlore.heirs_of(p_statements runlore.statements[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_object_agg(event_id, heir) filter (where heir <> event_id), '{}')
  from (
    select event_id, coalesce(
      runlore.surviving_statement(fact_id, array(select event_id from unnest(p_statements))),
      fact_id
    ) as heir
    from unnest(p_statements)
  ) statements
$$;
