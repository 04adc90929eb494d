// Whether a run costs more as a session, the log or the backlog grows.
import type { Sql } from 'postgres'
import { median, medianOfRounds, rateOf, ROUNDS, timed, until, untilRunsEnd } from './load.ts'
import { heading, report, type Rig, withRig } from './rig.ts'
import { TURN } from './tool-turn.ts'

/** The arguments name parts, to run only those. */
export async function main(args: string[]): Promise<void> {
  heading('Growth')
  const parts = { session: longSession, log: largeLog, backlog: largeBacklog }
  for (const [name, measure] of Object.entries(parts)) {
    if (args.length === 0 || args.includes(name)) await withRig(measure)
  }
}

async function longSession(rig: Rig): Promise<void> {
  const { api } = await rig.runlore('start')
  const turn = (sessionId: string): Promise<number> =>
    timed(() =>
      api.call('POST', '/v1/runs?wait=30', {
        agent: 'chat',
        input: 'And what about tomorrow?',
        userId: 'ada',
        sessionId,
      }),
    )
  const bytes = async (): Promise<number> => {
    const [row] = await rig.sql<[{ bytes: number }]>`
      select sum(pg_column_size(e.*) + coalesce(pg_column_size(c.*), 0))::float8 as bytes
      from runlore.events e left join runlore.contents c on c.event_id = e.id`
    return row.bytes
  }
  for (let count = 0; count < 90; count++) await turn('young')
  const before = await bytes()
  for (let count = 0; count < 990; count++) await turn('old')
  const growth = (await bytes()) / before / (1080 / 90)

  // In turns, so that both meet the same process in the same state.
  const [young, old] = [[] as number[], [] as number[]]
  while (old.length < 21) {
    young.push(await turn('young'))
    old.push(await turn('old'))
  }
  const ratio = median(old) / median(young)
  report(
    'Turn 1,000 against turn 100',
    `${median(old).toFixed(1)} / ${median(young).toFixed(1)} ms`,
    { text: '1.5 ×', met: ratio <= 1.5 },
  )
  report('Bytes a turn, at 1,000 against 100', `${growth.toFixed(2)} ×`, {
    text: 'linear',
    met: growth < 1.1,
  })
}

async function largeLog(rig: Rig): Promise<void> {
  const { sql } = rig
  const { api } = await rig.runlore('start')
  const measure = (): Promise<number> =>
    rateOf(
      api,
      3000,
      () => TURN,
      () => untilRunsEnd(sql),
    )
  await measure()
  const empty = await medianOfRounds(measure)
  await multiplyLog(sql, 1_000_000)
  const full = await medianOfRounds(measure)
  report('1,000,000 events against none', `${full.toFixed(0)} / ${empty.toFixed(0)} a second`, {
    text: '80%',
    met: full >= 0.8 * empty,
  })
}

/** Copies the finished runs under older ids, which is far quicker than running so many. */
async function multiplyLog(sql: Sql, events: number): Promise<void> {
  const [{ count }] = await sql<[{ count: number }]>`select count(*)::integer from runlore.events`
  for (const table of ['streams', 'events', 'contents', 'runs', 'outbox', 'usage']) {
    const [{ names, columns }] = await sql<[{ names: string; columns: string }]>`
      select string_agg(quote_ident(attname), ', ' order by attnum) as names, string_agg(format(
        case when atttypid = 'uuid'::regtype then 'overlay(%I::text placing lpad(copy::text, 4, ''0'') from 1)::uuid' else '%I' end,
        attname
      ), ', ' order by attnum) as columns
      from pg_attribute where attrelid = ${`runlore.${table}`}::text::regclass
        and attnum > 0 and not attisdropped and attgenerated = ''`
    await sql.unsafe(
      `insert into runlore.${table} (${names}) select ${columns} from generate_series(1, $1::integer) copy, runlore.${table}`,
      [Math.ceil(events / count)],
    )
  }
  await sql`vacuum analyze`
  await sql`checkpoint`
}

async function largeBacklog(rig: Rig): Promise<void> {
  const { sql } = rig
  const { api } = await rig.runlore('start')
  await rateOf(
    api,
    3000,
    () => TURN,
    () => untilRunsEnd(sql),
  )
  const small = await medianOfRounds(async () => (await drainRates(sql, 1000, 1))[0] ?? 0)
  const large = median(await drainRates(sql, 100_000, ROUNDS))
  report(
    'A backlog of 100,000 against 1,000',
    `${large.toFixed(0)} / ${small.toFixed(0)} a second`,
    { text: '80%', met: large >= 0.8 * small },
  )
}

/** The rate at which each of the first few thousands of a backlog is finished. */
async function drainRates(sql: Sql, backlog: number, thousands: number): Promise<number[]> {
  const [{ since }] = await sql<[{ since: Date }]>`
    select date_trunc('milliseconds', now()) as since, count(runlore.enqueue_run(${sql.json(TURN)})) from generate_series(1, ${backlog}::integer)`
  const ends = (): Promise<{ started: Date; finished: Date }[]> => sql`
    select started_at as started, finished_at as finished from runlore.runs
    where created_at >= ${since} and status = 'succeeded' order by finished_at limit ${thousands * 1000}`
  await until(async () => (await ends()).length === thousands * 1000, 3000)
  const runs = await ends()
  const marks = [
    Math.min(...runs.map(({ started }) => +started)),
    ...runs.filter((_, index) => index % 1000 === 999).map(({ finished }) => +finished),
  ]
  return marks.slice(1).map((end, index) => 1_000_000 / (end - (marks[index] ?? 0)))
}
