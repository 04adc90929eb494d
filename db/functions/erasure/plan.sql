-- Works out all that an erasure takes with it, and returns the data of its erasure.requested event.
-- `p_user` is the stream that will hold that event: the user's, the space's, or that of a run without
-- a user.
--
-- `p_target` is {kind, id?, keepMemories?, alsoWithhold?, namedInConfig?}, with the internal id of a
-- statement, an episode, a message, a file, a document, a run, a session or a space. With `derived`,
-- it starts from those items instead. If it is a `correction`, nothing is withheld.
create or replace function runlore.plan_erasure(p_user runlore.streams, p_target jsonb)
returns jsonb language plpgsql stable set jit = off as $$
declare
  v_links constant text[] := '{run, step, prompt, cause, sources, origin}'::text[]
    || case when not p_target ? 'correction' then array['document'] end;
  v_kind text := p_target->>'kind';
  v_id uuid := p_target->>'id';
  v_keep boolean := coalesce(p_target->>'keepMemories' = 'true', false);
  -- Streams that lose their address, and events that are erased.
  v_closed uuid[] := '{}';
  v_erased uuid[];
  -- Messages that only leave memory, and the runs that had recalled what goes.
  v_withheld uuid[] := runlore.ids_in(p_target->'alsoWithhold');
  v_episodes uuid[];
  v_runs uuid[] := '{}';
  v_named jsonb := '[]';
  v_statements runlore.statements[];
begin
  if p_target ? 'derived' then
    v_erased := runlore.walk(runlore.ids_in(p_target->'derived'), v_links);
  elsif v_kind = 'user' then
    v_closed := array(
      select id from runlore.streams where app = p_user.app and user_name = p_user.user_name);
    select
      coalesce(array_agg(id) filter (where not stays), '{}'),
      coalesce(p_target->'namedInConfig', '[]') || coalesce(jsonb_agg(
        jsonb_build_object('kind', kind, 'name', name) order by kind, name) filter (where stays), '[]')
    into v_erased, v_named
    from runlore.definitions_naming(p_user.app, p_user.user_name);
    v_erased := v_erased || array(
      select event_id from runlore.messages where stream_id = any (v_closed)
      union all select event_id from runlore.statements where stream_id = p_user.id
      union all select id from runlore.episodes where stream_id = p_user.id);
    v_erased := v_erased || runlore.walk(runlore.documents_from(p_user.id), v_links);
  elsif v_kind = 'space' then
    v_closed := array[v_id];
    v_erased := runlore.walk(runlore.copies_of_space(v_id), v_links);
  elsif v_kind = 'session' then
    v_closed := case when p_target ? 'ids' then runlore.ids_in(p_target->'ids') else array[v_id] end;
    -- Its stream covers its own events, and the user's and the app's state outlive it.
    v_erased := case when v_keep then runlore.not_remembered(v_closed) else runlore.walk(
      array(select event_id from runlore.messages where stream_id = any (v_closed)), '{sources}') end;
  elsif v_kind = 'fact' then
    v_erased := array(
      select event_id from runlore.statements
      where fact_id = (select fact_id from runlore.statements where event_id = v_id));
    v_withheld := v_withheld || array(
      select source_id from runlore.lineage join runlore.readable_events e on e.id = source_id
      where item_id = any (v_erased) and not e.erased and (
        select runlore.is_said_in(data, cause_id, source_id) from runlore.events where id = item_id));
    -- The answer to "I live in Oslo" is likely to say "Oslo" too.
    v_withheld := v_withheld || runlore.answers_to(v_withheld);
    v_erased := runlore.walk(v_erased, v_links);
  else
    v_erased := runlore.walk(case v_kind
      when 'message' then runlore.start_of_message(v_id)
      when 'run' then runlore.start_of_run(v_id)
      else array[v_id]
    end, v_links);
  end if;

  v_erased := v_erased || runlore.walk(array(
    select runlore.forks_of(array(select id from runlore.runs where stream_id = any (v_closed)))), v_links);
  if v_kind <> 'user' then
    v_erased := v_erased || runlore.walk(runlore.uploads_left_by(p_user.id, v_erased, v_closed), v_links);
  end if;

  if v_kind not in ('user', 'space', 'document') and not v_keep and not p_target ? 'correction' then
    select * into v_withheld, v_episodes, v_runs
    from runlore.spread_withholding(v_erased, v_withheld);
    -- A result of search_memory may also be a copy of a message that is only withheld.
    v_erased := array(select distinct unnest(v_erased || runlore.walk(v_episodes || array(
      select id from runlore.events_of_runs(v_runs)
      where type = 'tool.completed' and data->>'tool' = 'search_memory'), v_links)));
  end if;

  if v_kind in ('space', 'document', 'file') and not p_target ? 'correction' then
    v_runs := v_runs || runlore.runs_given_passages(runlore.events_under(v_closed) || v_erased);
  end if;

  if not p_target ? 'correction' then
    v_erased := v_erased || runlore.walk(runlore.forks_shown(
      v_erased || case when v_kind = 'space' then runlore.events_under(v_closed) end, v_runs), v_links);
    v_runs := array(
      select run from unnest(v_runs) run where (select fork from runlore.runs where id = run) is null);
  end if;

  v_withheld := array(
    select id from unnest(v_withheld) id
    where not exists (select from runlore.withheld where message_id = id)
    except select unnest(v_erased));
  v_statements := array(
    select s from runlore.statements s join runlore.readable_events e on e.id = s.event_id
    where s.event_id = any (v_erased) and not e.erased);

  return jsonb_build_object(
    'kind', v_kind, 'keepMemories', v_keep, 'closed', v_closed,
    'targets', case when v_keep then v_erased else v_closed || runlore.roots_of(v_erased, v_closed) end,
    'withheld', v_withheld, 'runs', v_runs, 'stillNamedIn', v_named,
    'turns', array(
      select id from runlore.events_caused_by(v_erased) where data ? 'ownTurn' and not v_keep
      union
      select child.id from runlore.runs r join runlore.runs child on child.parent_run_id = r.id
      where r.stream_id = any (v_closed) and r.workflow and child.own_turn and not v_keep),
    'keys', array(select distinct key from unnest(v_statements)),
    'heirs', case when v_kind = 'user' then '{}' else runlore.heirs_of(v_statements) end,
    'counts', runlore.erasure_counts(v_closed, v_erased, v_statements)
      || jsonb_build_object('withheldMessages', cardinality(v_withheld))
  );
end $$;

-- Those of the events that need a tombstone of their own: no run or stream that gets one has them.
create or replace function runlore.roots_of(p_events uuid[], p_streams uuid[]) returns uuid[]
language sql stable as $$
  select array(
    select id from runlore.events
    where id = any (p_events) and stream_id not in (select unnest(p_streams))
      and (run_id is null or run_id = id or run_id not in (select unnest(p_events)))
  )
$$;

create or replace function runlore.erasure_counts(
  p_closed uuid[],
  p_erased uuid[],
  p_statements runlore.statements[]
) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'sessions', (
      select count(*) from runlore.streams where id = any (p_closed) and session_name <> ''),
    'messages', (
      select count(*) from runlore.messages m join runlore.readable_events e on e.id = m.event_id
      where m.event_id = any (p_erased) and not e.erased and not m.replaced),
    'facts', (
      select count(*) from runlore.facts f
      where f.id in (select fact_id from unnest(p_statements)) and status <> 'invalidated'
        and runlore.surviving_statement(f.id, array(select event_id from unnest(p_statements))) is null),
    'episodes', (
      select count(*) from runlore.episodes join runlore.readable_events e using (id)
      where id = any (p_erased) and not e.erased)
  ) || (
    select case when count(*) = 0 then '{}' else jsonb_build_object(
      'documents', count(*), 'passages', sum(passages)) end
    from (
      select passages from runlore.documents where event_id = any (p_erased)
      union all select passages from runlore.documents where stream_id = any (p_closed)
    ) gone
  )
$$;

-- The latest of them. A passage of a help centre may have been given to millions.
create or replace function runlore.runs_given_passages(p_passages uuid[]) returns uuid[]
language sql stable as $$
  select array(
    select distinct run_id from runlore.events_naming(p_passages)
    where type = 'knowledge.recalled' order by run_id desc limit 1000)
$$;
