// The database's size under a steady load, day after day, with retention and without.
import { startModelServer } from '@runlore/testing'
import { median, rateOf, timed, until, untilDrained } from './load.ts'
import { heading, report, type Rig, withRig } from './rig.ts'
import { TURN } from './tool-turn.ts'

const DAYS = 12
const USERS = 20
const SESSIONS_A_DAY = 60
const RUNS_A_DAY = 1000
const AGES = { runsDays: 3, idleSessionsDays: 3, outboxDays: 3 }

export async function main(): Promise<void> {
  heading(`Size in MB after each day of ${RUNS_A_DAY} runs and ${SESSIONS_A_DAY} sessions`)
  const policies = {
    'No retention': {},
    'Three days, with keepMemories': AGES,
    'Three days, without': { ...AGES, keepMemories: false },
  }
  for (const [name, policy] of Object.entries(policies)) {
    report(name, (await withRig((rig) => sizes(rig, policy))).join(' '))
  }
  await withRig(beside)
}

async function setClock({ sql }: Rig, days: number): Promise<void> {
  await sql.unsafe(`
    create or replace function runlore.now() returns timestamptz language sql stable as $$
      select date_trunc('milliseconds', statement_timestamp() + interval '${days} days')
    $$`)
}

function untilApplied({ sql }: Rig): Promise<void> {
  return until(async () => {
    const due = await sql`
      select from runlore.retention_passes where due_at < runlore.now() + interval '1 hour'`
    return due.length === 0
  })
}

async function sizes(rig: Rig, policy: object): Promise<string[]> {
  const { sql } = rig
  const model = await startModelServer(({ schemaName, toolResults, lastUserText }) => {
    model.requests.length = 0
    const quote = /I like (\w+)/.exec(lastUserText.split('newMessages').at(-1) ?? '')
    const fact = { op: 'assert', key: 'preference:likes', value: quote?.[1], quote: quote?.[0] }
    if (schemaName === 'facts') return { text: JSON.stringify({ facts: [fact] }) }
    if (schemaName === 'episode') return { text: '{"title": "Weather", "summary": "It rains."}' }
    if (toolResults.length > 0) return { text: 'It is 4 degrees and raining in Oslo.' }
    return { toolCalls: [{ name: 'weather', input: { city: 'Oslo' } }] }
  })
  try {
    const env = {
      ...model.env,
      RUNLORE_MODEL: 'compatible:chat',
      BENCH_RETENTION: JSON.stringify(policy),
    }
    const { api } = await rig.runlore('start', env)
    const found: string[] = []
    for (let day = 1; day <= DAYS; day++) {
      const turn = (index: number): object => ({
        agent: 'whole',
        userId: `user-${index % USERS}`,
        input: `I like topic${day}x${index}. How is the weather?`,
      })
      await rateOf(
        api,
        RUNS_A_DAY,
        () => TURN,
        () => untilDrained(sql),
      )
      await rateOf(api, SESSIONS_A_DAY, turn, () => untilDrained(sql))
      await setClock(rig, day)
      await until(async () => (await sql`select from runlore.open_stretches`).length === 0)
      await untilDrained(sql)
      await untilApplied(rig)
      // Autovacuum goes by the real clock.
      await sql`vacuum analyze`
      const [{ bytes }] = await sql<[{ bytes: number }]>`
        select sum(pg_total_relation_size(oid))::float8 as bytes from pg_class
        where relnamespace::regnamespace::text like 'runlore%' and relkind = 'r'`
      found.push((bytes / 1e6).toFixed(0))
    }
    return found
  } finally {
    await model.close()
  }
}

/** A run's latency while a backlog of expired runs is being deleted. */
async function beside(rig: Rig): Promise<void> {
  const { sql } = rig
  const runs = 20_000
  const { api } = await rig.runlore('start', { BENCH_RETENTION: JSON.stringify(AGES) })
  await rateOf(
    api,
    runs,
    () => TURN,
    () => untilDrained(sql),
  )
  const turn = (): Promise<number> => timed(() => api.call('POST', '/v1/runs?wait=30', TURN))
  const idle: number[] = []
  while (idle.length < 200) idle.push(await turn())

  await setClock(rig, 4)
  await until(
    async () =>
      (await sql`select from runlore.retention_passes where due_at > runlore.now()`).length > 0,
  )
  const during: number[] = []
  let isApplied = false
  const applied = timed(() => untilApplied(rig)).finally(() => (isApplied = true))
  while (!isApplied) during.push(await turn())
  const figures = (times: number[]): string =>
    `median ${median(times).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)}`
  report('Expired runs deleted a second', ((runs * 1000) / (await applied)).toFixed(0))
  report('A run before', figures(idle))
  report('A run meanwhile', figures(during))
}
