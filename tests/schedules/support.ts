import type { RunloreConfig } from '@runlore/cli'
import type { Run } from '@runlore/contracts'
import { waitFor } from '@runlore/testing'
import { script } from '../support/script.ts'
import { startWorld, type World, type WorldOptions } from '../support/world.ts'

export const hourly = { cron: '0 * * * *', run: { agent: 'assistant', input: 'Report' } }

/** A world whose clock says 00:30 on the first of January 2040. */
export async function startAtHalfPast(config: RunloreConfig = {}, options: WorldOptions = {}) {
  const world = await startWorld(config, options)

  /** To a time of that day, or to a whole date and time. */
  async function setClock(time: string) {
    const [{ now }] = await world.sql<[{ now: string }]>`select runlore.now()`
    const target = Date.parse(time.includes('T') ? time : `2040-01-01T${time}Z`)
    await world.advanceClock((target - Date.parse(now)) / 1000)
  }

  /** Waits until no schedule has anything to do before its next tick. */
  const rested = () =>
    waitFor(async () => {
      const busy = await world.sql`
        select from runlore.schedules
        where wake_at < runlore.now() + interval '7 s' or starting is not null`
      return busy.length === 0
    })

  /** Oldest first. */
  const runsOf = async (name: string): Promise<Run[]> =>
    (await world.get(`/v1/runs?schedule=${name}&limit=1000`)).data.reverse()

  await setClock('00:30')
  return {
    ...world,
    setClock,
    rested,
    runsOf,
    put: (name: string, fields: object = {}) =>
      world.ok('PUT', `/v1/schedules/${name}`, { ...hourly, ...fields }),
    /** Moves the clock, and gives the number of each schedule's runs once the workers have acted. */
    async countsAt(time: string, ...names: string[]) {
      await setClock(time)
      await rested()
      return Promise.all(names.map(async (name) => (await runsOf(name)).length))
    },
  }
}

/** Runs stay unfinished until the returned function is called. */
export function holdRuns(world: Pick<World, 'model'>) {
  const held = Promise.withResolvers<void>()
  script(world, () => held.promise.then(() => ({ text: 'Done.' })))
  return held.resolve
}
