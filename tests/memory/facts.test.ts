import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import {
  ANN,
  createGate,
  documentOf,
  expectCleanRebuild,
  factsReply,
  memoryModel,
  startMemory,
} from './support.ts'

const at = (month: number) => `2025-0${month}-01T00:00:00.000Z`
const said = (month: number, content: string) => ({ content, createdAt: at(month) })

test.for(['in order', 'reversed'])(
  'a move supersedes the old city, extracted %s',
  async (order) => {
    const world = await startMemory()
    const messages = [said(1, 'I live in Oslo'), said(3, 'I moved to Bergen')]
    for (const message of order === 'reversed' ? messages.reverse() : messages) {
      await world.say('chat', [message])
    }
    const [oslo, bergen] = await world.facts('ann', '?status=all')
    expect(oslo).toMatchObject({ status: 'superseded', validTo: at(3), supersededBy: bergen.id })
    expect(await world.values()).toEqual(['Bergen'])
    expect(await world.values(`?asOf=${at(2)}`)).toEqual(['Oslo'])
    expect(await world.found('city', { kinds: ['fact'] })).toEqual(['profile:city: Bergen'])
    expect(await world.found('city', { kinds: ['fact'], asOf: at(2) })).toEqual([
      'profile:city: Oslo',
    ])
  },
)

test('saying it again adds evidence, and a late import makes three intervals', async () => {
  const world = await startMemory()
  await world.say('chat', [{ id: 'a', ...said(1, 'I live in Oslo') }])
  await world.say('chat', [{ id: 'b', ...said(3, 'Still, I live in oslo') }])
  const [fact, ...others] = await world.facts('ann', '?status=all')
  expect(others).toEqual([])
  expect(fact.sources).toEqual([
    { sessionId: 'chat', messageId: 'a', quote: 'I live in Oslo' },
    { sessionId: 'chat', messageId: 'b', quote: 'I live in oslo' },
  ])
  await world.say('import', [said(2, 'I moved to Bergen')])
  expect(await world.facts('ann', '?status=all')).toMatchObject([
    { id: fact.id, value: 'Oslo', validFrom: at(1), validTo: at(2) },
    { value: 'Bergen', validFrom: at(2), validTo: at(3) },
    { value: 'oslo', validFrom: at(3), validTo: null, status: 'active' },
  ])
})

test('a key of many holds each value until that one is retracted', async () => {
  const world = await startMemory()
  await world.say('chat', [said(1, "I'm allergic to nuts"), said(2, "I'm allergic to shellfish")])
  await world.say('chat', [said(3, 'I like tea and I like jazz'), said(5, 'I no longer like tea')])
  expect(await world.values()).toEqual(['nuts', 'shellfish', 'jazz'])
  expect(await world.facts('ann', '?status=retracted')).toMatchObject([
    { value: 'tea', validTo: at(5), supersededBy: null },
  ])
  expect(await world.values(`?asOf=${at(4)}`)).toContain('tea')
})

test('a direct write corrects a fact, keeps to the vocabulary, and can be repeated', async () => {
  const vocabulary = {
    'plan:tier': { holds: 'one' as const, values: ['Free', 'Pro'], extract: false },
  }
  const world = await startMemory({ memory: { vocabulary } })
  await world.say('chat', ['I live in Oslo'])
  const write = (body: object, headers = {}) =>
    world.call('POST', `${ANN}/memories`, { body, headers })
  const correction = { key: 'profile:city', value: 'Bergen', importance: 'core' }
  const first = await write(correction, { 'idempotency-key': 'k' })
  expect(first).toMatchObject({ status: 201, body: { ...correction, sources: [] } })
  expect((await write(correction, { 'idempotency-key': 'k' })).body.id).toBe(first.body.id)
  const past = await write({ key: 'profile:city', value: 'Rome', validFrom: at(1) })
  expect(past.body.status).toBe('superseded')
  expect((await write({ key: 'plan:tier', value: 'pro' })).body.value).toBe('Pro')
  expect((await write({ key: 'plan:tier', value: 'Gold' })).body.detail).toMatch(/value.*Free, Pro/)
  expect((await write({ key: 'no:such', value: 'x' })).status).toBe(400)
  expect(await world.values()).toEqual(['Bergen', 'Pro'])
  expect((await world.call('GET', `/v1/users/bob/memories/${first.body.id}`)).status).toBe(404)
})

test('statements that fail a check are dropped, and the status says why', async () => {
  const vocabulary = {
    'seat:side': { holds: 'one' as const, values: ['aisle', 'window'] },
    'plan:tier': { holds: 'one' as const, extract: false },
  }
  const world = await startMemory({ memory: { vocabulary, vocabularyMode: 'replace' } })
  const quote = 'window seat'
  world.scripts.facts = () =>
    factsReply(
      { key: 'seat:side', value: 'Window', quote },
      { key: 'seat:side', value: 'roof', quote },
      { key: 'seat:side', value: 'aisle', quote: 'I adore the aisle' },
      { key: 'plan:tier', value: 'Pro', quote },
      { key: 'profile:city', value: 'Oslo', quote },
      { value: 'no key' },
    )
  await world.say('chat', ['A window seat for me, on the Pro plan'])
  expect(documentOf(world.calls('facts')[0]!).vocabulary).toMatchObject([{ key: 'seat:side' }])
  expect(await world.values()).toEqual(['window'])
  expect((await world.status()).dropped).toEqual({
    invalid_value: 1,
    quote_not_found: 1,
    unknown_key: 2,
    malformed: 1,
  })
})

test('fenced JSON is read, and prose is retried and then a dead letter that replays', async () => {
  const world = await startMemory()
  const json = JSON.stringify({ facts: [{ key: 'profile:city', value: 'Oslo', quote: 'in Oslo' }] })
  world.scripts.facts = () => ({ text: `Sure!\n\`\`\`json\n${json}\n\`\`\`` })
  await world.say('chat', ['I live in Oslo'])
  world.scripts.facts = () => ({ text: 'The user seems to have moved.' })
  await world.say('chat', ['I moved to Bergen'])
  expect(await world.values()).toEqual(['Oslo'])
  expect(await world.status()).toMatchObject({ extracted: 1, failedExtraction: 1 })
  const { data } = await world.get('/v1/outbox?status=dead')
  expect(data).toMatchObject([{ handler: 'memory.extract' }])

  world.scripts.facts = memoryModel
  await world.post('/v1/outbox/replay', { status: 'dead' })
  await world.drained()
  expect(await world.values()).toEqual(['Bergen'])
  expect(await world.status()).toMatchObject({ extracted: 2, failedExtraction: 0 })
})

test('pleasantries cost no model call, and anything doubtful goes through', async () => {
  const world = await startMemory()
  await world.say('chat', ['ok', 'Thanks so much!', '谢谢', 'спасибо', '👍', 'Danke, tschüss'])
  expect(world.calls('facts')).toEqual([])
  const doubtful = ['yes', 'Heike', '杭州', 'ok 42', 'asante']
  await world.say('chat', [...doubtful, 'thanks'])
  const [{ newMessages }] = world.calls('facts').map(documentOf)
  expect(newMessages).toMatchObject(doubtful.map((text) => ({ text })))
})

test('"yes, that one" is read with the turn before it, and goes when that turn does', async () => {
  const world = await startMemory()
  await world.say('chat', ['I like tea', { id: 'q', role: 'assistant', content: 'Is it Bergen?' }])
  world.scripts.facts = () =>
    factsReply({ key: 'profile:city', value: 'Bergen', quote: 'yes, that one' })
  await world.say('chat', ['yes, that one'])
  expect(documentOf(world.calls('facts')[1]!)).toMatchObject({
    currentFacts: [{ value: 'tea' }],
    earlierTurns: [{ text: 'I like tea' }, { role: 'assistant', text: 'Is it Bergen?' }],
  })
  expect(await world.values()).toEqual(['tea', 'Bergen'])
  await world.erase('/sessions/chat/messages/q')
  expect(await world.values()).toEqual(['tea'])
})

test("neither a sister's city nor 50 replies that repeat a fact change it", async () => {
  const world = await startMemory()
  await world.say('chat', ['I live in Oslo'])
  const before = await world.facts('ann', '?status=all')
  const echo = { role: 'assistant', content: 'You said: I live in Oslo' }
  // The model quotes what it finds in the earlier turns, which is not the user's new word.
  world.scripts.facts = () =>
    factsReply({ key: 'profile:city', value: 'Oslo', quote: 'I live in Oslo' })
  await world.say('chat', [...Array.from({ length: 50 }, () => echo), 'My sister lives in Rome'])
  world.scripts.agent = () => ({ text: echo.content })
  await world.chat('other', 'Where do I live?')
  expect(await world.facts('ann', '?status=all')).toEqual(before)
  expect(world.calls('facts')[1]!.system).toContain('another person')
})

test('a long import is extracted in bounded batches, with its progress visible', async () => {
  const world = await startMemory({}, { worker: false })
  const messages = Array.from({ length: 65 }, (_, n) => `I like thing${n}`)
  await world.record('import', messages)
  expect(await world.status()).toMatchObject({ awaitingExtraction: 65, awaitingIndexing: 65 })
  await world.runlore.startWorker()
  await world.drained()
  const sizes = world.calls('facts').map((call) => documentOf(call).newMessages.length)
  expect(sizes.sort((a, b) => a - b)).toEqual([5, 20, 20, 20])
  expect(await world.values()).toHaveLength(65)
  expect(await world.status()).toMatchObject({
    awaitingExtraction: 0,
    awaitingIndexing: 0,
    extracted: 65,
  })
})

test('with no memory model nothing is invented', async () => {
  const world = await startMemory({}, { env: { RUNLORE_MODEL: '' } })
  await world.say('chat', ['I live in Oslo'])
  await world.remember('chat')
  expect([await world.values(), await world.episodes()]).toEqual([[], []])
  expect(await world.found('oslo')).toEqual(['I live in Oslo'])
})

test('a replacement takes back what the old words said, unless they are the same', async () => {
  const world = await startMemory()
  const replace = (content: string, more = {}) =>
    world.say('chat', [{ id: 'a', content, ...more }], { ifExists: 'replace' })
  await replace("I'm allergic to nuts")
  await world.remember('chat')
  const [fact] = await world.facts('ann')
  await replace("I'm allergic to nuts", { payload: { seen: true } })
  expect(await world.facts('ann', '?status=all')).toEqual([fact])

  await replace("I'm allergic to gnats")
  expect(await world.values()).toEqual(['gnats'])
  expect(JSON.stringify([await world.episodes(), await world.found('nuts')])).not.toContain('nuts')
  await expectCleanRebuild(world)
})

test('a message that is replaced while it is being extracted leaves no fact', async () => {
  const world = await startMemory()
  const gate = createGate()
  world.scripts.facts = (request) => gate.pass().then(() => memoryModel(request))
  await world.record('chat', [{ id: 'a', content: 'I like nuts' }])
  await gate.reached
  await world.record('chat', [{ id: 'a', content: 'I like figs' }], { ifExists: 'replace' })
  gate.open()
  await world.drained()
  expect(await world.values('?status=all')).toEqual(['figs'])
})

test("the next run's extraction takes the inputs that it interrupted, started or not", async () => {
  const world = await startMemory()
  const gate = createGate()
  world.scripts.agent = () => gate.pass().then(() => ({ text: 'Noted.' }))
  const send = (input: string, ifBusy?: string) =>
    world.accept({ userId: 'ann', sessionId: 'chat', input, ifBusy })
  await send('I live in Oslo')
  await gate.reached
  const withdrawn = await send('I like secrets')
  await world.post(`/v1/runs/${withdrawn.id}/cancel`)
  await send('I like tea')
  const last = await send('I like jazz', 'interrupt')
  await waitFor(() => world.calls('agent').length === 2)
  gate.open()
  await world.ended(last)
  await world.drained()
  expect(await world.values()).toEqual(['Oslo', 'tea', 'jazz'])
  expect(await world.found('tea', { kinds: ['message'] })).toContain('I like tea')
  expect(world.calls('facts')).toHaveLength(1)
})
