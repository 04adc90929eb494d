import {
  type Page,
  readCursor,
  toPage,
  type UsageGroup,
  type UsageQuery,
  type UsageRow,
} from '@runlore/contracts'
import { allOf, type Fragment, type Log } from '@runlore/log'
import { z } from 'zod'

/** A session's id means nothing without its user's. */
function groupFields(groupBy: UsageGroup[] = []): (keyof UsageRow)[] {
  const fields = groupBy.flatMap((group): (keyof UsageRow)[] =>
    group === 'session' ? ['userId', 'sessionId'] : [group === 'user' ? 'userId' : group],
  )
  return Array.from(new Set(fields))
}

/** Days are UTC. What erased people used is under a null user. */
export async function reportUsage(
  { sql }: Log,
  app: string,
  query: UsageQuery,
): Promise<Page<UsageRow>> {
  const { userId, sessionId, agent, since, until, limit } = query
  const offset = readCursor(query.cursor, z.int32().min(0)) ?? 0
  const expressions: Record<string, Fragment> = {
    day: sql`to_char(u.at at time zone 'UTC', 'YYYY-MM-DD')`,
    model: sql`u.model`,
    agent: sql`u.agent`,
    purpose: sql`u.purpose`,
    userId: sql`s.user_name`,
    sessionId: sql`nullif(s.session_name, '')`,
  }
  const fields = groupFields(query.groupBy)
  const columns = fields.reduce(
    (all, field) => sql`${all} ${expressions[field] as Fragment} as ${sql(field)},`,
    sql``,
  )
  const keys = fields
    .map((field) => expressions[field] as Fragment)
    .reduce((all, key, index) => (index === 0 ? key : sql`${all}, ${key}`), sql``)
  const dearest = query.order ? sql`priced_cost_usd desc, input_tokens desc,` : sql``

  const rows = await sql<UsageRow[]>`
    select ${columns}
      coalesce(sum(calls) filter (where not estimated), 0) as calls,
      coalesce(sum(input_tokens) filter (where not estimated), 0)::bigint as input_tokens,
      coalesce(sum(cached_input_tokens) filter (where not estimated), 0)::bigint
        as cached_input_tokens,
      coalesce(sum(output_tokens) filter (where not estimated), 0)::bigint as output_tokens,
      coalesce(sum(reasoning_tokens) filter (where not estimated), 0)::bigint as reasoning_tokens,
      case when bool_or(cost_usd is null and not estimated) is not true
        then coalesce(sum(cost_usd) filter (where not estimated), 0)::float8 end as cost_usd,
      coalesce(sum(cost_usd) filter (where not estimated), 0)::float8 as priced_cost_usd,
      coalesce(sum(calls) filter (where cost_usd is null and not estimated), 0) as unpriced_calls,
      coalesce(sum(calls) filter (where estimated), 0) as estimated_calls,
      coalesce(sum(input_tokens + output_tokens) filter (where estimated), 0)::bigint
        as estimated_tokens,
      case when bool_or(cost_usd is null and estimated) is not true
        then coalesce(sum(cost_usd) filter (where estimated), 0)::float8 end as estimated_cost_usd
    from runlore.usage u left join runlore.streams s on s.id = u.owner_id
    where ${allOf(sql, [
      sql`u.app = ${app}`,
      userId && sql`s.app = ${app} and s.user_name = ${userId}`,
      sessionId && sql`s.session_name = ${sessionId}`,
      agent && sql`u.agent = ${agent}`,
      since && sql`u.at >= ${since}`,
      until && sql`u.at < ${until}`,
    ])}
    ${fields.length > 0 ? sql`group by ${keys} order by ${dearest} ${keys}` : sql``}
    limit ${limit + 1} offset ${offset}`
  return toPage(rows, limit, () => offset + limit)
}

/** The whole report in one read, for a file or a terminal. */
export async function wholeUsageReport(
  log: Log,
  app: string,
  query: UsageQuery,
): Promise<UsageRow[]> {
  return (await reportUsage(log, app, { ...query, cursor: undefined, limit: 2 ** 31 })).data
}

const TOTALS: (keyof UsageRow)[] = [
  'calls',
  'inputTokens',
  'cachedInputTokens',
  'outputTokens',
  'reasoningTokens',
  'costUsd',
  'pricedCostUsd',
  'unpricedCalls',
  'estimatedCalls',
  'estimatedTokens',
  'estimatedCostUsd',
]

export function usageColumns(groupBy: UsageGroup[] | undefined): (keyof UsageRow)[] {
  return [...groupFields(groupBy), ...TOTALS]
}
