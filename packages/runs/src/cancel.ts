import { hasEnded, Problem, type Run } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { type Ending, endingDrafts, ofRun, RUN_HANDLER } from './ending.ts'
import { progressOf } from './progress.ts'
import { findRun, getRun, readRunEvents, type RunRef } from './read.ts'

/**
 * Ends a run from outside, and takes its row from the worker that has it, which then aborts the
 * call in flight. False if the run had already ended.
 */
export async function endRun(
  log: Log,
  run: { id: string; streamId: string },
  ending: Ending,
): Promise<boolean> {
  for (;;) {
    const progress = progressOf(await readRunEvents(log, run.id))
    if (hasEnded(progress.status)) return false
    const result = await log.commit({
      stream: { id: run.streamId },
      guard: { run: { id: run.id, version: progress.version }, evenIfErased: true },
      events: ofRun(run.id, endingDrafts(progress, ending)),
      row: { eventId: run.id, handler: RUN_HANDLER },
      outcome: { status: 'done' },
    })
    if (result.status !== 'committed') continue
    // A handler does this too, in case we die here.
    await endChildren(
      log,
      run.streamId,
      progress.children.map(({ id }) => id),
    )
    if (progress.openCalls > 0) await endSomeChildrenOf(log, run.id)
    return true
  }
}

export async function endChildren(log: Log, streamId: string, ids: string[]): Promise<void> {
  for (const id of ids)
    await endRun(log, { id, streamId }, { status: 'cancelled', reason: 'parent_ended' })
}

const CHILDREN_AT_ONCE = 200

/** Of a workflow that has ended, those under way first. False if it has none left, or has been retried. */
export async function endSomeChildrenOf(log: Log, parentId: string): Promise<boolean> {
  const children = await log.sql<{ id: string; streamId: string }[]>`
    select child.id, child.stream_id from runlore.child_line line
    join runlore.runs parent on parent.id = line.parent_id and parent.finished_at is not null
    join runlore.runs child on child.id = line.event_id
    where line.parent_id = ${parentId}
    order by child.status = 'queued', not line.granted limit ${CHILDREN_AT_ONCE}`
  await Promise.all(
    children.map((child) => endRun(log, child, { status: 'cancelled', reason: 'parent_ended' })),
  )
  return children.length > 0
}

/** Cancelling twice is no error. */
export async function cancelRun(log: Log, ref: RunRef): Promise<Run> {
  await endRun(log, await findRun(log, ref), { status: 'cancelled', reason: 'requested' })
  const run = await getRun(log, ref)
  if (run.status === 'cancelled') return run
  throw new Problem('conflict', `The run has already ${run.status}, so it cannot be cancelled.`)
}

/** Cancels the runs that this one would wait for. Those scheduled for later are left alone. */
export async function interruptEarlierRuns(log: Log, runId: string): Promise<void> {
  // The active run comes last, so that its end does not start one that is about to be cancelled.
  const earlier = await log.sql<{ id: string; streamId: string }[]>`
    select other.id, other.stream_id
    from runlore.runs this
    join runlore.runs other on other.stream_id = this.stream_id
    where this.id = ${runId} and runlore.is_turn(other) and other.finished_at is null
      and other.due_at <= runlore.now()
      and (other.due_at, other.first_seq) < (this.due_at, this.first_seq)
    order by other.status <> 'queued', other.first_seq desc`
  for (const run of earlier) await endRun(log, run, { status: 'cancelled', reason: 'interrupted' })
}
