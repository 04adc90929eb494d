import { notFound, Problem, type Run, type Signal } from '@runlore/contracts'
import { draft, keyReused, type Log } from '@runlore/log'
import { ofRun } from './ending.ts'
import { findRun, getRun, type RunRef } from './read.ts'

/** The run keeps it until a waitFor of its name takes it. signal_run does the same in SQL. */
export async function sendSignal(
  log: Log,
  ref: RunRef,
  signal: Signal,
  key?: string,
): Promise<Run> {
  const { id, app, streamId } = await findRun(log, ref)
  const result = await log.commit({
    stream: { id: streamId },
    guard: { takesSignals: id, sources: [id] },
    events: ofRun(id, [draft('signal.received', {}, signal)]),
    idempotency: key === undefined ? undefined : { app, key, request: ['signal', id, signal] },
  })
  if (result.status === 'committed') return getRun(log, ref)
  if (result.reason === 'key_reused') throw keyReused()
  if (result.reason === 'erased') throw notFound('run')
  if (result.reason !== 'not_workflow') throw new Problem('conflict', 'The run has ended.')
  throw new Problem(
    'conflict',
    'Only the run of a workflow takes signals. To tell an agent something, use ifBusy "steer".',
  )
}
