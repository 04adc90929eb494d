import {
  type Eval,
  type EvalListing,
  type EvalResult,
  idSchema,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
} from '@runlore/contracts'
import type { Fragment, Log, Sql } from '@runlore/log'
import { summarize } from './summary.ts'

/** What the eval.scored event of a fork completes, which is how it is found. */
export const SCORING = 'eval'

function selectEvals(sql: Sql, app: string): Fragment {
  return sql`
    select stream_id as id, agent, case
        when status = 'running' and not exists (
          select from runlore.workers
          where scope = 'eval:' || stream_id and now() - heartbeat_at < timeout
        ) then 'interrupted'
        else status
      end as status, total, created_at, finished_at
    from runlore.evals where app = ${app}`
}

/** Newest first. */
export async function listEvals(
  { sql }: Log,
  app: string,
  { limit, cursor }: PageRequest,
): Promise<Page<EvalListing>> {
  const before = readCursor(cursor, idSchema)
  const evals = await sql<EvalListing[]>`
    ${selectEvals(sql, app)} ${before ? sql`and stream_id < ${before}` : sql``}
    order by stream_id desc limit ${limit + 1}`
  return toPage(evals, limit, ({ id }) => id)
}

/** The summary is made from the rows as they are now, so it holds nothing of those that were erased. */
export async function getEval({ sql }: Log, app: string, id: string): Promise<Eval> {
  const [listing] = await sql<EvalListing[]>`${selectEvals(sql, app)} and stream_id = ${id}`
  if (!listing) throw notFound('eval')
  const rows = await sql<{ runId: string | null; forkId: string; data: object; content: object }[]>`
    select r.fork_of as run_id, r.id as fork_id, e.data, e.content
    from runlore.runs r
    cross join lateral (
      select * from runlore.readable_events where cause_id = r.id and completes = ${SCORING} limit 1
    ) e
    where r.eval_id = ${id} and not e.erased order by r.id`
  const results = rows.map(
    ({ data, content, ...ids }) => ({ ...ids, ...data, ...content }) as EvalResult,
  )
  return { ...listing, summary: summarize(results), results }
}
