import type { Page, Run } from '@runlore/contracts'
import { waitFor } from '@runlore/testing'
import type { Client } from './client.ts'

const PATH = '/v1/schedules/clock'
const EVERY_MS = 2000
const DEFINITION = {
  cron: '*/2 * * * * *',
  run: { agent: 'tick', input: null },
  ifMissed: 'all',
  ifRunning: 'allow',
}

interface Shown {
  updatedAt: string
  pendingTicks: number
}

/** Defines a schedule that ticks all the time and makes up for what it misses. Gives its start. */
export async function startTicks(client: Client): Promise<number> {
  return Date.parse((await client.put<Shown>(PATH, DEFINITION)).updatedAt)
}

/**
 * Once the schedule has caught up, a run is accepted just after its tick. By that run, there must be
 * as many as there have been ticks. It then stops the schedule, and gives that number.
 */
export async function checkTicks(client: Client, since: number): Promise<number> {
  const from = new Date().toISOString()
  const list = (query: string): Promise<Page<Run>> => client.get(`/v1/runs?schedule=clock&${query}`)
  const last = await waitFor(
    async () => {
      const [latest, before] = (await list(`since=${from}&limit=2`)).data.map(({ createdAt }) =>
        Date.parse(createdAt),
      )
      const isSteady = latest && before && latest - before > EVERY_MS / 2
      return isSteady && (await client.get<Shown>(PATH)).pendingTicks === 0 ? latest : undefined
    },
    { what: 'the schedule to catch up', timeoutMs: 120_000 },
  )
  await client.put(PATH, { ...DEFINITION, paused: true })

  let runs = 0
  for (let cursor: string | null = ''; cursor !== null;) {
    const until = new Date(last + 1).toISOString()
    const page = await list(`until=${until}&limit=1000${cursor && `&cursor=${cursor}`}`)
    runs += page.data.length
    cursor = page.nextCursor
  }
  const ticks = Math.floor(last / EVERY_MS) - Math.floor(since / EVERY_MS)
  if (runs !== ticks) throw new Error(`${ticks} ticks have started ${runs} runs.`)
  return ticks
}
