import { setTimeout as sleep } from 'node:timers/promises'
import type { Retention } from '@runlore/contracts'
import { createChores, type Log } from '@runlore/log'
import { pruneWork } from './prune.ts'
import { applyRetention, daysAgo, isAnySet } from './retention.ts'

const POLL_MS = 5000
const RENEWAL_MS = 60_000
const BY = 'retention'

/** Every worker runs this until it drains, and one of them applies the policy each day. */
export async function keepApplyingRetention(
  log: Log,
  retention: Retention,
  signal: AbortSignal,
): Promise<void> {
  const doChore = createChores(log.logger)
  while (isAnySet(retention) && !signal.aborted) {
    await doChore('applying retention', () => applyIfDue(log, retention, signal))
    await sleep(POLL_MS, undefined, { signal }).catch(() => {})
  }
}

/** A pass that fails, or whose worker dies, is taken up again once its lease has run out. */
export async function applyIfDue(
  log: Log,
  retention: Retention,
  signal: AbortSignal,
): Promise<void> {
  const { sql } = log
  const policy = sql`${JSON.stringify(retention)}::text::jsonb`
  const lease = sql`interval '20 minutes'`
  const taken = await sql`
    insert into runlore.retention_passes as pass (policy, due_at)
    select ${policy}, runlore.now() + ${lease} where not exists (
      select from runlore.retention_passes where policy = ${policy} and due_at > runlore.now())
    on conflict (policy) do update set due_at = excluded.due_at where pass.due_at <= runlore.now()
    returning due_at - ${lease} + interval '1 day' as next`
  if (taken.length === 0) return

  const dueAgain = (at: typeof lease): Promise<unknown> =>
    sql`update runlore.retention_passes set due_at = ${at} where policy = ${policy}`
  let renewedAt = Date.now()
  async function beforeBatch(): Promise<void> {
    signal.throwIfAborted()
    if (Date.now() - renewedAt < RENEWAL_MS) return
    renewedAt = Date.now()
    await dueAgain(sql`runlore.now() + ${lease}`)
  }

  try {
    const expired = await applyRetention(log.patient, retention, { by: BY, beforeBatch })
    const before = await daysAgo(log, retention.outboxDays)
    const pruned = before && (await pruneWork(log.patient, { before, by: BY, signal }))
    await dueAgain(sql`${taken[0]?.['next']}`)
    log.logger.info({ ...expired, ...pruned }, 'applied retention')
  } catch (error) {
    if (!signal.aborted) throw error
    await dueAgain(sql`runlore.now()`)
  }
}
