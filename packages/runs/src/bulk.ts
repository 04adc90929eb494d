import { type BulkRunRequest, isId, type Matched, MAX_NAMED } from '@runlore/contracts'
import { draft, type Fragment, keyReused, type Log } from '@runlore/log'
import { endRun } from './cancel.ts'
import { runConditions } from './read.ts'
import { tryRetry } from './retry.ts'

const AT_ONCE = 100

interface Target {
  id: string
  streamId: string
  since: string
}

export interface BulkAction {
  app: string
  /** Who asked, for the audit event. */
  by: string
  idempotencyKey?: string | undefined
}

interface Verb {
  audit: 'runs.cancelled' | 'runs.retried'
  where: Fragment
  order: Fragment
  /** Since when a run has been a match. */
  since: Fragment
  act: (target: Target) => Promise<boolean>
}

export function cancelRuns(
  log: Log,
  request: BulkRunRequest,
  action: BulkAction,
): Promise<Matched> {
  const { sql } = log
  return actInBulk(log, request, action, {
    audit: 'runs.cancelled',
    where: sql`r.finished_at is null and r.status <> 'succeeded'`,
    // Queued runs first and from the back, so that none starts only because another was cancelled.
    order: sql`r.status <> 'queued', r.created_at desc, r.first_seq desc`,
    since: sql`greatest(r.created_at, (
      select max(at) from runlore.events
      where stream_id = r.stream_id and seq between r.first_seq and r.last_seq
        and run_id = r.id and type = 'run.retried'
    ))`,
    act: (run) => endRun(log, run, { status: 'cancelled', reason: 'requested' }),
  })
}

/** A failed run that a later one of its session has overtaken is not matched. */
export function retryRuns(log: Log, request: BulkRunRequest, action: BulkAction): Promise<Matched> {
  const { sql } = log
  return actInBulk(log, request, action, {
    audit: 'runs.retried',
    where: sql`r.status = 'failed' and r.parent_run_id is null and not exists (
      select from runlore.runs later
      where runlore.is_turn(later) and later.stream_id = r.stream_id
        and later.turn > r.turn and later.started_at is not null
    )`,
    order: sql`r.created_at, r.first_seq`,
    since: sql`r.finished_at`,
    act: ({ id }) => tryRetry(log, { app: action.app, id }),
  })
}

async function actInBulk(
  log: Log,
  request: BulkRunRequest,
  { app, by, idempotencyKey: key }: BulkAction,
  verb: Verb,
): Promise<Matched> {
  const { sql } = log
  const targets = await sql<Target[]>`
    select r.id, r.stream_id, ${verb.since} as since
    from runlore.runs r join runlore.streams s on s.id = r.stream_id and not s.erased
    where ${runConditions(sql, app, request)} and ${verb.where}
      ${request.only ? sql`and r.id = any (${request.only.filter(isId)}::uuid[])` : sql``}
    order by ${verb.order}`
  if (request.dryRun === 'list')
    return { matched: targets.length, only: targets.slice(0, MAX_NAMED).map(({ id }) => id) }
  if (request.dryRun) return { matched: targets.length }

  const audit = draft(verb.audit, { matched: targets.length, by }, null)
  const idempotency = key === undefined ? undefined : { app, key, request: [verb.audit, request] }
  const result = await log.commit({ stream: { app }, events: [audit], idempotency })
  if (result.status === 'refused') throw keyReused()
  if (result.id === audit.id) return actOn(targets, verb.act)

  // A repeat finishes what the first request may have left undone, and spares what came since.
  const [first] = await sql<[Matched & { at: string }]>`
    select (data->>'matched')::integer as matched, at from runlore.events where id = ${result.id}`
  await actOn(
    targets.filter(({ since }) => since < first.at),
    verb.act,
  )
  return { matched: first.matched }
}

async function actOn(
  targets: Target[],
  act: (target: Target) => Promise<boolean>,
): Promise<Matched> {
  let matched = 0
  for (let from = 0; from < targets.length; from += AT_ONCE) {
    const acted = await Promise.all(targets.slice(from, from + AT_ONCE).map(act))
    matched += acted.filter(Boolean).length
  }
  return { matched }
}
