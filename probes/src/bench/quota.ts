// What a provider sees of a backlog on three workers: under a quota, and after it has said 429.
import { setTimeout as sleep } from 'node:timers/promises'
import { type Reply, startModelServer } from '@runlore/testing'
import { enqueue, untilRunsEnd } from './load.ts'
import { REQUESTS_PER_MINUTE } from './models.ts'
import { heading, report, withRig } from './rig.ts'

const RUNS = 2000
const WORKERS = 3
const SLOTS = 50
const MODEL_MS = 200
const REST_MS = 30_000

export async function main(): Promise<void> {
  heading(`${RUNS} runs on ${WORKERS} workers, with ${REQUESTS_PER_MINUTE} requests a minute`)
  const paced = await arrivalsOf('limited', () => ({ text: 'Hi.' }))
  const most = mostWithin(paced, 60_000)
  const used = ((paced.length - 1) * 60_000) / (paced.at(-1) ?? 0) / REQUESTS_PER_MINUTE
  report('The most in any minute', String(most), {
    text: String(REQUESTS_PER_MINUTE),
    met: most <= REQUESTS_PER_MINUTE,
  })
  report('The most in any second', String(mostWithin(paced, 1000)))
  report('Of the quota', `${(used * 100).toFixed(1)}%`, { text: '90%', met: used >= 0.9 })

  heading('The same runs with no quota, and a 429 that asks for 30 s')
  const arrivals = await arrivalsOf('remote', (at) => {
    const headers = { 'retry-after': String(Math.ceil((REST_MS - at) / 1000)) }
    return at < REST_MS ? { status: 429, message: 'Slow down.', headers } : { text: 'Hi.' }
  })
  const refused = arrivals.filter((at) => at < REST_MS).length
  const [back = 0] = arrivals.slice(refused)
  report('Requests in those 30 s', String(refused), {
    text: `the ${WORKERS * SLOTS} slots`,
    met: refused <= WORKERS * SLOTS,
  })
  const inFirstSecond = arrivals.slice(refused).filter((at) => at < back + 1000).length
  report('In the first second afterwards', String(inFirstSecond))
  report('All served after', `${(((arrivals.at(-1) ?? 0) - REST_MS) / 1000).toFixed(1)} s more`)
}

/** When each request arrived, in milliseconds from the first. */
async function arrivalsOf(agent: string, reply: (at: number) => Reply): Promise<number[]> {
  const arrivals: number[] = []
  let first: number | undefined
  const model = await startModelServer(async () => {
    model.requests.length = 0
    const at = performance.now() - (first ??= performance.now())
    arrivals.push(at)
    await sleep(MODEL_MS)
    return reply(at)
  })
  try {
    await withRig(async (rig) => {
      const env = { ...model.env, RUNLORE_CONCURRENCY: String(SLOTS) }
      await Promise.all(Array.from({ length: WORKERS }, () => rig.runlore('worker', env)))
      await enqueue(rig.sql, agent, RUNS)
      await untilRunsEnd(rig.sql)
    })
    return arrivals
  } finally {
    await model.close()
  }
}

function mostWithin(times: number[], ms: number): number {
  return Math.max(...times.map((from) => times.filter((at) => at >= from && at < from + ms).length))
}
