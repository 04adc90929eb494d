import { setTimeout as sleep } from 'node:timers/promises'
import { batched } from './batched.ts'
import { type Commit, type CommitResult, encodeCommit } from './commit.ts'
import type { Sql } from './connection.ts'
import { isContention, isOutage, unavailable } from './outage.ts'

/** Resolves once the commit is durable. With a signal it keeps trying until that aborts. */
export type Write = (commit: Commit, signal?: AbortSignal) => Promise<CommitResult>

type Answer = CommitResult | { status: 'busy' }

const OUTAGE_PATIENCE_MS = 10_000
const LOCK_PATIENCE_MS = 60_000
const LANES_APART = 3
/** Small batches, two at a time under load, keep Postgres and this process busy at once. */
const BATCHES = { maxItems: 50, secondFrom: 25, maxWeight: 2_000_000 }

/** Group commit: what arrives while one statement is in flight goes into the next. */
export function createWriter(sql: Sql): Write {
  async function send(commits: string[]): Promise<Answer[]> {
    const [row] = await sql<[{ answers: Answer[] }]>`
      select runlore.commit_batch(${`[${commits.join(',')}]`}::text::jsonb) as answers`
    return row.answers
  }

  const together = batched(send, { ...BATCHES, weigh: (json) => json.length })
  // The members of a failed batch, one statement each, on few enough connections to starve nothing.
  const lanes = Array.from({ length: LANES_APART }, () => batched(send, { maxItems: 1 }))
  let nextLane = 0
  const apart = (json: string): Promise<Answer> =>
    (lanes[nextLane++ % LANES_APART] ?? together)(json)

  async function persist(json: string, since: number, signal?: AbortSignal): Promise<CommitResult> {
    let submit = together
    for (let attempt = 0; ; attempt++) {
      let outage = false
      try {
        const answer = await submit(json)
        if (answer.status !== 'busy') return answer
      } catch (error) {
        // After an outage the commit may have landed. Sending it again returns its first result.
        outage = isOutage(error)
        if (!outage && submit === apart && !isContention(error)) throw error
        if (!outage) submit = apart
      }
      signal?.throwIfAborted()
      if (!signal && Date.now() - since > (outage ? OUTAGE_PATIENCE_MS : LOCK_PATIENCE_MS)) {
        throw outage ? unavailable() : unavailable('An open transaction holds what this needs.')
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
