import { readCalendar } from './calendar.ts'
import type { ScheduleRef, ScheduleServices } from './services.ts'
import { findUnfinishedRun, keyOf, settleStart } from './start.ts'
import { changeState, HOLD_MS, readState, type State, toTime } from './state.ts'
import { MAX_PENDING, ticksToStart } from './ticks-to-start.ts'

const RETRY_MS = 5000
/** How often a pending tick asks whether the run before it has ended. */
const TURN_MS = 1000

/**
 * Starts the ticks that are due, and notes when to look again. Any number of processes may do this
 * at once: one whose state is out of date changes nothing, and reads it again.
 */
export async function startDueTicks(
  services: ScheduleServices,
  ref: ScheduleRef,
  signal: AbortSignal,
): Promise<void> {
  const { log } = services
  for (;;) {
    const state = await readState(log, ref)
    if (!state) return
    if (signal.aborted) {
      // Another worker need not wait for this one's claim to run out.
      await changeState(log, state, { wakeAt: state.now })
      return
    }
    if (state.starting) await settleStart(services, state, state.starting, { isOwn: false })
    else if ((await look(services, state)) === 'resting') return
  }
}

async function look(services: ScheduleServices, state: State): Promise<'resting' | 'again'> {
  const { log } = services
  const { app, name, definition, now } = state
  if (definition.paused) {
    return (await changeState(log, state, { wakeAt: null })) ? 'resting' : 'again'
  }

  const calendar = readCalendar(definition)
  // Without `all`, it is enough to see whether the oldest of the last few has been missed.
  const limit = definition.ifMissed === 'all' ? MAX_PENDING : 10
  const due = calendar.between(state.seenUntil, now, limit)
  const isRunning = definition.ifRunning === 'skip' && Boolean(await findUnfinishedRun(log, state))
  const pending = ticksToStart(definition, { now, pending: state.pending, due, isRunning })
  const seenUntil = Math.max(state.seenUntil, now)

  const [tick] = pending
  const retryAt = state.error ? Date.parse(state.error.at) + RETRY_MS : now
  const mayStartAt = isRunning ? now + TURN_MS : tick === state.pending[0] ? retryAt : now
  const starting =
    tick !== undefined && mayStartAt <= now
      ? { key: keyOf(name, toTime(tick)), tick, since: now }
      : null
  const times = [...calendar.after(seenUntil, 1), ...(tick === undefined ? [] : [mayStartAt])]
  const wakeAt = starting ? now + HOLD_MS : times.length > 0 ? Math.min(...times) : null

  const changed = await changeState(log, state, { seenUntil, pending, starting, wakeAt })
  if (!changed) return 'again'
  if (pending.length < state.pending.length + due.length) {
    const reason = isRunning ? 'running' : 'missed'
    log.logger.info({ app, schedule: name, reason }, 'a schedule has skipped ticks')
  }
  if (!starting) return 'resting'
  await settleStart(services, changed, starting, { isOwn: true })
  return 'again'
}
