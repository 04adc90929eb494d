create or replace function runlore.project_usage(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.usage
  select
    e.id, spend.place, e.stream_id, s.app,
    case when s.kind = 'session' then s.id else (e.data->>'owner')::uuid end,
    coalesce(e.run_id, (e.data->>'run')::uuid), e.data->>'billedAgent',
    coalesce(e.data->>'purpose', 'run'), spend.model, spend.input, spend.cached, spend.output,
    spend.reasoning, spend.cost, coalesce(spend.estimated, false),
    (e.data->>'reservation')::uuid, e.at
  from unnest(p_events) e
  join runlore.streams s on s.id = e.stream_id
  cross join rows from (jsonb_to_recordset(e.data->'spend') as (
    model text, "inputTokens" bigint, "cachedInputTokens" bigint, "outputTokens" bigint,
    "reasoningTokens" bigint, "costUsd" numeric, estimated boolean
  )) with ordinality spend (model, input, cached, output, reasoning, cost, estimated, place)
  where e.data ? 'spend';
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
