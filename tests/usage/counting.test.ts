import { hashedEmbedding, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { ANN, EMBEDDER, expectCleanRebuild } from '../memory/support.ts'
import { runlore } from '../support/process.ts'
import { exported, imported } from '../transfer/files.ts'
import { done, obliging, prices, startMetered, team, terse } from './support.ts'

test('cached and reasoning tokens are counted and priced in all four formats', async () => {
  const models = ['anthropic:claude-sonnet-4-5', 'compatible:chat', 'google:chat', 'openai:chat']
  const price = { inputPerMillion: 0.1, cachedInputPerMillion: 0.01, outputPerMillion: 0.7 }
  const agents = models.flatMap((model, index) =>
    [true, false].map((stream) => [`a${index}${stream}`, { model, stream }] as const),
  )
  const world = await startMetered({
    agents: Object.fromEntries(agents),
    prices: Object.fromEntries(models.map((model) => [model, price])),
  })
  const usage = { input: 1003, cached: 700, output: 51, reasoning: 20 }
  world.model.script = () => ({ text: 'Done.', usage })
  for (const [agent] of agents) {
    const run = await world.run({ agent })
    expect(run.usage).toEqual({ inputTokens: 1003, outputTokens: 51, costUsd: 0.000073 })
  }
  expect(await world.report('groupBy=model')).toMatchObject(
    models.map((model) => ({
      model,
      calls: 2,
      inputTokens: 2006,
      cachedInputTokens: 1400,
      outputTokens: 102,
      // Anthropic's reply does not tell thinking from the rest of the output.
      reasoningTokens: model.startsWith('anthropic') ? 0 : 40,
      costUsd: 0.000146,
    })),
  )
})

test('a failed attempt that reports usage is counted, and a refused one is not', async () => {
  const model = ['compatible:down', 'google:broken', 'compatible:chat']
  const world = await startMetered({ agents: { assistant: { model } } })
  world.model.script = (request) => {
    if (request.model === 'down') return { status: 503 }
    if (request.model === 'chat') return done
    return { finishReason: 'MALFORMED_FUNCTION_CALL', usage: { input: 7, output: 3 } }
  }
  expect((await world.run({})).usage).toEqual({ inputTokens: 17, outputTokens: 993, costUsd: null })
  expect(await world.report('groupBy=model')).toMatchObject([
    { model: 'compatible:chat', calls: 1, costUsd: 0.00991 },
    { model: 'google:broken', calls: 1, inputTokens: 7, outputTokens: 3, costUsd: null },
  ])
  expect(await world.report()).toMatchObject([
    { costUsd: null, pricedCostUsd: 0.00991, unpricedCalls: 1 },
  ])
})

test('a server that does not count has an unknown cost, and an estimate in a budget', async () => {
  const world = await startMetered()
  world.model.script = () => ({ text: 'Done.', usage: { input: 0, output: 0 } })
  expect((await world.run({})).usage.costUsd).toBeNull()
  await world.budget({ limitTokens: 1500 })
  expect(await world.endings({}, {})).toEqual(['succeeded', 'budget_exceeded'])
  expect(await world.report()).toMatchObject([{ unpricedCalls: 1, estimatedCalls: 1 }])
})

test("routing, children, memory and embeddings add up to the provider's count", async () => {
  const config = { agents: { ...team, lead: { agents: ['assistant'] } }, prices }
  const world = await startMetered(config, { env: EMBEDDER })
  await world.budget({ limitTokens: 1e6 })
  let embedded = 0
  world.model.embed = (texts) => {
    embedded += Math.ceil(JSON.stringify(texts).length / 4)
    return texts.map((text) => hashedEmbedding(text))
  }
  let unreadable = 1
  world.model.script = (request) =>
    request.schemaName === 'facts' && unreadable-- > 0 ? done : obliging(request)
  await world.run({ agent: 'front', userId: 'ann', sessionId: 's', input: 'I live in Oslo' })
  await world.drained()
  await world.post(`${ANN}/sessions/s/remember`)
  await world.drained()
  await world.post(`${ANN}/memories/search`, { query: 'Where is home?' })

  const kinds = world.model.requests.map(({ schemaName }) => schemaName)
  expect(kinds.filter(Boolean)).toEqual(['intent', 'facts', 'facts', 'episode'])
  const spentTokens = 7000 + embedded
  await waitFor(async () => (await world.spent()).spentTokens >= spentTokens)
  expect(await world.spent()).toMatchObject({ spentTokens, reservedTokens: 0 })
  expect(await world.report('groupBy=purpose,user')).toMatchObject([
    { purpose: 'embedding', userId: 'ann', inputTokens: embedded, estimatedCalls: 0 },
    { purpose: 'memory', userId: 'ann', calls: 3, inputTokens: 30, outputTokens: 2970 },
    { purpose: 'run', userId: 'ann', calls: 4, inputTokens: 40, outputTokens: 3960 },
  ])

  await expectCleanRebuild(world)
  const target = await startMetered(config, { worker: false })
  await imported(target, await exported(world))
  const everyGroup = 'groupBy=day,model,agent,session,purpose'
  expect(await target.report(everyGroup)).toEqual(await world.report(everyGroup))
  expect(await target.spent()).toMatchObject({ spentTokens })
  await expectCleanRebuild(target)
})

test('reports group, filter and page, as JSON, as CSV and in a terminal', async () => {
  const world = await startMetered({ agents: { assistant: terse, clerk: terse } })
  const formula = '=SUM(1,"2")'
  await world.endings({ userId: 'ann', sessionId: 'a' }, { userId: formula, sessionId: '@b' })
  await world.advanceClock(86_400)
  const { createdAt } = await world.run({ agent: 'clerk', userId: 'ann', sessionId: 'c' })
  await world.run({ agent: 'clerk' })

  const calls = async (query: string, field = 'calls') =>
    (await world.report(query)).map((row: Record<string, unknown>) => [row[field], row['calls']])
  expect((await calls('groupBy=day', 'day'))[1]).toEqual([createdAt.slice(0, 10), 2])
  expect((await calls('groupBy=agent', 'agent')).flat()).toEqual(['assistant', 2, 'clerk', 2])
  expect((await calls('groupBy=user', 'userId')).flat()).toEqual([formula, 1, 'ann', 2, null, 1])
  const sessions = await calls('groupBy=session&userId=ann', 'sessionId')
  expect(sessions.flat()).toEqual(['a', 1, 'c', 1])
  for (const [filter, count] of [
    ['sessionId=c', 1],
    ['agent=clerk', 2],
    [`since=${createdAt}`, 2],
    [`until=${createdAt}&userId=ann`, 1],
    ['userId=nobody', 0],
  ] as const) {
    expect(await world.report(filter)).toMatchObject([{ calls: count }])
  }
  const { nextCursor } = await world.get('/v1/usage?groupBy=user&limit=2')
  expect(await calls(`groupBy=user&cursor=${nextCursor}`, 'userId')).toEqual([[null, 1]])
  expect((await world.call('GET', '/v1/usage?groupBy=colour')).status).toBe(400)

  const headers = { accept: 'text/csv' }
  const { body: csv } = await world.call('GET', '/v1/usage?groupBy=session&limit=1', { headers })
  expect(csv.split('\r\n')).toHaveLength(6)
  expect(csv.split('\r\n')[1]).toBe(`"'=SUM(1,""2"")",'@b,1,10,0,990,0,0.00991,0.00991,0,0,0,0`)

  const [asCsv, table] = await Promise.all([
    runlore(['usage', '--group-by', 'session', '--csv'], world),
    runlore(['usage', '--user', 'ann', '--group-by', 'model'], world),
  ])
  expect(asCsv.stdout).toBe(csv)
  expect(table.stdout).toMatch(/compatible:chat +2 +20 +1980 +0\.019820/)
})
