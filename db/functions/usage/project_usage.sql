create or replace function runlore.project_usage(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.usage
  select
    e.id, spend.place, e.stream_id, s.app,
    case when s.kind in ('session', 'user') then s.id else (e.data->>'owner')::uuid end,
    coalesce(e.run_id, (e.data->>'run')::uuid), coalesce(spend.agent, e.data->>'billedAgent'),
    coalesce(spend.purpose, e.data->>'purpose', 'run'), spend.model, spend.input, spend.cached,
    spend.output, spend.reasoning, spend.cost, coalesce(spend.estimated, false),
    (e.data->>'reservation')::uuid, coalesce(spend.at, e.at), coalesce(spend.calls, 1)
  from unnest(p_events) e
  join runlore.streams s on s.id = e.stream_id
  cross join rows from (jsonb_to_recordset(e.data->'spend') as (
    model text, "inputTokens" bigint, "cachedInputTokens" bigint, "outputTokens" bigint,
    "reasoningTokens" bigint, "costUsd" numeric, estimated boolean,
    -- Only a sum has these.
    agent text, purpose text, at timestamptz, calls integer
  )) with ordinality spend (
    model, input, cached, output, reasoning, cost, estimated, agent, purpose, at, calls, place)
  where e.data ? 'spend';
end $$;

-- Moves the usage of events that are about to be deleted into one usage.summed event, by the hour.
-- It goes in the stream of their user, which the caller holds, or else in one of its own.
create or replace function runlore.sum_usage(p_app text, p_user uuid, p_events uuid[]) returns void
language plpgsql as $$
declare
  v_spend jsonb;
begin
  -- A call that is still reserved would be taken for lost once its usage is gone.
  perform from runlore.reservations r
  join runlore.usage u on u.reservation_id = r.id where r.app = p_app and u.event_id = any (p_events);
  if found then perform runlore.settle_reservations(p_app); end if;

  with gone as (
    delete from runlore.usage u using runlore.events e
    where e.id = any (p_events) and u.stream_id = e.stream_id and u.event_id = e.id
    returning u.*
  )
  select jsonb_agg(total) into v_spend from (
    select jsonb_strip_nulls(jsonb_build_object(
      'at', runlore.rfc3339(min(at)), 'agent', agent, 'purpose', purpose, 'model', model,
      'calls', sum(calls), 'estimated', nullif(estimated, false),
      'inputTokens', sum(input_tokens), 'cachedInputTokens', sum(cached_input_tokens),
      'outputTokens', sum(output_tokens), 'reasoningTokens', sum(reasoning_tokens)
    )) || jsonb_build_object('costUsd', sum(cost_usd)::text) as total
    from gone
    group by date_trunc('hour', at, 'UTC'), agent, purpose, model, estimated, cost_usd is null
  ) totals;

  -- A usage row's place in its event is a smallint.
  for v_from in 0 .. coalesce(jsonb_array_length(v_spend), 0) - 1 by 10000 loop
    perform runlore.commit_locked(
      case when p_user is null then jsonb_build_object('app', p_app, 'ownRun', runlore.new_id())
        else jsonb_build_object('id', p_user) end,
      jsonb_build_object('type', 'usage.summed', 'data', jsonb_build_object(
        'spend', jsonb_path_query_array(
          v_spend, '$[$from to $from + 9999]', jsonb_build_object('from', v_from)))));
  end loop;
end $$;
