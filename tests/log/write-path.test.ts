import { type Commit, draft } from '@runlore/log'
import { hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createSetting, startNode, startWorld, type World } from '../support/world.ts'

const idle = () => startWorld({}, { worker: false })

function accepted(sessionId: string, input = 'Hello'): Commit {
  const event = draft('run.accepted', { agent: 'assistant' }, { input })
  return {
    stream: { app: 'default', userId: 'ada', sessionId },
    events: [{ ...event, runId: event.id }],
  }
}

async function counts({ sql }: World) {
  const [row] = await sql`
    select (select count(*) from runlore.events) as events,
      (select count(*) from runlore.contents) as contents,
      (select count(*) from runlore.runs) as runs,
      (select count(*) from runlore.outbox where handler = 'run.execute') as rows`
  return row
}

const each = (count: number) => ({ events: count, contents: count, runs: count, rows: count })

test('commits that arrive together share a transaction', async () => {
  const world = await idle()
  await Promise.all(Array.from({ length: 50 }, (_, n) => world.log.commit(accepted(`s${n}`))))
  expect(await counts(world)).toEqual(each(50))
  expect(await world.sql`select distinct xmin::text from runlore.events`).toHaveLength(1)
})

test('a member that the database rejects fails alone, and leaves nothing', async () => {
  const world = await idle()
  const broken = accepted('broken')
  broken.events![0]!.causeId = 'not a uuid'
  const commits = [accepted('a'), broken, accepted('b')]
  const results = await Promise.allSettled(commits.map((commit) => world.log.commit(commit)))
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  expect(await counts(world)).toEqual(each(2))
  expect(await world.sql`select from runlore.streams where session_name = 'broken'`).toHaveLength(0)
})

test('a failed guard is a result, which harms no neighbour and leaves no stream', async () => {
  const world = await idle()
  const results = await Promise.all([
    world.log.commit({ ...accepted('refused'), guard: { agent: 'nobody' } }),
    world.log.commit(accepted('a')),
  ])
  expect(results).toMatchObject([
    { status: 'refused', reason: 'unknown_agent' },
    { status: 'committed' },
  ])
  expect(await world.sql`select session_name from runlore.streams`).toEqual([{ sessionName: 'a' }])
})

test('a repeated commit returns its first result, though its guard no longer holds', async () => {
  const world = await idle()
  const commit = { ...accepted('a'), guard: { streamVersion: 0 } }
  const [first, second] = await Promise.all([world.log.commit(commit), world.log.commit(commit)])
  expect(first).toMatchObject({ status: 'committed', seq: 1 })
  expect(second).toEqual(first)
  expect(await world.log.commit(commit)).toEqual(first)
  expect(await counts(world)).toEqual(each(1))
})

test.runIf(hasRealPostgres)('two processes that write one new stream leave no gap', async () => {
  const world = await idle()
  const other = await startNode(world.env, {}, false)
  await Promise.all(
    Array.from({ length: 60 }, (_, n) => (n % 2 ? world : other).log.commit(accepted('a'))),
  )
  const events = await world.sql`select seq from runlore.events order by seq`
  expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: 60 }, (_, n) => n + 1))
})

test('events cannot be changed or deleted', async () => {
  const { log, sql } = await idle()
  await log.commit(accepted('a'))
  await expect(sql`update runlore.events set type = 'x'`).rejects.toThrow('immutable')
  await expect(sql`delete from runlore.events`).rejects.toThrow('immutable')
  await expect(sql`select runlore.drop_scratch_app('default')`).rejects.toThrow('scratch')
})

test.runIf(hasRealPostgres)(
  'processes that start together on an empty database all start',
  async () => {
    const { env } = await createSetting({}, 'empty')
    const nodes = await Promise.all([1, 2, 3].map(() => startNode(env, {}, false)))
    const migrated = nodes.filter(({ runtime }) => runtime.database.migration.applied.length > 0)
    expect(migrated).toHaveLength(1)
  },
)
