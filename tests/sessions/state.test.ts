import { draft } from '@runlore/log'
import { expect, test } from 'vitest'
import { userPath } from '../support/client.ts'
import { startNode, startWorld } from '../support/world.ts'

const ANN = userPath('ann')
const CHAT = `${ANN}/sessions/chat`
const start = () => startWorld({}, { worker: false })

test('each key goes to its scope, and temp: keys are never stored', async () => {
  const world = await start()
  const state = { own: 1, 'user:tier': 'gold', 'app:open': true, 'temp:x': 'Fleeting' }
  const created = await world.call('POST', `${ANN}/sessions`, { body: { id: 'chat', state } })
  const { 'temp:x': _, ...kept } = state
  expect(created.status).toBe(201)
  expect(created.body).toEqual({
    id: 'chat',
    userId: 'ann',
    answeredBy: 'agent',
    state: kept,
    version: 2,
    createdAt: expect.any(String),
    updatedAt: expect.any(String),
  })
  expect((await world.post(`${ANN}/sessions`)).state).toEqual({
    'user:tier': 'gold',
    'app:open': true,
  })
  expect((await world.post(`${userPath('bob')}/sessions`)).state).toEqual({ 'app:open': true })
  const other = await world.call('GET', '/v1/state', { headers: { 'runlore-app': 'other' } })
  expect(other.body).toEqual({ state: {}, version: 0 })

  await world.ok('PATCH', `${ANN}/state`, { delta: { tier: 'iron', 'temp:y': 'Fleeting' } })
  await world.ok('PATCH', '/v1/state', { delta: { 'app:open': null } })
  const changed = await world.ok('PATCH', `${CHAT}/state`, { delta: { own: { z: 1, a: [] } } })
  expect(JSON.stringify(changed.state)).toBe(
    '{"app:open":null,"own":{"z":1,"a":[]},"user:tier":"iron"}',
  )
  expect((await world.get(`${ANN}/state`)).state).toEqual({ 'user:tier': 'iron' })
  expect(await world.sql`select from runlore.contents where content::text ~ 'Fleeting'`).toEqual([])

  const wrong = await world.call('PATCH', `${ANN}/state`, { body: { delta: { 'app:x': 1 } } })
  expect(wrong.body).toMatchObject({ status: 400, errors: [{ field: 'delta.app:x' }] })
  const missing = await world.call('PATCH', `${ANN}/sessions/no/state`, { body: { delta: {} } })
  expect(missing.status).toBe(404)
})

test('of writers that expect the same version, one wins, whichever process it is in', async () => {
  const world = await start()
  const nodes = [world, await startNode(world.env, {}, false)]
  await world.post(`${ANN}/sessions`, { id: 'chat' })
  const cases = [
    [CHAT, 'PATCH', '/state', { delta: { n: 1 } }],
    [CHAT, 'PATCH', '/state', { delta: { 'user:n': 1 } }],
    [CHAT, 'POST', '/messages', { messages: [{ role: 'user', content: 'Hi' }] }],
    [`${ANN}/state`, 'PATCH', '', { delta: { n: 2 } }],
    ['/v1/state', 'PATCH', '', { delta: { n: 2 } }],
  ] as const
  for (const [path, method, suffix, change] of cases) {
    const body = { ...change, expectedVersion: (await world.get(path)).version }
    const replies = await Promise.all(
      nodes.flatMap((node) => [1, 2, 3, 4].map(() => node.call(method, path + suffix, { body }))),
    )
    const lost = replies.filter(({ status }) => status >= 300)
    expect(lost.map((reply) => reply.body.code)).toEqual(Array(7).fill('version_conflict'))
  }
})

test('a session is created once, and an Idempotency-Key gets the same one', async () => {
  const world = await start()
  const create = (options: object) =>
    Promise.all(Array.from({ length: 8 }, () => world.call('POST', `${ANN}/sessions`, options)))
  const named = await create({ body: { id: 'chat' } })
  expect(named.filter(({ status }) => status === 201)).toHaveLength(1)
  expect(named.filter(({ body }) => body.code === 'already_exists')).toHaveLength(7)

  const headers = { 'idempotency-key': 'k' }
  const keyed = await create({ headers })
  expect(new Set(keyed.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1)
  const reused = await world.call('POST', `${ANN}/sessions`, { headers, body: { id: 'x' } })
  expect(reused.status).toBe(422)
  expect((await world.get('/v1/sessions')).total).toBe(2)
})

test('any text is an id, and is compared exactly', async () => {
  const world = await start()
  const ids = ['a+b@example.com', 'a b@example.com', 'auth0|12/3', '张三', '100%', '100%25', '%2F']
  ids.push('Ann', 'ann', 'ann ', 'a?b#c', 'a\\b', 'a\nb', '__proto__', 'null', '😀'.repeat(256))
  for (const id of ids) {
    const session = `${userPath(id)}/sessions/${encodeURIComponent(id)}`
    const stateDelta = { [id]: id }
    await world.post(`${session}/messages`, { messages: [{ id, role: 'user', stateDelta }] })
    const read = await world.get(session)
    expect([read.id, read.userId, Object.entries(read.state)]).toEqual([id, id, [[id, id]]])
    expect((await world.get(`${session}/messages`)).data).toMatchObject([{ id }])
    const listed = await world.get(`/v1/sessions?userId=${encodeURIComponent(id)}`)
    expect(listed).toMatchObject({ total: 1, data: [{ id }] })
  }

  const users: string[] = []
  for (let cursor = ''; ;) {
    const page = await world.get(`/v1/users?limit=1${cursor}`)
    users.push(...page.data.map(({ id }: { id: string }) => id))
    if (!page.nextCursor) break
    cursor = `&cursor=${page.nextCursor}`
  }
  expect(users.toSorted()).toEqual(ids.toSorted())
  expect((await world.get('/v1/users?prefix=%25')).data).toEqual([{ id: '%2F' }])
  for (const id of ['', '..', 'x'.repeat(257), 'a\0']) {
    const { body } = await world.call('POST', `${ANN}/sessions`, { body: { id } })
    expect(body).toMatchObject({ status: 400, errors: [{ field: 'id' }] })
  }
})

test('sessions are listed by last update, with offset, cursor and total', async () => {
  const world = await start()
  for (const id of ['a', 'b', 'c']) {
    await world.post(`${ANN}/sessions`, { id, state: { 'user:x': 1, 'app:x': 1 } })
    await world.advanceClock(1)
  }
  await world.ok('PATCH', `${ANN}/sessions/a/state`, { delta: { x: 1 } })
  await world.accept({})
  const ids = async (query: string) =>
    (await world.get(`/v1/sessions?${query}`)).data.map(({ id }: { id: string }) => id)
  expect(await ids('')).toEqual(['a', 'c', 'b'])
  expect(await ids('order=asc&offset=1')).toEqual(['c', 'a'])
  const page = await world.get('/v1/sessions?offset=1&limit=1')
  expect(page.total).toBe(3)
  expect(await ids(`offset=1&limit=1&cursor=${page.nextCursor}`)).toEqual(['b'])
})

test("a commit to a user's stream may also name that stream as its scope", async () => {
  const world = await start()
  const change = (scope?: 'user') => draft('state.changed', {}, { delta: {} }, { scope })
  const stream = { app: 'default', userId: 'ann' }
  await world.log.commit({ stream, events: [change(), change('user'), change()] })
  expect((await world.get(`${ANN}/state`)).version).toBe(3)
})
