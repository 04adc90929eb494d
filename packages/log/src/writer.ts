import { setTimeout as sleep } from 'node:timers/promises'
import { batched } from './batched.ts'
import { type Commit, type CommitResult, encodeCommit } from './commit.ts'
import type { Sql } from './connection.ts'
import { isContention, isOutage, unavailable, wasCancelled } from './outage.ts'
import type { Pools } from './pools.ts'
import type { Wakeups } from './wakeups.ts'

/** Resolves once the commit is durable. With a signal it keeps trying until that aborts. */
export type Write = (commit: Commit, signal?: AbortSignal) => Promise<CommitResult>

type Answer = CommitResult | { status: 'busy' }

const OUTAGE_PATIENCE_MS = 10_000
const LOCK_PATIENCE_MS = 60_000
/** A request is answered by then, whatever has become of its commit. */
const ANSWER_PATIENCE_MS = 15_000
const LANES_APART = 3
/** Small batches, two at a time under load, keep Postgres and this process busy at once. */
const BATCHES = { maxItems: 50, secondFrom: 25, maxWeight: 2_000_000 }

const REASONS = {
  database_unreachable: undefined,
  database_read_only: 'The database takes no writes.',
  database_full: "The database's disk is full.",
}

export interface WriterOptions {
  sql: Sql
  patientSql: Sql
  pools: Pools
  wakeups: Wakeups
}

/** Group commit: what arrives while one statement is in flight goes into the next. */
export function createWriter({ sql, patientSql, pools, wakeups }: WriterOptions): Write {
  const together = batched(sender(sql, wakeups), { ...BATCHES, weigh: (json) => json.length })
  // The members of a failed batch, one statement each, on few enough connections to starve nothing.
  const apart = inLanes(sql, wakeups)
  const slowly = inLanes(patientSql, wakeups)
  const hurries = sql !== patientSql && Boolean(sql.options.query_timeout)

  async function persist(json: string, since: number, signal?: AbortSignal): Promise<CommitResult> {
    let submit = together
    for (let attempt = 0; ; attempt++) {
      let outage = false
      try {
        const answer = await (hurries && !signal ? inTime(submit(json)) : submit(json))
        if (answer.status !== 'busy') return answer
      } catch (error) {
        pools.report(error)
        // After an outage the commit may have landed. Sending it again returns its first result.
        outage = isOutage(error)
        if (!outage && submit !== together && !isContention(error)) throw error
        if (!outage && submit === together) submit = apart
        if (wasCancelled(error)) submit = slowly
      }
      signal?.throwIfAborted()
      if (!signal && Date.now() - since > (outage ? OUTAGE_PATIENCE_MS : LOCK_PATIENCE_MS)) {
        throw outage
          ? unavailable(REASONS[pools.trouble() ?? 'database_unreachable'])
          : unavailable('An open transaction holds what this needs.')
      }
      if (attempt > 0) await sleep(Math.min(2 ** attempt, 250) * (0.5 + Math.random()))
    }
  }

  // One stream's commits go in turn, so those behind a blocked one wait here and not in a batch.
  const lastOfStream = new Map<string, Promise<unknown>>()

  return async (commit, signal) => {
    const json = encodeCommit(commit)
    const since = Date.now()
    const start = (): Promise<CommitResult> => persist(json, since, signal)
    if (!commit.stream) return start()

    const key = JSON.stringify(commit.stream)
    const result = lastOfStream.get(key)?.then(start, start) ?? start()
    lastOfStream.set(key, result)
    try {
      return await result
    } finally {
      if (lastOfStream.get(key) === result) lastOfStream.delete(key)
    }
  }
}

function sender(sql: Sql, wakeups: Wakeups): (commits: string[]) => Promise<Answer[]> {
  return async (commits) => {
    const started = performance.now()
    const [row] = await sql<[{ answers: Answer[]; announced: string }]>`
      select * from runlore.commit_batch_quietly(${`[${commits.join(',')}]`}::text::jsonb)`
    wakeups.announce(row.announced.split('\n').filter(Boolean))
    // Cancelled while it waits for a synchronous standby, a commit reports success without it. Its
    // repetition locks the same rows, which is a write, and so waits for the standby again.
    const deadlineMs = 1000 * (sql.options.query_timeout || Infinity)
    if (performance.now() - started < deadlineMs * 0.99) return row.answers
    throw timedOut({ code: '57014' })
  }
}

function inLanes(sql: Sql, wakeups: Wakeups): (json: string) => Promise<Answer> {
  const lanes = Array.from({ length: LANES_APART }, () =>
    batched(sender(sql, wakeups), { maxItems: 1 }),
  )
  let next = 0
  return (json) => (lanes[next++ % LANES_APART] as (typeof lanes)[number])(json)
}

function timedOut(cause?: object): Error {
  return Object.assign(new Error('The commit was not confirmed in time.', { cause }), {
    code: 'QUERY_TIMEOUT',
  })
}

function inTime(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timedOut()), ANSWER_PATIENCE_MS)
    answer
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
      .catch(() => {})
  })
}
