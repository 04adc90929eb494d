import { notFound, Problem, type Run } from '@runlore/contracts'
import { newId } from '@runlore/log'
import { getRun } from '@runlore/runs'
import type { ScheduleRef, ScheduleServices } from './services.ts'
import { findRunByKey, findUnfinishedRun, keyOf, settleStart } from './start.ts'
import { changeState, HOLD_MS, readState } from './state.ts'

/** Starts a run now, even if the schedule is paused. It takes its turn with the ticks. */
export async function triggerSchedule(
  services: ScheduleServices,
  ref: ScheduleRef,
  idempotencyKey: string = newId(),
): Promise<Run> {
  const { log } = services
  const { app, name } = ref
  const key = keyOf(name, `trigger ${idempotencyKey}`)
  for (;;) {
    const state = await readState(log, ref)
    if (!state) throw notFound('schedule')
    if (state.starting) {
      await settleStart(services, state, state.starting, { isOwn: false })
      continue
    }

    // In this order, so that a repeated request does not take its own run for another's.
    const running = state.definition.ifRunning === 'skip' && (await findUnfinishedRun(log, ref))
    const earlier = await findRunByKey(log, app, key)
    if (earlier) return getRun(log, { app, id: earlier })
    if (running) {
      throw new Problem(
        'conflict',
        `The schedule's run ${running} has not ended, and its ifRunning is "skip".`,
      )
    }

    const starting = { key, since: state.now }
    const wakeAt = Math.min(state.wakeAt ?? Infinity, state.now + HOLD_MS)
    const changed = await changeState(log, state, { starting, wakeAt })
    if (!changed) continue
    const outcome = await settleStart(services, changed, starting, { isOwn: true })
    if ('refusal' in outcome) throw outcome.refusal
    return getRun(log, { app, id: outcome.runId })
  }
}
