// One run of many steps with 20 KB results, beside one of a tenth as many.
import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  type ModelRequest,
  type Reply,
  startModelServer,
  startPostgresProxy,
} from '@runlore/testing'
import { until } from './load.ts'
import { heading, report, type Rig, withRig } from './rig.ts'

const SHORT = 50
const LONG = 500
const MOST_TIMES = 15
/** Spans are made a moment after their events, and belong to the run's cost. */
const SPANS_MS = 1000

interface Cost {
  cpuMs: number
  bytes: number
}

export async function main(): Promise<void> {
  heading('A long run')
  await withRig(measure)
}

/** The input is the number of pages to fetch. */
function nextStep({ system, messages }: ModelRequest): Reply {
  if (system.startsWith('Summarise')) return { text: 'The pages so far have been read.' }
  const last = messages.findLast((message) => message.toolCalls)?.toolCalls?.[0]
  const page = ((last?.input as { page: number } | undefined)?.page ?? 0) + 1
  if (page > parseInt(messages[0]?.text ?? '')) return { text: 'Done.' }
  return { toolCalls: [{ name: 'page', input: { page } }] }
}

async function measure(rig: Rig): Promise<void> {
  let largest = 0
  const model = await startModelServer((request) => {
    model.requests.length = 0
    largest = Math.max(largest, Number(request.headers['content-length']))
    return nextStep(request)
  })
  const proxy = await startPostgresProxy(rig.url)
  try {
    const runlore = await rig.runlore('start', { ...model.env, DATABASE_URL: proxy.url })
    async function costOf(steps: number): Promise<Cost> {
      const before = { cpuMs: await cpuMsOf(runlore.pid), bytes: proxy.bytesRead }
      const body = { agent: 'long', userId: 'ada', input: String(steps) }
      const { id } = (await runlore.api.call('POST', '/v1/runs', body)) as { id: string }
      const ended = (): Promise<{ status: string }[]> =>
        rig.sql`select status from runlore.runs where id = ${id} and finished_at is not null`
      await until(async () => (await ended()).length > 0)
      if ((await ended())[0]?.status !== 'succeeded') throw new Error(`The run ${id} failed.`)
      await sleep(SPANS_MS)
      const cpuMs = (await cpuMsOf(runlore.pid)) - before.cpuMs
      return { cpuMs, bytes: proxy.bytesRead - before.bytes }
    }

    await costOf(2 * SHORT)
    const rounds: [Cost, Cost][] = []
    for (let round = 0; round < 3; round++) rounds.push([await costOf(SHORT), await costOf(LONG)])
    compare('CPU', rounds, ({ cpuMs }) => cpuMs, 'ms')
    compare('Read from Postgres', rounds, ({ bytes }) => bytes / 1000, 'kB')
    report('The largest request', `${(largest / 1000).toFixed(0)} kB`)
    await runlore.stop()
  } finally {
    await Promise.all([model.close(), proxy.close()])
  }
}

function compare(name: string, rounds: Cost[][], of: (cost: Cost) => number, unit: string): void {
  const [short = 0, long = 0] = [0, 1].map(
    (side) => rounds.map((round) => of(round[side] as Cost)).sort((a, b) => a - b)[1],
  )
  report(
    `${name}, ${SHORT} and ${LONG} steps`,
    `${short.toFixed(0)}, ${long.toFixed(0)} ${unit}: ${(long / short).toFixed(1)} times`,
    { text: `${MOST_TIMES} times`, met: long <= MOST_TIMES * short },
  )
}

/** User and system time, which Linux counts in hundredths of a second. */
async function cpuMsOf(pid: number): Promise<number> {
  const fields = (await readFile(`/proc/${pid}/stat`, 'utf8')).split(') ')[1]?.split(' ') ?? []
  return (Number(fields[11]) + Number(fields[12])) * 10
}
