import { sessionQuerySchema } from '@runlore/contracts'
import { applyRetention } from '@runlore/erasure'
import type { Log } from '@runlore/log'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { listSessions, listUsers } from '../../packages/sessions/src/index.ts'
import { userPath } from '../support/client.ts'
import { startWorld, type World } from '../support/world.ts'
import { exported, imported } from '../transfer/files.ts'

const ANN = userPath('ann')
const start = () => startWorld({}, { worker: false })
const total = async (world: World, query = '') => (await world.get(`/v1/sessions${query}`)).total
const cursorOf = (position: unknown) => Buffer.from(JSON.stringify(position)).toString('base64url')

/** Empty sessions, whose times tie in threes and have microseconds. */
const addSessions = ({ sql }: World, count: number, users: number) => sql`
  insert into runlore.streams (id, app, kind, user_name, session_name, created_at, updated_at)
  select runlore.new_id(), 'default', 'session', 'u' || n % ${users}::integer, md5(n::text), at, at
  from generate_series(1, ${count}::integer) n,
    lateral (select '2026-01-01Z'::timestamptz + n / 3 * interval '3.000001 s' as at) times`

/** The rows and index entries of the streams and their counts that this reads. */
function rowsRead({ sql, log }: World, work: (log: Log) => Promise<unknown>) {
  return sql.begin(async (transaction) => {
    const soFar = async () => {
      const [row] = await transaction`
        select sum(pg_stat_get_xact_tuples_returned(oid))::integer as read from pg_class
        where relnamespace = 'runlore'::regnamespace and relname ~ '^(streams|session)'`
      return row!['read'] as number
    }
    const before = await soFar()
    await work(Object.create(log, { sql: { value: transaction } }))
    return (await soFar()) - before
  })
}

test('a page reads a few rows for each session that it has, wherever it is in the list', async () => {
  const world = await start()
  await addSessions(world, 20_000, 500)
  await world.sql`select runlore.fold_session_counts()`
  await world.sql`vacuum analyze runlore.streams, runlore.session_counts`
  const read = (query: object) =>
    rowsRead(world, (log) =>
      listSessions(log, 'default', sessionQuerySchema.parse({ limit: 50, ...query })),
    )

  for (const order of ['desc', 'asc']) {
    const halfway = await world.get(`/v1/sessions?order=${order}&offset=10000`)
    expect(halfway.total).toBe(20_000)
    for (const query of [{}, { cursor: halfway.nextCursor }, { userId: 'u7' }]) {
      // A session is read for the page, for its state and, with a user, for the total.
      expect(await read({ order, ...query })).toSatisfy((rows: number) => rows > 40 && rows < 150)
    }
  }
  const users = (prefix: string) =>
    rowsRead(world, (log) => listUsers(log, 'default', { prefix, limit: 50 }))
  expect(await users('')).toBeLessThan(100)
  expect(await users('u123')).toBeLessThan(10)
})

test.each([
  ['order=desc', 'updated_at desc, user_name, session_name'],
  ['order=asc', 'updated_at, user_name, session_name'],
  ['lastMessage=true', 'created_at desc, session_name, user_name'],
  ['lastMessage=true&order=asc', 'created_at, session_name, user_name'],
])('with %s, cursors and offsets give each session once and in order', async (query, order) => {
  const world = await start()
  await addSessions(world, 50, 2)
  const all = await world.sql.unsafe(
    `select session_name as id, user_name from runlore.streams where kind = 'session' order by ${order}`,
  )
  const idsOf = (rows: object[]) => rows.map((row) => (row as { id: string }).id)
  async function walk(filter: string) {
    const path = `/v1/sessions?${query}&limit=4${filter}`
    const pages = [await world.get(path)]
    while (pages.at(-1).nextCursor)
      pages.push(await world.get(`${path}&cursor=${pages.at(-1).nextCursor}`))
    return idsOf(pages.flatMap(({ data }) => data))
  }

  expect(await walk('')).toEqual(idsOf(all))
  expect(await walk('&offset=17')).toEqual(idsOf(all).slice(17))
  expect(await walk('&userId=u1')).toEqual(idsOf(all.filter((row) => row['userName'] === 'u1')))
  // As an earlier release made them.
  const { data } = await world.get(`/v1/sessions?${query}&cursor=${cursorOf(44)}`)
  expect(idsOf(data)).toEqual(idsOf(all).slice(44))
})

test('a cursor that no page gave is refused', async () => {
  const world = await start()
  for (const at of ['soon', '0000-01-01T00:00:00.000000Z']) {
    const path = `/v1/sessions?cursor=${cursorOf({ at, userId: 'ann', id: 'a' })}`
    expect((await world.call('GET', path)).body).toMatchObject({ errors: [{ field: 'cursor' }] })
  }
})

test('users are listed once each, by prefix and in pages', async () => {
  const world = await start()
  await addSessions(world, 60, 12)
  const first = await world.get('/v1/users?prefix=u1&limit=2')
  expect(first.data).toEqual([{ id: 'u1' }, { id: 'u10' }])
  expect(await world.get(`/v1/users?prefix=u1&limit=2&cursor=${first.nextCursor}`)).toEqual({
    data: [{ id: 'u11' }],
    nextCursor: null,
  })
  expect((await world.get('/v1/users')).data).toHaveLength(12)
  expect((await world.get('/v1/users?prefix=t')).data).toEqual([])
})

test('the total follows every way in which a session comes or goes, and workers fold it', async () => {
  const world = await start()
  for (const id of ['a', 'b', 'c', 'd']) await world.post(`${ANN}/sessions`, { id })
  await world.accept({ userId: 'bob' })
  await world.accept({})
  const headers = { 'runlore-app': 'other' }
  await world.call('POST', `${ANN}/sessions`, { headers })
  const refused = { agent: 'nobody', input: 'Hi', userId: 'eve' }
  await expect(world.sql`select runlore.enqueue_run(${world.sql.json(refused)})`).rejects.toThrow(
    'nobody',
  )
  expect([await total(world), await total(world, '?userId=ann')]).toEqual([5, 4])

  await world.ok('DELETE', `${ANN}/sessions/a`)
  await world.ok('DELETE', `${ANN}/sessions/b?keepMemories=true`)
  expect(await total(world)).toBe(3)
  const target = await start()
  await imported(target, await exported(world))
  expect(await total(target)).toBe(3)

  await world.advanceClock(2 * 86_400)
  await world.ok('PATCH', `${ANN}/sessions/d/state`, { delta: { idle: false } })
  await applyRetention(
    world.log,
    { idleSessionsDays: 1, keepMemories: false },
    { by: 'test', app: 'default' },
  )
  expect(await total(world)).toBe(2)
  await world.post(`${ANN}/sessions`, { id: 'e' })
  await world.sql`delete from runlore.streams where session_name = 'e'`
  await world.ok('DELETE', ANN)
  expect(await total(world)).toBe(1)

  await world.runlore.startWorker()
  await waitFor(async () => (await world.sql`select from runlore.session_counts`).length === 2)
  expect(await total(world)).toBe(1)
  expect((await world.call('GET', '/v1/sessions', { headers })).body.total).toBe(1)
})

test.runIf(hasRealPostgres)(
  "a caller's open transaction holds up no other session, nor the total",
  async () => {
    const world = await start()
    await world.post(`${ANN}/sessions`)
    await world.sql.begin('isolation level repeatable read', async (open) => {
      const enqueue = () =>
        open`select runlore.enqueue_run(${open.json({ agent: 'demo', input: 'Hi', userId: 'bob' })})`
      await enqueue()
      await world.post(`${ANN}/sessions`)
      await world.sql`select runlore.fold_session_counts()`
      expect(await total(world)).toBe(2)
      await enqueue()
    })
    expect(await total(world)).toBe(4)
  },
)

test("a session's commits within one slot write to no index of the streams", async () => {
  const { sql, post } = await start()
  await post(`${ANN}/sessions`, { id: 'chat' })
  const heapOnly = await sql.begin(async (transaction) => {
    const soFar = async () => {
      const [row] = await transaction`
        select pg_stat_get_xact_tuples_hot_updated('runlore.streams'::regclass) as updates`
      return row!['updates'] as number
    }
    const at = (second: number) => transaction`
      update runlore.streams set updated_at = to_timestamp(${second}) where session_name = 'chat'`
    await at(0)
    const before = await soFar()
    for (const second of [1, 5, 9]) await at(second)
    return (await soFar()) - before
  })
  expect(heapOnly).toBe(3)
})
