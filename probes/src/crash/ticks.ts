import { execute, waitFor } from '@runlore/testing'
import type { Client } from './client.ts'

const PATH = '/v1/schedules/clock'
const EVERY_SECONDS = 2
const DEFINITION = {
  cron: `*/${EVERY_SECONDS} * * * * *`,
  run: { agent: 'tick', input: null },
  ifMissed: 'all',
  ifRunning: 'allow',
}

/** Defines a schedule that ticks all the time and makes up for what it misses. */
export async function startTicks(client: Client): Promise<void> {
  await client.put(PATH, DEFINITION)
}

/**
 * Once the schedule has caught up, it must have as many runs as there have been ticks. One statement
 * counts both, so a tick that starts late is in both or in neither. It then stops the schedule, and
 * gives that number.
 */
export async function checkTicks(client: Client, databaseUrl: string): Promise<number> {
  const tickAt = (time: string): string => `floor(extract(epoch from ${time}) / ${EVERY_SECONDS})`
  const counts = `
    select (${tickAt('seen_until')} - ${tickAt('defined_at')})::integer as ticks,
      (select count(*) from runlore.runs where schedule = 'clock')::integer as runs
    from runlore.schedules
    where name = 'clock' and seen_until >= '${new Date().toISOString()}'
      and pending = '{}' and starting is null`
  const { ticks, runs } = await waitFor(async () => (await execute(databaseUrl, counts))[0], {
    what: 'the schedule to catch up',
    timeoutMs: 120_000,
  })
  await client.put(PATH, { ...DEFINITION, paused: true })
  if (runs !== ticks) throw new Error(`${ticks} ticks have started ${runs} runs.`)
  return Number(ticks)
}
