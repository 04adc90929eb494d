// Model call, tool, model call: beside DBOS, in turns, on the same Postgres.
import { setTimeout as sleep } from 'node:timers/promises'
import { startModelServer } from '@runlore/testing'
import {
  type Api,
  median,
  medianOfRounds,
  rateOf,
  ROUNDS,
  timed,
  until,
  untilRunsEnd,
} from './load.ts'
import { heading, type Program, report, type Rig, withRig } from './rig.ts'

export const TURN = { agent: 'turn', input: 'What is the weather in Oslo?' }

interface Side {
  start(): Promise<Program>
  ended(): Promise<void>
  /** Enough to take a few seconds. */
  runs: number
  rates: number[]
  latencies: number[]
}

export async function main(): Promise<void> {
  heading('Tool turn')
  await withRig(async (rig) => {
    const { sql } = rig
    const peerEnded = (): Promise<void> =>
      until(
        async () =>
          (
            await sql`select from dbos.workflow_status where status in ('ENQUEUED', 'PENDING') limit 1`
          ).length === 0,
      )
    const ours: Side = {
      start: () => rig.runlore('start'),
      ended: () => untilRunsEnd(sql),
      runs: 4000,
      rates: [],
      latencies: [],
    }
    const peer: Side = {
      start: () => rig.peer(),
      ended: peerEnded,
      runs: 1000,
      rates: [],
      latencies: [],
    }
    // Only one is up at a time, so that neither's polling slows the other.
    for (let round = 0; round < ROUNDS; round++)
      for (const side of [ours, peer]) await measure(side)

    const [rate, peerRate] = [median(ours.rates), median(peer.rates)]
    const [ms, peerMs] = [median(ours.latencies), median(peer.latencies)]
    report('DBOS, runs a second', peerRate.toFixed(0))
    report(
      'Runlore, runs a second',
      `${rate.toFixed(0)} (${(rate / peerRate).toFixed(1)} × DBOS)`,
      { text: '3 ×', met: rate >= 3 * peerRate },
    )
    report('DBOS, idle latency', `${peerMs.toFixed(1)} ms`)
    report('Runlore, idle latency', `${ms.toFixed(1)} ms`, { text: "DBOS's", met: ms <= peerMs })
  })
  await withRig(measureWhole)
}

async function measure(side: Side): Promise<void> {
  const program = await side.start()
  await rateOf(
    program.api,
    side.runs / 2,
    () => TURN,
    () => side.ended(),
  )
  side.rates.push(
    await rateOf(
      program.api,
      side.runs,
      () => TURN,
      () => side.ended(),
    ),
  )
  side.latencies.push(await idleLatency(program.api, () => TURN))
  await program.stop()
}

async function idleLatency(api: Api, body: (index: number) => object): Promise<number> {
  const times: number[] = []
  while (times.length < 50) {
    // Uneven, so that requests meet a poll at every point of its cycle.
    await sleep(30 + (times.length % 11))
    times.push(await timed(() => api.call('POST', '/v1/runs?wait=30', body(times.length))))
  }
  return median(times)
}

/** With streaming, sessions and memory, over HTTP to a model server in the benchmark's process. */
async function measureWhole(rig: Rig): Promise<void> {
  const model = await startModelServer(({ schemaName, toolResults }) => {
    model.requests.length = 0
    if (schemaName === 'facts') return { text: '{"facts": []}' }
    if (toolResults.length > 0)
      return { text: 'It is 4 degrees and raining in Oslo, so take a coat.' }
    return { toolCalls: [{ name: 'weather', input: { city: 'Oslo' } }] }
  })
  try {
    const { api } = await rig.runlore('start', { ...model.env, RUNLORE_MODEL: 'compatible:chat' })
    const body = (index: number): object => ({
      ...TURN,
      agent: 'whole',
      userId: `user-${index % 200}`,
    })
    const drained = (): Promise<void> =>
      until(
        async () =>
          (await rig.sql`select from runlore.outbox where status in ('pending', 'running') limit 1`)
            .length === 0,
      )
    await rateOf(api, 200, body, drained)
    const rate = await medianOfRounds(() => rateOf(api, 400, body, drained))
    await untilRunsEnd(rig.sql)
    report('With streaming and memory, runs a second', rate.toFixed(0))
    report(
      'With streaming and memory, idle latency',
      `${(await idleLatency(api, body)).toFixed(1)} ms`,
    )
  } finally {
    await model.close()
  }
}
