import { hashedEmbedding, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { runlore, spawnRunlore } from '../support/process.ts'
import { startNode } from '../support/world.ts'
import { ANN, createGate, EMBEDDER, startMemory } from './support.ts'

const SEARCH = `${ANN}/memories/search`

test('any script and spelling matches at once, and any query gets an ordinary reply', async () => {
  const world = await startMemory({}, { worker: false })
  const cases = {
    杭州: '我上周搬到了杭州',
    cafe: 'Café',
    ＡＢＣ: 'abc',
    'What was it that I told you about the kayak last time?': 'Red kayak',
  }
  await world.record('chat', Object.values(cases))
  for (const [query, text] of Object.entries(cases))
    expect((await world.found(query))[0]).toBe(text)
  for (const query of ['?!…', 'the of and', "' & ! :*", '\u0000\ud83d', ' ']) {
    expect((await world.call('POST', SEARCH, { body: { query } })).status).toBe(200)
  }
  expect((await world.post(SEARCH, { query: 'x' })).degraded).toEqual(['embedding_not_configured'])
  expect((await world.post(SEARCH, {})).degraded).toEqual([])
})

test('an hour without the embedder loses nothing, and vectors catch up unaided', async () => {
  const world = await startMemory({}, { env: EMBEDDER })
  const { embed } = world.model
  let refusals = 0
  world.model.embed = () => (refusals++, { status: 503 })
  await world.record('chat', ['I live in Oslo'])
  await waitFor(async () => (await world.values()).length === 1)
  for (let step = 0; step < 30; step++) {
    const seen = refusals
    await waitFor(async () => (await world.get('/v1/outbox/stats')).running === 0)
    await world.advanceClock(120)
    await waitFor(() => refusals > seen)
  }
  const result = await world.post(SEARCH, { query: 'Oslo' })
  expect([result.degraded, result.data.length > 0]).toEqual([['embedding_failed'], true])
  expect((await world.status()).awaitingEmbedding).toBeGreaterThan(0)

  world.model.embed = embed
  await world.advanceClock(60)
  expect((await world.drained()).dead).toBe(0)
  expect((await world.status()).awaitingEmbedding).toBe(0)
  expect((await world.post(SEARCH, { query: 'Oslo' })).degraded).toEqual([])
})

test('search keeps its vectors throughout a change to a model of another dimension', async () => {
  const world = await startMemory({}, { env: EMBEDDER })
  const gate = createGate()
  world.model.embed = async (texts, model) => {
    if (model === 'large' && texts.includes('Red kayak')) await gate.pass()
    // Only the vectors know that a canoe is a kayak.
    const dimensions = model === 'large' ? 256 : 128
    return texts.map((text) => hashedEmbedding(text.replace('canoe', 'kayak'), dimensions))
  }
  const notes = Array.from({ length: 70 }, (_, n) => `Weather report ${n}`)
  await world.say('chat', [...notes, 'Red kayak'], { memory: 'index' })
  const env = { ...world.env, RUNLORE_EMBEDDING_MODEL: 'compatible:large' }
  const switched = await startNode(env, {}, false)
  async function expectFound(node: Pick<typeof world, 'post'>) {
    const { data, degraded } = await node.post(SEARCH, { query: 'canoe' })
    expect([data[0].content, degraded]).toEqual(['Red kayak', []])
  }

  await expectFound(switched)
  const command = spawnRunlore(['memory', 'reembed', '--drop-others', '--json'], { env })
  await Promise.race([gate.reached, command.exited])
  await expectFound(world)
  await expectFound(switched)
  gate.open()
  expect(JSON.parse((await command.exited).stdout)).toMatchObject({ users: 1, embedded: 71 })
  await expectFound(switched)
  expect(await world.sql`select dimensions from runlore.vector_spaces`).toMatchObject([
    { dimensions: 256 },
  ])
})

test('the memory commands work with no worker, and explain mistakes', async () => {
  const world = await startMemory({}, { worker: false })
  await world.record('chat', ['Red kayak'])
  const memory = (...args: string[]) => runlore(['memory', ...args], { env: world.env })
  expect((await memory('search', 'kayak', '--user', 'ann')).stdout).toMatch(/message.*Red kayak/)
  expect(JSON.parse((await memory('consolidate', '--json')).stdout).data).toMatchObject([
    { userId: 'ann', status: 'done', tiers: { recent: 1 } },
  ])
  expect(await memory('reembed')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--model'),
  })
})
