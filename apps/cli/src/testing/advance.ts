import type { Sql } from '@runlore/log'
import type { Runtime } from '../runtime.ts'
import type { Clock } from './clock.ts'
import { createCatchUp, settle } from './settle.ts'

const FIRST_LOOK_MS = 1000

/** Times are the database's, in milliseconds. */
interface Agenda {
  now: number
  /** The next sleep, expiry, retry or `runAt`. */
  timer: number | null
  /** The next time in a schedule's calendar. */
  tick: number | null
  /** Whether something waits its turn, which no time is set for: a tick, or a call under a quota. */
  isQueueing: boolean
  /** It differs once anything has happened. */
  events: number
}

/** Moves the clock from each thing that falls due to the next, so that each happens at its time. */
export function createAdvance(runtime: Runtime, clock: Clock): (seconds: number) => Promise<void> {
  const { sql } = runtime.database.log
  const catchUp = createCatchUp(runtime)
  // Work takes real time, so the second of two sleeps begins a moment after the first has ended.
  // Timers are held against the moves alone, or advancing by their sum would leave one asleep.
  let unspentMs = 0

  async function move(ms: number): Promise<void> {
    unspentMs -= Math.max(ms, 0)
    await clock.moveBy(Math.max(ms, 0))
    await catchUp()
    await settle(runtime)
  }

  return async (seconds) => {
    await settle(runtime)
    let agenda = await readAgenda(sql)
    const end = agenda.now + seconds * 1000
    unspentMs += seconds * 1000
    let hasArrived = false
    for (let lookMs = FIRST_LOOK_MS; ;) {
      const { now, timer, tick, isQueueing, events } = agenda
      const next = Math.min(
        timer !== null && timer - now <= unspentMs ? timer : Infinity,
        tick !== null && tick <= end ? tick : Infinity,
        isQueueing && now + lookMs <= end ? now + lookMs : Infinity,
        hasArrived ? Infinity : end,
      )
      if (next === Infinity) break
      hasArrived ||= next === end
      await move(next - now)
      agenda = await readAgenda(sql)
      lookMs = agenda.events === events ? lookMs * 2 : FIRST_LOOK_MS
    }
    // What is left is owed only to waits that are under way. A later one would end early by it.
    if (agenda.timer === null) unspentMs = 0
  }
}

async function readAgenda(sql: Sql): Promise<Agenda> {
  const [agenda] = await sql<[Agenda]>`
    select (extract(epoch from runlore.now()) * 1000)::float8 as now,
      (select ceil(extract(epoch from min(case status when 'pending' then run_at else wake_at end)) * 1000)
       from runlore.outbox where status in ('pending', 'parked'))::float8 as timer,
      (select ceil(extract(epoch from min(wake_at)) * 1000)
       from runlore.schedules where pending = '{}')::float8 as tick,
      exists (select from runlore.schedules where pending <> '{}')
        or exists (select from runlore.model_line) as is_queueing,
      (select count(*) from runlore.events) as events`
  return agenda
}
