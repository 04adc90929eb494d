import { Problem, type Run } from '@runlore/contracts'
import { draft, keyReused, type Log } from '@runlore/log'
import { ofRun, RUN_HANDLER } from './ending.ts'
import { findRun, getRun, type RunRef } from './read.ts'

/** Continues a failed run from its last finished step, with a fresh timeout and definition. */
export async function retryRun(log: Log, ref: RunRef, key?: string): Promise<Run> {
  const { app } = ref
  const idempotency = key === undefined ? undefined : { app, key, request: ['retry', ref.id] }
  const earlier = idempotency && (await log.commit({ idempotency }))
  if (earlier?.status === 'refused') throw keyReused()
  if (earlier?.id) return getRun(log, ref)

  for (;;) {
    const { id, status, streamId, lastSeq, parentRunId } = await findRun(log, ref)
    if (await isOfEval(log, id)) {
      throw new Problem('conflict', "An eval's fork cannot be retried. Run the eval again.")
    }
    if (parentRunId)
      throw new Problem('conflict', 'A child run cannot be retried apart from its parent.')
    if (status !== 'failed') {
      throw new Problem('conflict', `Only a failed run can be retried, and this one is ${status}.`)
    }
    const result = await log.commit({
      stream: { id: streamId },
      guard: { run: { id, version: lastSeq }, latestInSession: true, sources: [id] },
      events: ofRun(id, [draft('run.retried', {}, null)]),
      row: { eventId: id, handler: RUN_HANDLER },
      outcome: { status: 'pending', delayMs: 0, progress: true },
      idempotency,
    })
    if (result.status === 'committed') return getRun(log, ref)
    if (result.reason === 'key_reused') throw keyReused()
    if (result.reason === 'overtaken') {
      throw new Problem(
        'conflict',
        'A later run of this session has started. Send a new run instead.',
      )
    }
    if (result.reason !== 'stale') throw new Problem('conflict', "The run's input has been erased.")
  }
}

/** Only the eval's own process has the config to execute it. */
async function isOfEval({ sql }: Log, id: string): Promise<boolean> {
  return (await sql`select from runlore.runs where id = ${id} and eval_id is not null`).length > 0
}

/** False, rather than a problem, if the run cannot be retried. */
export async function tryRetry(log: Log, ref: RunRef): Promise<boolean> {
  try {
    await retryRun(log, ref)
    return true
  } catch (error) {
    if (error instanceof Problem && ['conflict', 'not_found'].includes(error.code)) return false
    throw error
  }
}
