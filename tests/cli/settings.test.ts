import { defineConfig, defineTool } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { createClient, userPath } from '../support/client.ts'
import { spawnRunlore } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'

test('variables choose the address, the slots, the memory model and its key', async () => {
  const { env, model } = await createSetting({
    RUNLORE_HOST: process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1',
    RUNLORE_CONCURRENCY: '7',
    RUNLORE_MEMORY_MODEL: 'compatible:small',
    RUNLORE_COMPATIBLE_KEY: 'sesame',
  })
  const [url] = await spawnRunlore(['start'], { env }).printed(/http:\/\/[\d.]+:\d+/)
  expect(new URL(url).hostname).toBe(env['RUNLORE_HOST'])
  const client = createClient(url)
  await client.run({ userId: 'ada', input: 'I live in Oslo' })
  await client.drained()

  expect((await client.get('/v1/workers')).data).toMatchObject([{ concurrency: 7 }])
  const headers = { authorization: 'Bearer sesame' }
  expect(model.requests).toMatchObject([
    { model: 'chat', headers },
    { model: 'small', schemaName: 'facts', headers },
  ])
})

test("a defined tool's approval says when it expires", async () => {
  const refund = defineTool({
    description: 'Refunds an order',
    inputSchema: z.object({ order: z.string() }),
    needsApproval: true,
    approval: { expiresInSeconds: 3600 },
    execute: ({ order }) => order,
  })
  const world = await startWorld(
    defineConfig({ agents: { assistant: { tools: ['refund'] } }, tools: { refund } }),
  )
  world.model.script = () => ({ toolCalls: [{ name: 'refund', input: { order: 'A1' } }] })
  const run = await world.run({})
  const [{ expiresAt }] = (await world.get('/v1/approvals')).data
  const seconds = (Date.parse(expiresAt) - Date.parse(run.createdAt)) / 1000
  expect(seconds).toBeGreaterThanOrEqual(3600)
  expect(seconds).toBeLessThan(3700)
})

test('the statistics give the age of the oldest pending row', async () => {
  const world = await startWorld({}, { worker: false })
  await world.accept({})
  await world.advanceClock(600)
  const { oldestPendingSeconds } = await world.get('/v1/outbox/stats')
  expect(oldestPendingSeconds).toBeGreaterThanOrEqual(600)
  expect(oldestPendingSeconds).toBeLessThan(700)
})

test('an embedder that changes its dimension leaves the search by words', async () => {
  const world = await startWorld({}, { env: { RUNLORE_EMBEDDING_MODEL: 'compatible:embed' } })
  const messages = [{ role: 'user', content: 'My boat is called Petrel' }]
  await world.post(`${userPath('ada')}/sessions/s/messages`, { messages, memory: 'index' })
  const status = `${userPath('ada')}/memories/status`
  await world.drained()
  await waitFor(async () => (await world.get(status)).awaitingEmbedding === 0)

  world.model.embed = (texts) => texts.map(() => [1, 0, 0])
  expect(await world.post(`${userPath('ada')}/memories/search`, { query: 'boat' })).toMatchObject({
    data: [{ content: 'My boat is called Petrel' }],
    degraded: ['vector_search_failed'],
  })
})
