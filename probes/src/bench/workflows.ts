// Workflows: their rate beside DBOS, a large map, many sleeping runs, and how soon a signal wakes one.
import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  enqueue,
  median,
  medianOfRounds,
  rateOf,
  ROUNDS,
  timed,
  until,
  untilDrained,
} from './load.ts'
import { heading, report, type Rig, withRig } from './rig.ts'
import { besideDbos, TURN } from './tool-turn.ts'

const SLEEPERS = 100_000

/** The arguments name parts, to run only those. */
export async function main(args: string[]): Promise<void> {
  heading('Workflows')
  const parts = {
    steps: () => besideDbos({ agent: 'steps', input: 'Go' }, { rate: 4, latency: 1 }),
    map: () => withRig(largeMap),
    sleep: manySleepers,
    signal: () => withRig(signal),
  }
  for (const [name, measure] of Object.entries(parts)) {
    if (args.length === 0 || args.includes(name)) await measure()
  }
}

async function largeMap(rig: Rig): Promise<void> {
  const { api } = await rig.runlore('start')
  const map = (input: number): Promise<number> =>
    timed(async () => {
      const { id } = await api.call<{ id: string }>('POST', '/v1/runs', { agent: 'fan', input })
      for (let output = null; output !== input;) {
        ;({ output } = await api.call<{ output: number | null }>('GET', `/v1/runs/${id}?wait=60`))
      }
    })
  await map(2000)
  const small = await medianOfRounds(() => map(1000))
  const large = await medianOfRounds(() => map(10_000))
  const figure = `${(large / 1000).toFixed(1)} / ${(small / 1000).toFixed(2)} s, ${(large / small).toFixed(1)} ×`
  report('A map of 10,000 against 1,000', figure, { text: '12 ×', met: large <= 12 * small })
}

async function residentMb(pid: number): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8')
  return Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) / 1024
}

/**
 * Two databases take turns. Each has had as many workflows, which sleep in one and have ended in the
 * other, so that the size of the log and the machine's drift fall on both.
 */
async function manySleepers(): Promise<void> {
  async function prepare(rig: Rig, agent: string) {
    const { api, pid } = await rig.runlore('start')
    await enqueue(rig.sql, agent, SLEEPERS)
    await until(
      async () =>
        (await rig.sql`select from runlore.runs where status = 'queued' limit 1`).length === 0,
      1000,
    )
    await untilDrained(rig.sql)
    await rig.sql`vacuum analyze`
    await rig.sql`checkpoint`
    const rate = (): Promise<number> =>
      rateOf(
        api,
        2000,
        () => TURN,
        () => untilDrained(rig.sql),
      )
    return { pid, rate, rates: [] as number[] }
  }
  await withRig((one) =>
    withRig(async (other) => {
      const [asleep, ended] = await Promise.all([prepare(one, 'sleeper'), prepare(other, 'echo')])
      for (let round = 0; round <= 3 * ROUNDS; round++) {
        for (const side of [asleep, ended]) side.rates.push(await side.rate())
      }
      const [rate, base] = [median(asleep.rates.slice(1)), median(ended.rates.slice(1))]
      report(
        'Tool turns beside 100,000 asleep, and ended',
        `${rate.toFixed(0)} / ${base.toFixed(0)} a second`,
        {
          text: '95%',
          met: rate >= 0.95 * base,
        },
      )
      const sizes = await Promise.all([asleep, ended].map(({ pid }) => residentMb(pid)))
      report('Their workers', `${sizes.map((mb) => mb.toFixed(0)).join(' / ')} MB`)
    }),
  )
}

/** By the events' own times, and as a caller sees it until the run has ended. */
async function signal(rig: Rig): Promise<void> {
  const { api } = await rig.runlore('start')
  const start = (agent: string, wait: string): Promise<{ id: string }> =>
    api.call('POST', `/v1/runs${wait}`, { agent, input: null })
  const ended = (id: string): Promise<unknown> => api.call('GET', `/v1/runs/${id}?wait=30`)
  const [woken, fresh] = [[] as number[], [] as number[]]
  while (woken.length < 100) {
    const { id } = await start('waiter', '?wait=30')
    await sleep(30 + (woken.length % 11))
    woken.push(
      await timed(() =>
        api.call('POST', `/v1/runs/${id}/signals`, { name: 'go' }).then(() => ended(id)),
      ),
    )
    await sleep(30 + (woken.length % 11))
    fresh.push(await timed(async () => ended((await start('echo', '')).id)))
  }
  const gap = async (from: string, to: string): Promise<number> => {
    const [{ ms }] = await rig.sql<[{ ms: number }]>`
      select avg(extract(epoch from b.at - a.at) * 1000)::float8 as ms
      from runlore.events a join runlore.events b using (stream_id)
      where a.type = ${from} and b.type = ${to}`
    return ms
  }
  const [wake, begin] = [
    await gap('signal.received', 'run.resumed'),
    await gap('run.accepted', 'run.started'),
  ]
  report('A signal wakes, a new run starts', `${wake.toFixed(1)} / ${begin.toFixed(1)} ms`, {
    text: 'the same',
    met: wake <= begin,
  })
  report(
    'The same, until the result is read',
    `${median(woken).toFixed(1)} / ${median(fresh).toFixed(1)} ms`,
  )
}
