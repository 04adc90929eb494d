import type { ScheduleDefinition } from '@runlore/contracts'

/** The most ticks that a schedule makes up for. */
export const MAX_PENDING = 1000
/** A tick that is later than this has been missed. */
const MISSED_MS = 30_000
/** So has one that is later than this, once the tick after it is due too. */
const OVERTAKEN_MS = 5000

export interface Situation {
  now: number
  /** Ticks that an earlier look has kept, and that have not started. */
  pending: number[]
  /** Ticks that have come due since. */
  due: number[]
  /** Whether a run of the schedule is unfinished. */
  isRunning: boolean
}

/** The ticks that are to get a run, oldest first. The others are dropped. */
export function ticksToStart(
  { ifMissed, ifRunning }: Pick<ScheduleDefinition, 'ifMissed' | 'ifRunning'>,
  { now, pending, due, isRunning }: Situation,
): number[] {
  const isHeldUp = ifRunning === 'skip' && isRunning
  if (ifMissed === 'all') {
    // Missed ticks wait for their turn. Were the others to wait too, a schedule whose runs take
    // longer than its interval would never catch up.
    const isSkipped = isHeldUp && inTime(due, now).length === due.length
    return [...pending, ...(isSkipped ? [] : due)].slice(-MAX_PENDING)
  }

  if (isHeldUp) return []
  const ticks = [...pending, ...due]
  const timely = inTime(ticks, now)
  const kept = ifMissed === 'latest' && timely.length === 0 ? ticks.slice(-1) : timely
  return ifRunning === 'skip' ? kept.slice(-1) : kept
}

/** Those that have not been missed. After downtime that is the last one at most. */
function inTime(ticks: number[], now: number): number[] {
  if (ticks.every((tick) => now - tick <= OVERTAKEN_MS)) return ticks
  return ticks.slice(-1).filter((tick) => now - tick <= MISSED_MS)
}
