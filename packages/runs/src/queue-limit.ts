import type { Limits } from '@runlore/contracts'
import { type Log, perLog } from '@runlore/log'

const RECOUNT_MS = 2000

interface Gauge {
  /** The last count, plus this process's acceptances since. */
  queued: number
  countedAt: number
  /** How long the count took. Near the limit it is repeated, but may not occupy the database. */
  costMs: number
  counting?: Promise<void> | undefined
}

const gauges = perLog(() => new Map<string, Gauge>())

/**
 * A counter in the database would be a row that every acceptance waits for, so each process counts
 * now and then instead. Together they can overshoot by what they accept between two counts.
 */
export async function reserveQueuePlace(log: Log, app: string, limit: number): Promise<boolean> {
  const gauge = gauges(log).get(app) ?? { queued: 0, countedAt: 0, costMs: 0 }
  gauges(log).set(app, gauge)

  const age = Date.now() - gauge.countedAt
  if (age > RECOUNT_MS || (gauge.queued >= limit && age >= gauge.costMs * 4)) {
    await (gauge.counting ??= recount(log, app, gauge))
  }
  if (gauge.queued >= limit) return false
  gauge.queued++
  return true
}

async function recount({ sql }: Log, app: string, gauge: Gauge): Promise<void> {
  const started = Date.now()
  try {
    const [{ queued }] = await sql<[{ queued: number }]>`
      select count(*) as queued from runlore.runs where app = ${app} and status = 'queued'`
    // A small count is cheap, and its time is all round trip.
    const costMs = queued < 1000 ? 0 : Date.now() - started
    Object.assign(gauge, { queued, countedAt: Date.now(), costMs })
  } finally {
    gauge.counting = undefined
  }
}

/** For enqueue_run, which has no config. */
export async function registerLimits({ sql }: Log, scope: string, limits: Limits): Promise<void> {
  await sql`
    insert into runlore.limits values (${scope}, ${limits.queuedRuns}, ${limits.jsonValues})
    on conflict (scope) do update
    set queued_runs = excluded.queued_runs, json_values = excluded.json_values`
}
