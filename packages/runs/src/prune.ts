import { allOf, type Fragment, type Log, type Queryable } from '@runlore/log'
import { RUN_HANDLER } from './ending.ts'

const BATCH = 5000

/** A condition on `runlore.outbox o`. A failed run needs its row in order to be retried. */
export function isRowOfFailedRun(sql: Queryable): Fragment {
  return sql`o.handler = ${RUN_HANDLER} and exists (
    select from runlore.runs r where r.id = o.event_id and r.status = 'failed'
  )`
}

/** Deletes the token deltas that ended runs have left behind, and returns how many. */
export async function pruneDeltas(
  { sql }: Log,
  { before, app, dryRun }: { before: string; app?: string | undefined; dryRun?: boolean },
): Promise<number> {
  const ended = sql`(r.id is null or r.finished_at < ${before})`
  const leftover = sql`
    from runlore.deltas d left join runlore.runs r on r.id = d.event_id
    where ${allOf(sql, [ended, app && sql`r.app = ${app}`])}`
  if (dryRun) {
    const [{ count }] = await sql<[{ count: number }]>`select count(*) ${leftover}`
    return count
  }
  for (let deleted = 0; ;) {
    const { count } = await sql`
      delete from runlore.deltas
      where (event_id, id) in (select d.event_id, d.id ${leftover} limit ${BATCH})`
    deleted += count
    if (count < BATCH) return deleted
  }
}
