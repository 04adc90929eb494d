import { setTimeout as sleep } from 'node:timers/promises'
import { applyIfDue, isAnySet } from '@runlore/erasure'
import { createUpkeep, flushUses } from '@runlore/memory'
import { startDueTicks } from '@runlore/schedules'
import type { Runtime } from '../runtime.ts'

const POLL_MS = 10
const PATIENCE_SECONDS = 120

interface Busy {
  handler: string
  runId: string | null
  status: string
}

/** Does or waits for all that is due, and for all that follows from it. */
export async function settle({ services, closing }: Runtime): Promise<void> {
  const { log } = services
  const { sql } = log
  const deadline = performance.now() + PATIENCE_SECONDS * 1000
  // Only the ticks that are due now: a schedule for every second might otherwise never let it end.
  const ticking = await sql<{ app: string; name: string }[]>`
    select app, name from runlore.schedules where wake_at <= runlore.now() order by wake_at, name`
  for (const schedule of ticking) await startDueTicks(services, schedule, closing)

  for (;;) {
    closing.throwIfAborted()
    const [busy] = await sql<Busy[]>`
      select handler, run_id, status from runlore.outbox
      where status = 'running' or (status = 'pending' and run_at <= runlore.now())
        or (status = 'parked' and wake_at <= runlore.now())
      order by status limit 1`
    if (!busy) return flushUses(log)
    if (performance.now() > deadline) throw stillBusy(busy)
    if (busy.status === 'parked') await sql`select runlore.wake_due_rows()`
    await sleep(POLL_MS)
  }
}

/** A worker looks at these every few seconds. After a move of the clock that would be too late. */
export function createCatchUp({ services, closing }: Runtime): () => Promise<void> {
  const { log, memory, retention } = services
  const keepUpMemory = createUpkeep(memory, '', closing)
  return async () => {
    await log.sql`select runlore.wake_due_rows(), (select count(*) from runlore.tend_gates('{}'))`
    await keepUpMemory()
    if (isAnySet(retention)) await applyIfDue(log, retention, closing)
  }
}

function stillBusy({ handler, runId }: Busy): Error {
  return new Error(
    `After ${PATIENCE_SECONDS} s, "${handler}" is still at work${runId ? ` for the run ${runId}` : ''}. ` +
      'A tool, a step, a handler or the model may be waiting for something that never comes.',
  )
}
