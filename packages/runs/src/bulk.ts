import type { BulkRunRequest } from '@runlore/contracts'
import { draft, type Fragment, type Log } from '@runlore/log'
import { endRun } from './cancel.ts'
import { runConditions } from './read.ts'
import { tryRetry } from './retry.ts'

const AT_ONCE = 100

interface Target {
  id: string
  streamId: string
}

export interface BulkAction {
  app: string
  /** Who asked, for the audit event. */
  by: string
}

export async function cancelRuns(
  log: Log,
  request: BulkRunRequest,
  { app, by }: BulkAction,
): Promise<{ matched: number }> {
  const { sql } = log
  // Queued runs first and from the back, so that no run starts only because another was cancelled.
  const targets = await select(log, app, request, {
    where: sql`r.finished_at is null and r.status <> 'succeeded'`,
    order: sql`r.status <> 'queued', r.created_at desc, r.first_seq desc`,
  })
  if (request.dryRun) return { matched: targets.length }
  await log.commit({
    stream: { app },
    events: [draft('runs.cancelled', { matched: targets.length, by }, null)],
  })
  return actOn(targets, (run) => endRun(log, run, { status: 'cancelled', reason: 'requested' }))
}

/** A failed run that a later one of its session has overtaken is not matched. */
export async function retryRuns(
  log: Log,
  request: BulkRunRequest,
  { app, by }: BulkAction,
): Promise<{ matched: number }> {
  const { sql } = log
  const targets = await select(log, app, request, {
    where: sql`r.status = 'failed' and r.parent_run_id is null and not exists (
      select from runlore.runs later
      where later.in_session and later.stream_id = r.stream_id and later.parent_run_id is null
        and later.turn > r.turn and later.started_at is not null
    )`,
    order: sql`r.created_at, r.first_seq`,
  })
  if (request.dryRun) return { matched: targets.length }
  await log.commit({
    stream: { app },
    events: [draft('runs.retried', { matched: targets.length, by }, null)],
  })
  return actOn(targets, ({ id }) => tryRetry(log, { app, id }))
}

function select(
  { sql }: Log,
  app: string,
  filter: BulkRunRequest,
  { where, order }: { where: Fragment; order: Fragment },
): Promise<Target[]> {
  return sql<Target[]>`
    select r.id, r.stream_id
    from runlore.runs r join runlore.streams s on s.id = r.stream_id and not s.erased
    where ${runConditions(sql, app, filter)} and ${where}
    order by ${order}`
}

async function actOn(
  targets: Target[],
  act: (target: Target) => Promise<boolean>,
): Promise<{ matched: number }> {
  let matched = 0
  for (let from = 0; from < targets.length; from += AT_ONCE) {
    const acted = await Promise.all(targets.slice(from, from + AT_ONCE).map(act))
    matched += acted.filter(Boolean).length
  }
  return { matched }
}
