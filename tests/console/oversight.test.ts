import { createClient } from '@runlore/client'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createKey } from '../../packages/accounts/src/index.ts'
import { ANN, expectCleanRebuild } from '../memory/support.ts'
import { audit, brittleHandler, recordMessages, rows, rowsWhen } from '../operations/support.ts'
import { ADMIN_KEY, userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'
import { startShop } from './shop.ts'

const clientOf = ({ url }: { url: string }, apiKey = ADMIN_KEY, app?: string) =>
  createClient({ url, apiKey, app })

test('a key is told its app, and an admin key all apps that have anything', async () => {
  const world = await startWorld({}, { worker: false })
  const { id, key } = await createKey(world.log, 'keyed')
  await clientOf(world, ADMIN_KEY, 'ran').runs.create({ agent: 'assistant', input: 'Hi' })
  await clientOf(world, ADMIN_KEY, 'talked').sessions.create('ann')
  await clientOf(world, ADMIN_KEY, 'wrote').documents.put('help', 'a', { text: 'Words.' })

  expect(await clientOf(world, key).whoami()).toEqual({ keyId: id, admin: false, app: 'keyed' })
  const { data } = await clientOf(world).apps()
  expect(data.map(({ name }) => name)).toEqual(['default', 'keyed', 'ran', 'talked', 'wrote'])
  for (const path of ['/v1/apps', '/v1/models'])
    expect((await world.call('GET', path, { key })).status).toBe(403)
})

test('users are found in any case, page by page', async () => {
  const world = await startWorld({}, { worker: false })
  for (const id of ['Ann.Lee', 'ANN.LEE2', 'ann.lee ', 'annex', 'Åse', 'bob'])
    await world.post(`${userPath(id)}/sessions`, {})
  const found = async (prefix: string, ignoreCase = true) =>
    Array.fromAsync(clientOf(world).users.list({ prefix, ignoreCase, limit: 2 }), ({ id }) => id)
  expect(await found('ann.lee')).toEqual(['ANN.LEE2', 'Ann.Lee', 'ann.lee '])
  expect(await found('ann.lee', false)).toEqual(['ann.lee '])
  expect(await found('åS')).toEqual(['Åse'])
  expect(await found('')).toHaveLength(6)
  expect(await found('annx')).toEqual([])
})

test('runs are found by their short id, their ancestor and whether they are turns', async () => {
  const world = await startShop({
    agents: { lead: { agents: ['mid'] }, mid: { agents: ['assistant'] } },
  })
  world.scripts.agent = ({ tools, toolResults }) => {
    const name = tools.find((each) => each === 'mid' || each === 'assistant')
    return name && toolResults.length === 0
      ? { toolCalls: [{ name, input: { input: 'Go' } }] }
      : { text: 'Done.' }
  }
  const root = await world.chat('s', 'Go', { agent: 'lead' })
  const { runs } = clientOf(world)
  const agentsOf = (filter: Parameters<typeof runs.list>[0]) =>
    Array.fromAsync(runs.list(filter), ({ agent }) => agent)
  const shortId = root.id.slice(-8).toUpperCase()
  expect(await agentsOf({ shortId })).toEqual(['lead'])
  expect((await clientOf(world, ADMIN_KEY, 'other').runs.list({ shortId })).data).toEqual([])
  expect(await agentsOf({ ancestorId: root.id })).toEqual(['assistant', 'mid'])
  expect(await agentsOf({ userId: 'ann', turn: true })).toEqual(['lead'])

  const all = await world.events(root)
  expect((await runs.events(root.id, { after: all.at(-3).seq })).data).toEqual(all.slice(-2))
})

test('approvals are listed oldest first, or newest first, page by page', async () => {
  const world = await startShop()
  const orders = ['A-1', 'A-2', 'A-3']
  for (const order of orders) await world.run({ agent: 'support', input: `Refund ${order}` })
  const listed = (order?: 'desc') =>
    Array.fromAsync(clientOf(world).approvals.list({ order, limit: 2 }), ({ input }) => input)
  expect(await listed()).toEqual(orders.map((order) => ({ order })))
  expect(await listed('desc')).toEqual((await listed()).toReversed())
})

test('a bulk action that is given `only` spares what has come to match since', async () => {
  const world = await startShop(brittleHandler('message.recorded').config)
  const client = clientOf(world)
  await recordMessages(world, 2)
  const shown = await rowsWhen(world, 'status=dead', 2)
  const { only } = await client.outbox.discard({ status: 'dead', dryRun: 'list' })
  await recordMessages(world, 3)
  await rowsWhen(world, 'status=dead', 5)
  expect(await client.outbox.discard({ status: 'dead', only: [] })).toEqual({ matched: 0 })
  expect(await client.outbox.discard({ status: 'dead', only })).toEqual({ matched: 2 })
  expect(await rows(world, 'status=discarded')).toMatchObject(
    shown.map(({ eventId }: { eventId: string }) => ({ eventId })),
  )
  expect(JSON.stringify(await audit(world))).not.toContain(shown[0].eventId)

  const first = await world.run({ agent: 'support', input: 'Refund it' })
  const found = await client.runs.cancelAll({ waitingFor: 'approval', dryRun: 'list' })
  const second = await world.run({ agent: 'support', input: 'Refund it' })
  expect(found).toEqual({ matched: 1, only: [first.id] })
  expect(await client.runs.cancelAll({ status: 'waiting', only: [first.id, 'no id'] })).toEqual({
    matched: 1,
  })
  expect(await client.runs.get(second.id)).toMatchObject({ status: 'waiting' })
})

test('a dry run names the facts that would go and come back, and changes nothing', async () => {
  const world = await startShop()
  await world.say('s', [
    'I live in Oslo',
    'I like tea',
    { id: 'move', content: 'I moved to Bergen. I like tea' },
  ])
  const snapshot = () => world.sql`select id, last_seq from runlore.streams order by id`
  const before = await snapshot()
  const plan = await world.ok('DELETE', `${ANN}/sessions/s/messages/move?dryRun=list`)
  expect(plan.facts).toEqual({
    erased: [{ key: 'profile:city', value: 'Bergen' }],
    restored: [{ key: 'profile:city', value: 'Oslo' }],
  })
  expect(await snapshot()).toEqual(before)
  expect((await world.values()).sort()).toEqual(['Bergen', 'tea'])
  await expectCleanRebuild(world)

  await world.erase('/sessions/s/messages/move')
  expect((await world.values()).sort()).toEqual(['Oslo', 'tea'])
})

test('troubles name what holds runs up, and leave out waits that are meant', async () => {
  const world = await startShop({}, 'Paid.', { worker: false })
  const troubles = async () => (await clientOf(world).runs.troubles({ minutes: 15 })).data
  await world.accept({ runAt: '2099-01-01T00:00:00Z' })
  const asks = await world.accept({
    agent: 'support',
    input: 'Refund it',
    userId: 'ann',
    sessionId: 's',
  })
  const old = await world.accept({ input: 'Break' })
  await world.advanceClock(3600)
  expect(await troubles()).toMatchObject([
    { cause: 'no_worker', agent: 'assistant', runs: 1, since: old.createdAt },
    { cause: 'no_worker', agent: 'support', runs: 1 },
  ])

  await world.runlore.startWorker()
  await Promise.all([world.ended(old), world.ended(asks)])
  await world.accept({ agent: 'support', userId: 'ann', sessionId: 's' })
  await world.drained()
  await world.advanceClock(60)
  expect(await troubles()).toMatchObject([
    {
      cause: 'failed',
      code: 'model_failed',
      runId: old.id,
      message: expect.stringContaining('refuses'),
    },
  ])
  await world.advanceClock(20 * 60)
  expect(await troubles()).toEqual([])

  await world.post('/v1/agents/assistant/pause')
  await Promise.all([world.accept({}), world.accept({})])
  await world.drained()
  expect(await troubles()).toMatchObject([{ cause: 'paused', agent: 'assistant', runs: 2 }])

  world.scripts.agent = () => ({ status: 503, message: 'Overloaded.' })
  await world.post('/v1/agents/assistant/resume')
  const failing = await waitFor(async () =>
    (await troubles()).find(({ cause }) => cause === 'model_failing'),
  )
  expect(failing).toMatchObject({
    agent: 'assistant',
    message: expect.stringContaining('Overloaded.'),
  })
  expect((await clientOf(world, ADMIN_KEY, 'other').runs.troubles()).data).toEqual([])
})

test("a model's quota is listed before and after its first call, with its use", async () => {
  const world = await startShop({
    models: { 'compatible:chat': { requestsPerMinute: 600, maxConcurrent: 4 } },
  })
  const quota = {
    model: 'compatible:chat',
    requestsPerMinute: 600,
    tokensPerMinute: null,
    maxConcurrent: 4,
  }
  const models = async () => (await clientOf(world).models()).data
  expect(await models()).toEqual([
    {
      ...quota,
      lastMinute: { requests: 0, tokens: 0 },
      inFlight: 0,
      waiting: 0,
      coolingUntil: null,
    },
  ])
  world.scripts.agent = () => ({ text: 'Hi.', usage: { input: 30, output: 12 } })
  await world.run({})
  expect(await models()).toMatchObject([{ ...quota, lastMinute: { requests: 1, tokens: 42 } }])
})

test("a budget's accounts say whose they are, the fullest first, until the user is erased", async () => {
  const world = await startShop({ agents: { plain: { memory: false } } })
  const { budgets, users } = clientOf(world)
  const kinds = ['app', 'user', 'session', 'run'] as const
  for (const per of kinds) await budgets.put(per, { per, period: 'day', limitUsd: 1000 })
  world.scripts.agent = ({ lastUserText }) => ({
    text: 'Hi.',
    usage: { input: Number(lastUserText), output: 0 },
  })
  await world.run({ agent: 'plain', userId: 'ann', sessionId: 'a', input: '10' })
  const dearest = await world.run({ agent: 'plain', userId: 'bob', sessionId: 'b', input: '90' })
  const fullest = () => Promise.all(kinds.map(async (per) => (await budgets.accounts(per)).data[0]))
  expect(await fullest()).toMatchObject([
    { userId: null, spentTokens: 100 },
    { userId: 'bob', sessionId: null, spentTokens: 90 },
    { userId: 'bob', sessionId: 'b', runId: null },
    { userId: 'bob', runId: dearest.id },
  ])
  await users.erase('bob')
  expect(JSON.stringify(await fullest())).not.toContain('bob')
})
