// The whole turn as it is deployed: with a database some way off, in a fleet, and what it leaves on disk.
import { startChatServer } from './chat-server.ts'
import { farDatabase } from './far-database.ts'
import {
  type Api,
  idleLatency,
  medianOfRounds,
  rateOf,
  untilDrained,
  untilRunsEnd,
} from './load.ts'
import { metered, storedBytes } from './meter.ts'
import { heading, report, type Rig, withRig } from './rig.ts'
import { words } from './search.ts'
import { wholeTurn } from './whole-turn.ts'

type Env = Record<string, string>

const RUNS = 1000
const FEW = 50
/** So long that the count is not lost in the noise. */
const COUNTING_MS = 50

async function speedOf({ sql }: Rig, api: Api): Promise<string> {
  const drained = (): Promise<void> => untilDrained(sql)
  await rateOf(api, RUNS / 2, wholeTurn, drained)
  const rate = await medianOfRounds(() => rateOf(api, RUNS, wholeTurn, drained))
  return `${rate.toFixed(0)} a second, idle ${(await idleLatency(api, wholeTurn, drained)).toFixed(1)} ms`
}

async function distance(rig: Rig, env: Env): Promise<void> {
  async function at<T>(ms: number, measure: (api: Api) => Promise<T>): Promise<T> {
    const database = await farDatabase(rig.url, ms)
    const program = await rig.runlore('start', { ...env, DATABASE_URL: database.url })
    return measure(program.api).finally(() => program.stop().then(() => database.close()))
  }
  for (const ms of [0, 5])
    report(`${ms} ms to the database`, await at(ms, (api) => speedOf(rig, api)))
  const idle = (ms: number): Promise<number> =>
    at(ms, (api) => idleLatency(api, wholeTurn, () => untilDrained(rig.sql)))
  const trips = ((await idle(COUNTING_MS)) - (await idle(0))) / COUNTING_MS
  report('Round trips in sequence', trips.toFixed(1), { text: '10', met: trips <= 10 })
}

async function fleet(rig: Rig, env: Env): Promise<void> {
  const { api } = await rig.runlore('api', env)
  for (const workers of [1, 2, 3]) {
    await rig.runlore('worker', env)
    report(`An API and ${workers} worker${workers > 1 ? 's' : ''}`, await speedOf(rig, api))
  }
}

/** With an embedder, and about 0.5 KB of text in a turn. */
async function cost(rig: Rig, env: Env): Promise<void> {
  const { sql } = rig
  const program = await rig.runlore('start', { ...env, RUNLORE_EMBEDDING_MODEL: 'bench:words' })
  const turns = (count = RUNS): Promise<number> =>
    rateOf(
      program.api,
      count,
      (index) => ({ ...wholeTurn(index), input: `${words(12)} ${FILLER}` }),
      () => untilDrained(sql),
    )
  await turns()
  const before = await storedBytes(sql)
  await turns()
  const meter = { programs: [program], runs: RUNS }
  const { nodeMs, postgresMs, walBytes } = await metered(sql, meter, turns)
  report('CPU, ms a turn', `${nodeMs.toFixed(1)} in Node, ${postgresMs.toFixed(1)} in Postgres`)
  report('WAL, KB a turn', (walBytes / 1000).toFixed(1))
  const grown = Array.from(await storedBytes(sql), ([table, bytes]) => {
    return { table, kb: (bytes - (before.get(table) ?? 0)) / (2 * RUNS) / 1000 }
  }).sort((a, b) => b.kb - a.kb)
  report('Storage, KB a turn', grown.reduce((sum, { kb }) => sum + kb, 0).toFixed(1))
  for (const { table, kb } of grown.filter((each) => each.kb >= 0.5))
    report(`  ${table}`, kb.toFixed(1))

  // The first change to a page after a checkpoint logs all of it. In a large database most are the first.
  const few = { programs: [program], runs: FEW }
  await sql`checkpoint`
  const cold = await metered(sql, few, () => turns(FEW))
  report('WAL just after a checkpoint, KB a turn', (cold.walBytes / 1000).toFixed(1))
}

const FILLER =
  'I am going to be there for the whole of next week, mostly on foot between the harbour and the old ' +
  'town, and I would rather not carry more than one small bag. Could you tell me what the weather is ' +
  'like in Oslo at the moment, and whether it is worth bringing a proper coat, or if a light jacket ' +
  'with a warm sweater under it would be enough for the evenings?'

export async function main([only]: string[]): Promise<void> {
  const model = await startChatServer()
  for (const [name, measure] of Object.entries({ distance, fleet, cost })) {
    if (only !== undefined && only !== name) continue
    heading(`Whole turn: ${name}`)
    await withRig((rig) => measure(rig, model.env).then(() => untilRunsEnd(rig.sql)), {
      countStatements: name === 'cost',
    })
  }
  model.close()
}
