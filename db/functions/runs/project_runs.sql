create or replace function runlore.project_runs(p_events runlore.events[], p_types text[])
returns void language plpgsql as $$
begin
  if 'run.accepted' = any (p_types) then
    insert into runlore.runs (
      id, app, stream_id, in_session, agent, status, first_seq, last_seq,
      parent_run_id, ancestors, metadata, due_at, created_at, trace_id,
      workflow, schedule, call_id, place, own_turn, fork, fork_of, eval_id, steps
    )
    select
      e.id, s.app, e.stream_id, s.kind = 'session', e.data->>'agent', 'queued', e.seq, e.seq,
      (e.data->'ancestors'->>-1)::uuid, translate(e.data->>'ancestors', '[]', '{}')::uuid[],
      (select (content->'metadata')::jsonb from runlore.readable_events where id = e.id),
      greatest(e.at, (e.data->>'runAt')::timestamptz), e.at,
      substr(e.data->>'traceparent', 4, 32), (e.data->'workflow')::boolean, e.data->>'schedule',
      case when e.data ? 'place' then (e.data->>'parentCallId')::uuid end,
      (e.data->'place')::integer, (e.data->'ownTurn')::boolean,
      nullif(e.data ? 'fork', false), (e.data->'fork'->>'of')::uuid,
      case when not e.data ? 'ancestors' then (e.data->'fork'->>'eval')::uuid end,
      coalesce((e.data->'fork'->'keepSteps')::integer, 0)
    from unnest(p_events) e
    join runlore.streams s on s.id = e.stream_id
    where e.type = 'run.accepted';
    if cardinality(p_types) = 1 then return; end if;
  end if;

  with marked as (
    select e.*, spend.*, case e.type
      when 'run.retried' then 'queued'
      when 'run.started' then 'running'
      when 'run.resumed' then 'running'
      when 'run.woken' then 'running'
      when 'run.waiting' then 'waiting'
      when 'run.succeeded' then 'succeeded'
      when 'run.failed' then 'failed'
      when 'run.cancelled' then 'cancelled'
    end as status
    from unnest(p_events) e, runlore.spend_of(e.data) spend
    where e.run_id is not null and e.type not in ('run.accepted', 'score.recorded')
  ),
  -- One row a run: its totals, beside the last of its events that changed its status.
  change as (
    select distinct on (run_id)
      run_id, id, at, data, status,
      status in ('succeeded', 'failed', 'cancelled') as ended,
      max(seq) over run as last_seq,
      min(at) filter (where type = 'run.started') over run as started_at,
      min(seq) filter (where type in ('run.started', 'run.failed', 'run.cancelled'))
        over run as turn,
      bool_or((data->>'memory')::boolean) filter (where type = 'run.started') over run as memory,
      count(*) filter (where type = 'model.completed') over run as steps,
      sum(input_tokens) over run as input_tokens, sum(output_tokens) over run as output_tokens,
      sum(cost_usd) over run as cost_usd, bool_or(unpriced) over run as unpriced
    from marked
    window run as (partition by run_id)
    order by run_id, status is null, seq desc
  )
  update runlore.runs r
  set
    last_seq = c.last_seq,
    turn = coalesce(r.turn, c.turn),
    started_at = coalesce(r.started_at, c.started_at),
    memory = greatest(r.memory, c.memory),
    steps = r.steps + c.steps,
    input_tokens = r.input_tokens + coalesce(c.input_tokens, 0),
    output_tokens = r.output_tokens + coalesce(c.output_tokens, 0),
    cost_usd = coalesce(r.cost_usd + c.cost_usd, r.cost_usd, c.cost_usd),
    unpriced = greatest(r.unpriced, c.unpriced),
    status = coalesce(c.status, r.status),
    waiting_for = case when c.status is null then r.waiting_for else c.data->>'waitingFor' end,
    error_code = case when c.status is null then r.error_code else c.data->>'code' end,
    end_event_id = case when c.status is null then r.end_event_id when c.ended then c.id end,
    finished_at = case when c.status is null then r.finished_at when c.ended then c.at end
  from change c
  where r.id = c.run_id;

  if p_types && '{model.completed, model.failed, context.compacted, run.routed}' then
    update runlore.runs r
    set input_tokens = r.input_tokens + c.input_tokens,
      output_tokens = r.output_tokens + c.output_tokens,
      cost_usd = coalesce(r.cost_usd + c.cost_usd, r.cost_usd, c.cost_usd),
      unpriced = greatest(r.unpriced, c.unpriced)
    from (
      select
        ancestor, e.stream_id, sum(spend.input_tokens) as input_tokens, sum(spend.output_tokens) as output_tokens,
        sum(spend.cost_usd) as cost_usd, bool_or(spend.unpriced) as unpriced
      from unnest(p_events) e
      join runlore.runs child on child.id = e.run_id
      cross join unnest(child.ancestors) ancestor
      cross join runlore.spend_of(e.data) spend
      where e.data ? 'spend' and spend.input_tokens is not null
      group by 1, 2
    ) c
    where r.id = c.ancestor and r.stream_id = c.stream_id;
  end if;

  -- A signal ends a wait for one, as run.woken ends the others.
  if p_types && '{signal.received, run.steered}' then
    update runlore.runs r set status = 'running', waiting_for = null
    from (
      select distinct on (run_id) run_id, type from unnest(p_events)
      where type in ('signal.received', 'run.steered', 'run.waiting') order by run_id, seq desc
    ) latest
    where r.id = latest.run_id and latest.type <> 'run.waiting' and r.waiting_for = 'signal';
  end if;

  if 'knowledge.recalled' = any (p_types) then
    update runlore.runs r set passages = (r.passages || given.ids)[1:200]
    from (
      select e.run_id, array_agg((item->>'id')::uuid order by e.seq, place) as ids
      from unnest(p_events) e, jsonb_array_elements(e.data->'items') with ordinality listed (item, place)
      where e.type = 'knowledge.recalled' group by 1
    ) given
    where r.id = given.run_id;
  end if;

  if 'run.routed' = any (p_types) then
    update runlore.runs r set agent = routed.data->>'agent'
    from (
      select distinct on (run_id) run_id, data from unnest(p_events)
      where type = 'run.routed' order by run_id, seq desc
    ) routed
    where r.id = routed.run_id;
  end if;
end $$;

-- What an event adds to its run's totals. Estimates stand apart, in the usage reports.
create or replace function runlore.spend_of(p_data jsonb)
returns table (input_tokens bigint, output_tokens bigint, cost_usd numeric, unpriced boolean)
language sql immutable as $$
  select
    sum("inputTokens")::bigint, sum("outputTokens")::bigint, sum("costUsd"),
    bool_or("costUsd" is null)
  from jsonb_to_recordset(p_data->'spend')
    as spend ("inputTokens" bigint, "outputTokens" bigint, "costUsd" numeric, estimated boolean)
  where estimated is not true
$$;
