import { setTimeout as sleep } from 'node:timers/promises'
import { batched, createChores, type Log } from '@runlore/log'
import type { HeldRow } from './dispatcher.ts'
import type { Sweeps } from './handler.ts'

const MAX_INTERVAL_MS = 1000
const BEATS_PER_TIMEOUT = 6
const SWEEP_INTERVAL_MS = 3000
const SLOW_SWEEP_MS = 2000
const MAX_SWEEP_INTERVAL_MS = 30_000

export interface HeartbeatOptions {
  log: Log
  workerId: string
  scope: string
  /** A worker that is silent for this long is given up for dead. */
  timeoutSeconds: number
  held: ReadonlySet<HeldRow>
  describe: () => { poolIds: string[]; details: object }
  /** More to mend, after each sweep for lost jobs. */
  sweeps: Sweeps
}

export interface Heartbeat {
  /** Has the next beat free this worker's own job locks, some of which it may not know of. */
  noteOutage: () => void
  beatNow(): Promise<void>
  /** False when others may soon take this worker for dead, and so for the killer of what it holds. */
  isFresh: () => boolean
  /** Leaves the fleet, and hands back whatever it still holds. */
  stop(): Promise<void>
}

interface RunningRow {
  eventId: string
  handler: string
  fence: number
}

/** Shows that this worker lives, reaps those that do not, and mends lost jobs. */
export function startHeartbeat(options: HeartbeatOptions): Heartbeat {
  const { log, workerId, scope, held, timeoutSeconds } = options
  // Its own connection, so that a busy pool cannot make a healthy worker look dead.
  // If it goes silent, there is time to replace it before the timeout.
  const limits = { max: 1, seconds: timeoutSeconds / 3, graceSeconds: timeoutSeconds / 6 }
  const sql = log.pools.open(log.address, limits)
  const doChore = createChores(log.logger)
  const stopping = new AbortController()
  const keyOf = (row: RunningRow): string => `${row.eventId} ${row.handler} ${row.fence}`
  const intervalMs = Math.min(MAX_INTERVAL_MS, (timeoutSeconds * 1000) / BEATS_PER_TIMEOUT)
  let outages = 0
  let outagesMended = 0
  let nextSweep = 0
  let sweepMs = 0
  let lastBeat = -Infinity
  let unknownSince = new Map<string, number>()

  async function beat(): Promise<void> {
    const believed = Array.from(held)
    const { poolIds, details } = options.describe()
    const sent = performance.now()
    const running = await sql<RunningRow[]>`
      select event_id, handler, fence from runlore.heartbeat(
        ${workerId}, ${scope}, ${JSON.stringify(details)}::text::jsonb, ${poolIds}::text[],
        ${timeoutSeconds}
      )`.catch((error: unknown) => {
      log.pools.report(error)
      throw error
    })
    lastBeat = sent
    const actual = new Set(running.map(keyOf))
    for (const row of believed) if (!actual.has(keyOf(row))) row.lose()
    releaseForgotten(running)
    const seen = outages
    if (seen > outagesMended) {
      await sql`select runlore.unlock_jobs(${poolIds}::text[])`
      outagesMended = seen
    }
  }

  // A bulk cancel asks for a beat for each run, and one answers them all.
  const beatSoon = batched<void, void>(() => beat().then(() => []), { maxItems: Infinity })

  // A row whose release failed would stay with a live worker for ever. A claim still on its way
  // here looks the same, so a row has to stay unknown for a while.
  function releaseForgotten(running: RunningRow[]): void {
    const known = new Set(Array.from(held, keyOf))
    const unknown = running.filter((row) => !known.has(keyOf(row)))
    const since = (row: RunningRow): number => unknownSince.get(keyOf(row)) ?? Date.now()
    unknownSince = new Map(unknown.map((row) => [keyOf(row), since(row)]))
    for (const row of unknown) {
      if (Date.now() - since(row) < timeoutSeconds * 1000) continue
      // Not awaited: a busy pool must not hold up the heartbeat. A later beat tries again.
      log.commit({ row, outcome: { status: 'pending' } }).catch(() => {})
      unknownSince.delete(keyOf(row))
    }
  }

  async function reap(): Promise<void> {
    const [{ reaped }] = await log.sql<[{ reaped: string[] }]>`
      select runlore.reap(${workerId}) as reaped`
    if (reaped.length > 0) log.logger.warn({ workers: reaped }, 'took over from silent workers')
  }

  async function tend(): Promise<void> {
    await doChore('the reaper', reap)
    await doChore('waking rows whose time has come', () => log.sql`select runlore.wake_due_rows()`)
  }

  async function sweep(): Promise<void> {
    if (Date.now() < nextSweep) return
    const started = Date.now()
    // It reads the whole backlog, so once that has been slow it gets the longer deadline.
    const restore = (): Promise<unknown> =>
      (sweepMs > SLOW_SWEEP_MS ? log.patient : log).sql`select runlore.restore_lost_jobs()`
    for (const [name, work] of Object.entries({
      'restoring lost jobs': restore,
      ...options.sweeps,
    })) {
      await doChore(name, work)
    }
    // With a large backlog a sweep is slow, and must stay a small part of the database's work. One
    // that has only waited for an outage says nothing about that, hence the ceiling.
    sweepMs = Date.now() - started
    const restMs = Math.min(50 * sweepMs, MAX_SWEEP_INTERVAL_MS)
    nextSweep = Date.now() + Math.max(SWEEP_INTERVAL_MS, restMs)
  }

  async function repeat(step: () => Promise<void>): Promise<void> {
    while (!stopping.signal.aborted) {
      const rested = sleep(intervalMs, undefined, { signal: stopping.signal }).catch(() => {})
      await Promise.all([step(), rested])
    }
  }

  const loops = [() => doChore('the heartbeat', beatSoon), tend, sweep].map(repeat)
  return {
    isFresh: () => performance.now() - lastBeat < (timeoutSeconds * 1000) / 2,
    noteOutage: () => {
      outages++
    },
    beatNow: beatSoon,
    async stop() {
      stopping.abort()
      await Promise.all(loops)
      await sql`select runlore.remove_workers(array[${workerId}]::uuid[], false)`.catch(
        (error: unknown) => log.logger.warn({ error }, 'could not sign off; a reaper will do it'),
      )
      await log.pools.end(sql)
    },
  }
}
