import { type ClientToolResult, hasEnded, notFound, Problem, type Run } from '@runlore/contracts'
import { type Draft, draft, keyReused, type Log } from '@runlore/log'
import { ofRun } from './ending.ts'
import { type Progress, progressOf } from './progress.ts'
import { findRun, getRun, readRunEvents, type RunRef } from './read.ts'
import { resultDrafts, type ResultLimits } from './results.ts'
import { waitOf } from './waits.ts'

export interface Repeatable {
  key: string | undefined
  request: unknown
}

/**
 * Gives a run something that it waits for, and wakes it. The run's version is the guard, so of two
 * answers to the same question the second finds it answered.
 */
export async function answerRun(
  log: Log,
  ref: RunRef,
  { key, request }: Repeatable,
  answer: (progress: Progress) => Draft[],
): Promise<void> {
  const { id, streamId } = await findRun(log, ref)
  const idempotency = key === undefined ? undefined : { app: ref.app, key, request }
  for (;;) {
    const progress = progressOf(await readRunEvents(log, id))
    const earlier = idempotency && (await log.commit({ idempotency }))
    if (earlier?.status === 'refused') throw keyReused()
    if (earlier?.id) return

    const drafts = answer(progress)
    const isParked = waitOf(progress)?.wokenBy === 'answer'
    const result = await log.commit({
      stream: { id: streamId },
      guard: { run: { id, version: progress.version } },
      events: ofRun(id, isParked ? [...drafts, draft('run.woken', {}, null)] : drafts),
      idempotency,
    })
    if (result.status === 'committed') return
    if (result.reason === 'key_reused') throw keyReused()
    if (result.reason === 'erased') throw notFound('run')
  }
}

export async function giveToolResult(
  log: Log,
  ref: RunRef,
  result: ClientToolResult,
  { key, limits }: { key?: string | undefined; limits: ResultLimits },
): Promise<Run> {
  await answerRun(log, ref, { key, request: [ref.id, result] }, (progress) => {
    const call = progress.calls.find(({ id }) => id === result.toolCallId)
    if (call?.state !== 'withClient') {
      const why = hasEnded(progress.status)
        ? 'The run has ended.'
        : 'The run does not wait for a result with this toolCallId.'
      throw new Problem('conflict', why)
    }
    const given = { output: result.output, errorCode: result.isError ? 'tool_failed' : undefined }
    return resultDrafts(call, given, limits, { known: call.known })
  })
  return getRun(log, ref)
}
