import { defineHandler, type Event } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { runWhere } from '../fleet/support.ts'
import { ANN, createGate, EMBEDDER } from '../memory/support.ts'
import { done, EXCEEDED, prices, startMetered, terse } from './support.ts'

const OK = 'succeeded'
const ONE_CALL = { limitTokens: 1900 }
const said = (userId: string, sessionId: string) => ({ userId, sessionId })

test('a budget per user or per session is one for each', async () => {
  const world = await startMetered()
  await world.budget({ per: 'user', limitUsd: 0.015 })
  const byUser = [said('ann', 'a'), said('ann', 'b'), said('bob', 'a'), {}, {}]
  expect(await world.endings(...byUser)).toEqual([OK, EXCEEDED, OK, OK, OK])
  await world.budget({ per: 'session', ...ONE_CALL })
  const bySession = [said('ann', 'a'), said('ann', 'b'), said('ann', 'b')]
  expect(await world.endings(...bySession)).toEqual([EXCEEDED, OK, EXCEEDED])
  await world.ok('DELETE', '/v1/budgets/cap')
  expect(await world.endings(said('ann', 'a'))).toEqual([OK])
  await world.budget({ per: 'session', ...ONE_CALL })
  expect(await world.endings(said('ann', 'a'))).toEqual([EXCEEDED])
  expect(await world.spent()).toMatchObject({ spentTokens: 2000 })
})

test('a budget per run covers its children, and retry goes on once it is raised', async () => {
  const world = await startMetered()
  await world.budget({ per: 'run', limitTokens: 3500 })
  const run = await world.run({ agent: 'lead' })
  expect([run.error.code, world.model.requests.length]).toEqual([EXCEEDED, 2])
  expect(await world.endings({})).toEqual([OK])
  await world.budget({ per: 'run', limitTokens: 9000 })
  await world.post(`/v1/runs/${run.id}/retry`)
  expect(await world.ended(run)).toMatchObject({ status: OK, usage: { outputTokens: 2970 } })
})

test('a day and a month begin anew, and a total never does', async () => {
  const world = await startMetered()
  const periods = ['day', 'month', 'total']
  const now = new Date()
  const nextMonth = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1, 2, 12)
  await world.advanceClock(Math.round((nextMonth - now.getTime()) / 1000))
  for (const period of periods) {
    await world.budget({ period, ...ONE_CALL, match: { metadata: { period } } }, period)
  }
  const round = () => world.endings(...periods.map((period) => ({ metadata: { period } })))
  expect(await round()).toEqual([OK, OK, OK])
  expect(await round()).toEqual([EXCEEDED, EXCEEDED, EXCEEDED])
  await world.advanceClock(86_400)
  expect(await round()).toEqual([OK, EXCEEDED, EXCEEDED])
  await world.advanceClock(31 * 86_400)
  expect(await round()).toEqual([OK, OK, EXCEEDED])
})

test('a match counts the same, whether its budget was defined before or after', async () => {
  const world = await startMetered()
  const cases = [
    [{ agent: 'front' }, 4000],
    [{ agent: 'lead' }, 3000],
    [{ agent: 'assistant' }, 2000],
    [{ userId: 'ann' }, 4000],
    [{ metadata: { plan: 7 } }, 4000],
    [{ userId: 'bob', metadata: { plan: 7 } }, 0],
  ] as const
  const define = (match: object, name: string) => world.budget({ limitTokens: 1e6, match }, name)
  for (const [index, [match]] of cases.entries()) await define(match, `before${index}`)
  await world.endings({ agent: 'front', userId: 'ann', metadata: { plan: 7 } }, { userId: 'bob' })
  for (const [index, [match, spentTokens]] of cases.entries()) {
    expect(await world.spent(`before${index}`)).toMatchObject({ match, spentTokens })
    expect(await define(match, `after${index}`)).toMatchObject({ match, spentTokens })
  }
})

test("a call that fits but for another's reservation waits for it", async () => {
  const world = await startMetered()
  await world.budget(ONE_CALL)
  const gate = createGate()
  world.model.script = async () => {
    await gate.pass()
    return { text: 'Done.', usage: { input: 1, output: 1 } }
  }
  await world.accept({})
  await gate.reached
  const second = await world.accept({})
  await runWhere(world, second, 'waitingFor', 'budget')
  const events = await world.events(second)
  const tries = async () =>
    (await world.sql`select fence from runlore.outbox where event_id = ${second.id}`)[0]!['fence']
  await waitFor(async () => (await tries()) >= 4)
  expect(await world.events(second)).toEqual(events)
  expect(world.model.requests).toHaveLength(1)
  gate.open()
  expect((await world.ended(second)).status).toBe(OK)
  expect(await world.spent()).toMatchObject({ spentTokens: 4, reservedTokens: 0 })
})

test('dollars fail closed without a price, and a refused request costs nothing', async () => {
  const model = ['compatible:chat', 'compatible:other']
  const world = await startMetered({ agents: { assistant: { ...terse, model } } })
  await world.budget({ limitUsd: 100 })
  expect((await world.run({})).error).toMatchObject({
    code: EXCEEDED,
    message: expect.stringContaining('"compatible:other" has no price'),
  })
  expect(world.model.requests).toEqual([])
  await world.budget({ limitTokens: 5000 })
  world.model.script = () => ({ status: 400 })
  expect(await world.endings({})).toEqual(['model_failed'])
  expect(await world.spent()).toMatchObject({ spentTokens: 0, reservedTokens: 0 })
})

test("text reserves its bytes, and media the model's window", async () => {
  const world = await startMetered({
    prices: { 'compatible:chat': { ...prices['compatible:chat'], contextWindow: 8000 } },
  })
  const image = { input: [{ type: 'image', image: 'aGk=', mediaType: 'image/png' }] }
  await world.budget({ limitTokens: 8999 })
  expect(await world.endings(image, { input: '語'.repeat(2700) })).toEqual([EXCEEDED, EXCEEDED])
  await world.budget({ limitTokens: 9000 })
  expect(await world.endings(image)).toEqual([OK])
})

test('no more output is allowed than was reserved, thinking included', async () => {
  const thinks = (settings: object) => ({
    ...terse,
    model: 'anthropic:claude-sonnet-4-5',
    settings,
  })
  const thinking = (more: object) => ({
    providerOptions: { anthropic: { thinking: { type: 'enabled', ...more } } },
  })
  const agents = {
    unbounded: {},
    low: thinks({ reasoning: 'low' }),
    high: thinks({ reasoning: 'high' }),
    given: thinks(thinking({ budgetTokens: 3000 })),
    implied: thinks(thinking({})),
  }
  const world = await startMetered({ agents })
  await world.budget({ limitTokens: 1e6 })
  const headroom: number[] = []
  world.model.script = async ({ body }) => {
    headroom.push((await world.spent()).reservedTokens - Number(body['max_tokens']))
    return done
  }
  await world.endings(...Object.keys(agents).map((agent) => ({ agent })))
  expect(headroom.filter((tokens) => tokens > 0 && tokens < 1000)).toHaveLength(5)
})

test('memory work that has no room calls nothing, and can be replayed', async () => {
  const world = await startMetered({}, { env: EMBEDDER })
  await world.budget({ limitTokens: 0 })
  await world.post(`${ANN}/sessions/s/messages`, { messages: [{ role: 'user', content: 'Oslo' }] })
  const dead = await waitFor(async () => (await world.get('/v1/outbox?status=dead')).data[0])
  expect(dead).toMatchObject({ handler: 'memory.extract' })
  const found = await world.post(`${ANN}/memories/search`, { query: 'Oslo' })
  expect(found.data).toHaveLength(1)
  expect(await world.report()).toMatchObject([{ calls: 0 }])
  await world.budget({ limitTokens: 1e6 })
  await world.post('/v1/outbox/replay', { status: 'dead' })
  await waitFor(async () => (await world.report('groupBy=purpose')).length === 2)
})

test('each threshold reaches a handler once a period, and says whose it is', async () => {
  const alerts: Event[] = []
  const pager = defineHandler({ on: ['budget.alert'], handle: (event) => alerts.push(event) })
  const world = await startMetered({ handlers: { pager } })
  async function alertsAfter(...requests: object[]) {
    await world.endings(...requests)
    await world.spent()
    await world.drained()
    return alerts.splice(0)
  }
  await world.budget({ per: 'user', period: 'day', limitTokens: 10_000, alertAt: [0.1, 0.3] })
  const ann = { userId: 'ann' }
  expect(await alertsAfter(ann, ann)).toMatchObject([
    { userId: 'ann', data: { budget: 'cap', threshold: 0.1, spentTokens: 1000, run: null } },
  ])
  expect(await alertsAfter(ann, ann)).toMatchObject([{ data: { threshold: 0.3 } }])
  await world.advanceClock(86_400)
  expect(await alertsAfter(ann, ann)).toMatchObject([{ data: { threshold: 0.1 } }])

  await world.budget({ per: 'run', limitUsd: 0.015, alertAt: 0.5 })
  const { id } = await world.run({})
  expect(await alertsAfter()).toMatchObject([{ data: { run: id, periodStart: null } }])
})

test('the runs of an app without budgets ask nothing about budgets', async () => {
  const world = await startMetered()
  await world.ok('PUT', '/v1/agents/other', {})
  await world.sql`drop function runlore.reserve, runlore.lock_budgets, runlore.agents_of`
  expect(await world.run({ agent: 'front' })).toMatchObject({ usage: { inputTokens: 40 } })
  expect(world.model.requests[0]?.body['max_tokens']).toBe(1000)
})
