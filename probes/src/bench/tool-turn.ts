// Model call, tool, model call: beside DBOS, in turns, on the same Postgres.
import { idleLatency, median, rateOf, ROUNDS, untilPeerEnds, untilRunsEnd } from './load.ts'
import { heading, type Program, report, withRig } from './rig.ts'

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
  await besideDbos(TURN, { rate: 4.5, latency: 0.5 })
}

/** The peer does the same work for the same body. The targets are multiples of its figures. */
export async function besideDbos(
  body: object,
  target: { rate: number; latency: number },
): Promise<void> {
  await withRig(async (rig) => {
    const { sql } = rig
    const ours: Side = {
      start: () => rig.runlore('start'),
      ended: () => untilRunsEnd(sql),
      runs: 4000,
      rates: [],
      latencies: [],
    }
    const peer: Side = {
      start: () => rig.peer(),
      ended: () => untilPeerEnds(sql),
      runs: 1000,
      rates: [],
      latencies: [],
    }
    // Only one is up at a time, so that neither's polling slows the other.
    for (let round = 0; round < ROUNDS; round++)
      for (const side of [ours, peer]) await measure(side, body)

    const [rate, peerRate] = [median(ours.rates), median(peer.rates)]
    const [ms, peerMs] = [median(ours.latencies), median(peer.latencies)]
    report('DBOS, runs a second', peerRate.toFixed(0))
    report(
      'Runlore, runs a second',
      `${rate.toFixed(0)} (${(rate / peerRate).toFixed(1)} × DBOS)`,
      { text: `${target.rate} ×`, met: rate >= target.rate * peerRate },
    )
    report('DBOS, idle latency', `${peerMs.toFixed(1)} ms`)
    report('Runlore, idle latency', `${ms.toFixed(1)} ms`, {
      text: `${target.latency} ×`,
      met: ms <= target.latency * peerMs,
    })
  })
}

async function measure(side: Side, body: object): Promise<void> {
  const program = await side.start()
  await rateOf(
    program.api,
    side.runs / 2,
    () => body,
    () => side.ended(),
  )
  side.rates.push(
    await rateOf(
      program.api,
      side.runs,
      () => body,
      () => side.ended(),
    ),
  )
  side.latencies.push(await idleLatency(program.api, () => body))
  await program.stop()
}
