import type { OutboxFilter, OutboxStats } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { rowConditions } from './rows.ts'

type Counts = OutboxStats['handlers'][string]

/** Of one app, or of all but scratch ones. */
export async function outboxStats(
  { sql }: Log,
  app?: string,
  filter: OutboxFilter = {},
): Promise<OutboxStats> {
  const where =
    app === undefined ? sql`runlore.scope_of(o.app) = ''` : rowConditions(sql, app, filter)
  const rows = await sql<(Counts & { handler: string | null })[]>`
    select
      handler,
      count(*) filter (where status = 'pending' and not scheduled) as pending,
      count(*) filter (where scheduled) as scheduled,
      count(*) filter (where status = 'running') as running,
      count(*) filter (where status = 'parked') as parked,
      count(*) filter (where status = 'dead') as dead,
      greatest(0, extract(epoch from
        runlore.now() - min(run_at) filter (where status = 'pending' and not scheduled)
      ))::float8 as oldest_pending_seconds
    from (
      select *, -- An imported row starts with a fence, but no worker has had it.
        status = 'pending' and worker_id is null and run_at > runlore.now() as scheduled
      from runlore.outbox o where status not in ('done', 'discarded') and ${where}
    ) open_rows
    group by rollup (handler)
    order by handler nulls first`
  const [total, ...handlers] = rows.map(({ handler, ...counts }) => [handler, counts] as const)
  return { ...(total?.[1] as Counts), handlers: Object.fromEntries(handlers) }
}

/** By app, the one with the most first. */
export async function countDeadLetters({ sql }: Log): Promise<{ app: string; dead: number }[]> {
  return sql<{ app: string; dead: number }[]>`
    select app, count(*) as dead from runlore.outbox
    where status = 'dead' and runlore.scope_of(app) = '' group by app order by dead desc, app`
}
