import { allOf, draft, type Fragment, type Log } from '@runlore/log'
import type { OperatorAction, RowKey } from './replay.ts'

const BATCH = 2000

export interface PruneRequest extends Pick<OperatorAction, 'by' | 'onProgress'> {
  /** Rows that finished before this time go. */
  before: string
  /** All apps if not given. */
  app?: string | undefined
  /** A condition on `runlore.outbox o`, for finished rows that their handler still needs. */
  keep: Fragment
  dryRun?: boolean | undefined
  signal?: AbortSignal
}

/** Deletes done and discarded rows with their failures, and returns how many rows. */
export async function pruneOutbox(log: Log, request: PruneRequest): Promise<number> {
  const { sql } = log
  const { before, by, onProgress } = request
  const where = allOf(sql, [
    sql`o.status in ('done', 'discarded') and o.finished_at < ${before} and not (${request.keep})`,
    request.app ? sql`o.app = ${request.app}` : sql`runlore.scope_of(o.app) = ''`,
  ])
  const apps = await sql<{ app: string; matched: number }[]>`
    select o.app, count(*) as matched from runlore.outbox o where ${where} group by o.app`
  const total = apps.reduce((sum, { matched }) => sum + matched, 0)
  if (request.dryRun || total === 0) return total
  for (const { app, matched } of apps) {
    const audit = draft('outbox.pruned', { filter: { before }, matched, by }, null)
    await log.commit({ stream: { app }, events: [audit] })
  }

  let deleted = 0
  for (let last: RowKey | undefined; ;) {
    request.signal?.throwIfAborted()
    const after = last && sql`(o.event_id, o.handler) > (${last.eventId}::uuid, ${last.handler})`
    // A locked row is being replayed or retried, and so is no longer finished.
    const rows: RowKey[] = await sql<RowKey[]>`
      with gone as (
        delete from runlore.outbox where (event_id, handler) in (
          select o.event_id, o.handler from runlore.outbox o where ${allOf(sql, [where, after])}
          order by o.event_id, o.handler limit ${BATCH} for update skip locked
        )
        returning event_id, handler
      ), failures as (
        delete from runlore.outbox_failures where (event_id, handler) in (select * from gone)
      )
      select * from gone order by event_id, handler`
    if (rows.length === 0) return deleted
    deleted += rows.length
    onProgress?.(deleted, total)
    last = rows.at(-1)
  }
}
