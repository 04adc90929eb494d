// The tool turn as users have it: streamed over HTTP, with sessions and memory. Beside DBOS, in turns.
import { startChatServer } from './chat-server.ts'
import {
  type Api,
  median,
  rateOf,
  repeat,
  ROUNDS,
  timed,
  untilDrained,
  untilPeerEnds,
  untilRunsEnd,
} from './load.ts'
import { type Costs, metered } from './meter.ts'
import { heading, type Program, report, type Rig, withRig } from './rig.ts'
import { TURN } from './tool-turn.ts'

const RUNS = 1000
const READERS = 100

export const wholeTurn = (index: number): object => ({
  ...TURN,
  agent: 'whole',
  userId: `user-${index % 200}`,
})

interface Speed {
  rate: number
  firstWordsMs: number
}
type Load = (api: Api, runs: number, ended: () => Promise<void>) => Promise<Speed>
type Figures = Speed & Costs

const burst: Load = async (api, runs, ended) => ({
  rate: await rateOf(api, runs, wholeTurn, ended),
  firstWordsMs: Number.NaN,
})

/** Each client starts a run, reads its stream to the end, and starts the next. */
const withReaders: Load = async (api, runs, ended) => {
  const waits: number[] = []
  const ms = await timed(async () => {
    await repeat(runs, READERS, async (index) => {
      const asked = performance.now()
      const { id } = await api.call<{ id: string }>('POST', '/v1/runs', wholeTurn(index))
      waits.push((await api.follow(id)) - asked)
    })
    await ended()
  })
  return { rate: (runs * 1000) / ms, firstWordsMs: median(waits) }
}

const PARTS = {
  burst: { title: 'as a burst', load: burst, chunkMs: 0, times: 3 },
  readers: { title: 'with a reader on each run', load: withReaders, chunkMs: 20, times: 2.7 },
}
type Part = (typeof PARTS)[keyof typeof PARTS]

export async function main([only]: string[]): Promise<void> {
  for (const [name, part] of Object.entries(PARTS)) {
    if (only !== undefined && only !== name) continue
    heading(`Whole turn, ${part.title}`)
    const [ours, peer] = await withRig((rig) => measureBoth(rig, part), { countStatements: true })
    const times = ours.rate / peer.rate
    report('DBOS, runs a second', peer.rate.toFixed(0))
    report('Runlore, runs a second', `${ours.rate.toFixed(0)} (${times.toFixed(2)} × DBOS)`, {
      text: `${part.times} ×`,
      met: times >= part.times,
    })
    const both = (figure: keyof Figures, unit = 1): string =>
      `${(ours[figure] / unit).toFixed(1)}, and DBOS ${(peer[figure] / unit).toFixed(1)}`
    const fewStatements = { text: '5', met: ours.statements <= 5 }
    report('Statements a run', both('statements'), name === 'burst' ? fewStatements : undefined)
    if (name === 'readers') {
      report('First words, ms', both('firstWordsMs'), {
        text: "DBOS's",
        met: ours.firstWordsMs <= peer.firstWordsMs,
      })
    }
    report('CPU in Node, ms a run', both('nodeMs'))
    report('CPU in Postgres, ms a run', both('postgresMs'))
    report('WAL, KB a run', both('walBytes', 1000))
  }
}

async function measureBoth(rig: Rig, { load, chunkMs }: Part): Promise<[Figures, Figures]> {
  const { sql } = rig
  const model = await startChatServer(chunkMs)
  const { env } = model
  async function measure(program: Program, ended: () => Promise<void>): Promise<Figures> {
    await load(program.api, RUNS / 2, ended)
    const { result, ...costs } = await metered(sql, { programs: [program], runs: RUNS }, () =>
      load(program.api, RUNS, ended),
    )
    await program.stop()
    return { ...result, ...costs }
  }
  const [ours, peer]: [Figures[], Figures[]] = [[], []]
  try {
    // Only one is up at a time, so that neither's polling slows the other.
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await measure(await rig.runlore('start', env), () => untilDrained(sql)))
      peer.push(await measure(await rig.peer(env), () => untilPeerEnds(sql)))
    }
    await untilRunsEnd(sql)
    return [mediansOf(ours), mediansOf(peer)]
  } finally {
    model.close()
  }
}

function mediansOf(rounds: Figures[]): Figures {
  const names = Object.keys(rounds[0] ?? {}) as (keyof Figures)[]
  const medians = names.map((name) => [name, median(rounds.map((round) => round[name]))])
  return Object.fromEntries(medians) as Figures
}
