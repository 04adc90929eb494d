import type { ModelLoad, Quota } from '@runlore/contracts'
import type { Log } from '@runlore/log'

/**
 * The models that have a quota, have had a cool-down or were called in the last minute. A gate holds
 * the quota that the fleet keeps to. `quotas`, this process's own, stand in until there is a gate.
 */
export async function listModelLoads(
  { sql }: Log,
  apps: string[],
  quotas: Record<string, Quota>,
): Promise<ModelLoad[]> {
  return sql<ModelLoad[]>`
    with limits as (
      select model, requests_per_minute, tokens_per_minute, max_concurrent, avoid_until
      from runlore.model_gates
      union all
      select
        key, (value->>'requestsPerMinute')::float8, (value->>'tokensPerMinute')::float8,
        (value->>'maxConcurrent')::integer, null
      from jsonb_each(${JSON.stringify(quotas)}::text::jsonb)
      where key not in (select model from runlore.model_gates)
    ),
    used as (
      select model, sum(calls) as requests, sum(input_tokens + output_tokens) as tokens
      from runlore.usage
      where app = any (${apps}::text[]) and at > runlore.now() - interval '1 min' group by model
    )
    select
      model, requests_per_minute, tokens_per_minute, max_concurrent,
      json_build_object('requests', coalesce(requests, 0), 'tokens', coalesce(tokens, 0))
        as last_minute,
      case when max_concurrent is not null then (
        select count(*) from runlore.model_calls calls where calls.model = known.model
      ) end as in_flight,
      (
        select count(*) from runlore.model_line line
        where line.model = known.model and called_until is null
      ) as waiting,
      case when avoid_until > runlore.now() then avoid_until end as cooling_until
    from (limits full join used using (model)) known
    order by model`
}
