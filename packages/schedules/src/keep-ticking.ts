import { createChores } from '@runlore/log'
import { followConfig } from './config.ts'
import type { ScheduleRef, ScheduleServices } from './services.ts'
import { followDefinitions, HOLD_MS } from './state.ts'
import { startDueTicks } from './tick.ts'

const POLL_MS = 1000
/** How often definitions are compared with the schedules. With none, nothing else is done. */
const FOLLOW_MS = 5000
/** So that a schedule whose session is locked, say, holds up no other. */
const AT_ONCE = 32

/** Every worker that executes runs does this until it drains. */
export async function keepTicking(
  services: ScheduleServices,
  workerId: string,
  signal: AbortSignal,
): Promise<void> {
  const { log } = services
  const doChore = createChores(log.logger)
  const changes = log.wakeups.watch('schedules', 'changed')
  const inHand = new Map<string, Promise<void>>()
  let followedAt = -Infinity

  while (!signal.aborted) {
    let napMs = POLL_MS
    if (performance.now() - followedAt >= FOLLOW_MS) {
      followedAt = performance.now()
      await doChore("following schedules' definitions", async () => {
        await followConfig(services, workerId)
        await followDefinitions(log)
      })
    }
    await doChore('looking for due schedules', async () => {
      const { claimed, nextInMs } = await claim(services, AT_ONCE - inHand.size)
      for (const ref of claimed) {
        const id = `${ref.app}/${ref.name}`
        if (inHand.has(id)) continue
        const work = doChore(`the schedule ${id}`, () => startDueTicks(services, ref, signal))
        inHand.set(
          id,
          work.then(() => void inHand.delete(id)),
        )
      }
      // One that is due and was not claimed is being claimed by another, or waits for room here.
      napMs = nextInMs === null ? FOLLOW_MS : Math.max(Math.min(nextInMs, POLL_MS), 50)
    })
    await changes.changed(napMs, signal)
  }
  changes.stop()
  await Promise.all(inHand.values())
}

interface Claim {
  claimed: ScheduleRef[]
  /** Until the next one is due, as it was before this claim. Null if none will be. */
  nextInMs: number | null
}

/** A claim only spares the other workers the same work. A config's schedule is left to its own. */
async function claim({ log: { sql }, schedules }: ScheduleServices, limit: number): Promise<Claim> {
  const ours = sql`runlore.scope_of(app) = ''
    and (config is null or name = any (${Object.keys(schedules)}::text[]))`
  const [result] = await sql<[Claim]>`
    with claimed as (
      update runlore.schedules set wake_at = runlore.now() + ${HOLD_MS}::integer * interval '1 ms'
      where (app, name) in (
        select app, name from runlore.schedules where wake_at <= runlore.now() and ${ours}
        order by wake_at limit ${limit} for update skip locked)
      returning app, name
    )
    select (select coalesce(json_agg(claimed), '[]') from claimed) as claimed, (
      select (extract(epoch from wake_at - runlore.now()) * 1000)::float8 from runlore.schedules
      where wake_at is not null and ${ours} order by wake_at limit 1
    ) as next_in_ms`
  return result
}
