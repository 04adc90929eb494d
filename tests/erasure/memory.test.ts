import { hashedEmbedding, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import {
  ANN,
  createGate,
  EMBEDDER,
  expectCleanRebuild,
  type Memory,
  memoryModel,
  startMemory,
  tablesWith,
} from '../memory/support.ts'

const KINDS = ['fact', 'episode', 'message', 'session', 'user'] as const

async function pathOf(world: Memory, kind: (typeof KINDS)[number]) {
  if (kind === 'fact') return `/memories/${(await world.facts('ann'))[0].id}`
  if (kind === 'episode') return `/memories/${(await world.episodes())[0].id}`
  return { message: '/sessions/chat/messages/a', session: '/sessions/chat', user: '' }[kind]
}

test.for(KINDS)('an erased %s is gone at once, and a worker then completes it', async (kind) => {
  const world = await startMemory({}, { worker: false, env: EMBEDDER })
  const worker = await world.runlore.startWorker()
  await world.say('chat', [{ id: 'a', content: 'I live in Zanzibar' }, 'Rain again today'])
  await world.remember('chat')
  await world.post('/v1/users/bob/memories', { key: 'profile:city', value: 'Rome' })
  await world.drained()
  await worker.stop()
  const path = ANN + (await pathOf(world, kind))

  const dry = await world.call('DELETE', `${path}?dryRun=true`)
  const whole = kind === 'session' || kind === 'user'
  const counts = {
    sessions: Number(whole),
    messages: whole ? 2 : Number(kind === 'message'),
    facts: Number(kind !== 'episode'),
    episodes: 1,
    withheldMessages: Number(kind === 'fact'),
  }
  expect(dry).toMatchObject({ status: 200, body: { id: null, status: 'dry_run', kind, counts } })
  expect(await world.values()).toEqual(['Zanzibar'])

  const { status, body: receipt } = await world.call('DELETE', path)
  expect([status, receipt]).toMatchObject([202, { status: 'pending', kind, counts }])
  expect(await world.episodes()).toEqual([])
  if (kind !== 'episode') {
    const reads = [
      await world.facts('ann', '?status=all'),
      await world.search('Zanzibar city'),
      await world.search(''),
    ]
    expect(JSON.stringify(reads)).not.toContain('Zanzibar')
  }
  for (const read of ['/sessions/chat/messages', '/sessions/chat/events', '/export']) {
    const text = JSON.stringify((await world.call('GET', ANN + read)).body)
    expect(text.includes('Zanzibar')).toBe(kind === 'fact' || kind === 'episode')
  }

  await world.runlore.startWorker()
  await world.drained()
  expect(await world.get(`/v1/erasures/${receipt.id}`)).toMatchObject({ status: 'done', counts })
  expect((await world.get('/v1/audit?type=erasure.completed')).data).toMatchObject([
    { data: { erasureId: receipt.id, kind, counts }, content: null },
  ])
  const redone = kind === 'fact' || kind === 'message' ? [{ summary: 'Rain again today' }] : []
  expect(await world.episodes()).toMatchObject(redone)
  expect(await world.facts('bob')).toMatchObject([{ value: 'Rome' }])
  await expectCleanRebuild(world)
})

test('erasing what changed a fact restores the old value, and evidence holds', async () => {
  const world = await startMemory()
  const texts = ['I live in Oslo', 'Yes, I live in Oslo', 'I moved to Bergen', 'I left Bergen']
  await world.say(
    'chat',
    texts.map((content, id) => ({ id: String(id), content })),
  )
  const [oslo, bergen] = await world.facts('ann', '?status=all')
  await world.erase('/sessions/chat/messages/3')
  expect(await world.values()).toEqual(['Bergen'])
  await world.erase('/sessions/chat/messages/2')
  expect(await world.get(`${ANN}/memories/${bergen.id}`)).toMatchObject({
    status: 'invalidated',
    value: null,
    sources: [],
  })
  expect((await world.erase('/sessions/chat/messages/0')).counts.facts).toBe(0)
  expect(await world.get(`${ANN}/memories/${oslo.id}`)).toMatchObject({
    status: 'active',
    value: 'Oslo',
    sources: [{ messageId: '1' }],
  })
  await world.erase(`/memories/${oslo.id}`)
  await world.remember('chat')
  expect(await world.values()).toEqual([])
  await expectCleanRebuild(world)
})

test('the receipt lists runs that had recalled it, whose replies leave memory', async () => {
  const world = await startMemory()
  await world.say('first', ['I live in Zanzibar'])
  world.scripts.agent = () => ({ text: 'Your home is Zanzibar.' })
  const run = await world.chat('second', 'Where is my home?')
  await world.remember('second')
  expect((await world.erase('/sessions/first')).runs).toEqual([run.id])
  expect(JSON.stringify([await world.search('Zanzibar'), await world.episodes()])).not.toContain(
    'Zanzibar',
  )
  expect((await world.ended(run)).output).toBe('Your home is Zanzibar.')
})

test.for(['message', 'session', 'user'])('erasing its %s cancels a live run', async (kind) => {
  const world = await startMemory()
  const gate = createGate()
  world.scripts.agent = () => gate.pass().then(() => ({ text: 'Zanzibar, I see.' }))
  const metadata = { note: 'Zanzibar' }
  const run = await world.accept({ userId: 'ann', sessionId: 'chat', input: 'Zanzibar', metadata })
  await gate.reached
  const path = {
    message: `/sessions/chat/messages/${run.inputMessageId}`,
    session: '/sessions/chat',
  }
  await world.ok('DELETE', ANN + (path[kind as 'message'] ?? ''))
  expect(JSON.stringify(await world.get('/v1/runs'))).not.toContain('Zanzibar')
  expect(await world.sql`select status from runlore.runs`).toMatchObject([{ status: 'cancelled' }])
  gate.open()
  await world.drained()
  expect(await tablesWith(world, 'Zanzibar')).toEqual([])
  expect((await world.chat('chat', 'Hello again')).status).toBe('succeeded')
  await expectCleanRebuild(world)
})

test("resent history restores nothing, but a session's or user's id starts anew", async () => {
  const world = await startMemory()
  const history = [{ id: 'a', content: 'I live in Zanzibar' }]
  await world.say('chat', history)
  await world.erase('/sessions/chat/messages/a')
  for (const ifExists of ['ignore', 'replace']) await world.say('chat', history, { ifExists })
  expect(await tablesWith(world, 'Zanzibar')).toEqual([])
  for (const path of ['/sessions/chat', '']) {
    await world.ok('DELETE', ANN + path)
    await world.say('chat', history)
    expect(await world.facts('ann')).toMatchObject([{ sources: [{ messageId: 'a' }] }])
    expect(await world.found('Zanzibar', { kinds: ['message'] })).toHaveLength(1)
  }
})

test('a message goes with all its versions and with what it wrote to session state', async () => {
  const world = await startMemory()
  await world.say('chat', [{ content: 'First', stateDelta: { place: 'Oslo' } }])
  const { data } = await world.say('chat', [
    { content: 'Zanzibar', stateDelta: { place: 'Zanzibar' } },
  ])
  await world.say('chat', [{ id: data[0].id, content: 'Zanzibar!' }], { ifExists: 'replace' })
  await world.erase(`/sessions/chat/messages/${data[0].id}`)
  expect(await tablesWith(world, 'Zanzibar')).toEqual([])
  expect((await world.get(`${ANN}/sessions/chat`)).state).toEqual({ place: 'Oslo' })
})

test('keepMemories keeps only what was in memory, until it or the user is erased', async () => {
  const world = await startMemory()
  const stateDelta = { note: 'Private', 'user:plan': 'Pro' }
  await world.say('chat', [{ content: 'I like figs', payload: 'Private', stateDelta }])
  await world.chat('chat', 'I live in Zanzibar', { context: { note: 'Private' } })
  await world.remember('chat')
  await world.say('chat', ['Private'], { memory: 'none' })
  await world.erase('/sessions/chat?keepMemories=true')
  expect((await world.call('GET', `${ANN}/sessions/chat`)).status).toBe(404)
  expect(await tablesWith(world, 'Private')).toEqual([])
  expect(JSON.stringify(await world.get(`${ANN}/state`))).toContain('Pro')
  const kinds = (await world.search('Zanzibar')).map(({ kind }) => kind)
  expect(new Set(kinds)).toEqual(new Set(['fact', 'message', 'episode']))
  await expectCleanRebuild(world)

  const [figs] = await world.search('figs', { kinds: ['message'] })
  await world.erase(`/memories/${figs!.memoryId}`)
  expect(await tablesWith(world, 'figs')).toEqual([])
  expect(await world.values()).toEqual(['Zanzibar'])
  await world.erase('')
  expect(await tablesWith(world, 'Zanzibar')).toEqual([])
  await expectCleanRebuild(world)
})

const IN_FLIGHT = ['facts', 'episode', 'embedding'].flatMap((work) =>
  ['answers', 'fails'].map((ending) => ({ work, ending })),
)

test.for(IN_FLIGHT)('nothing comes back when $work in flight $ending', async ({ work, ending }) => {
  const world = await startMemory({}, { env: EMBEDDER })
  for (const path of ['/sessions/chat/messages/a', '']) {
    const gate = createGate()
    async function held<T>(input: string, answer: T) {
      if (!input.includes('Zanzibar')) return answer
      await gate.pass()
      return ending === 'fails' ? { status: 503, message: `Cannot read ${input}` } : answer
    }
    if (work === 'embedding') {
      world.model.embed = (texts) =>
        held(
          texts.join(),
          texts.map((text) => hashedEmbedding(text)),
        )
    } else {
      world.scripts[work as 'facts'] = (request) => held(request.lastUserText, memoryModel(request))
    }
    await world.record('chat', [{ id: path ? 'a' : 'b', content: 'I live in Zanzibar' }])
    if (work === 'episode') await world.post(`${ANN}/sessions/chat/remember`)
    await gate.reached
    const { id } = await world.ok('DELETE', ANN + path)
    await waitFor(async () => (await world.get(`/v1/erasures/${id}`)).status === 'done')
    gate.open()
    await world.drained()
    expect(await tablesWith(world, 'Zanzibar')).toEqual([])
    expect(await world.sql`select from runlore.vectors`).toHaveLength(0)
    expect(await world.sql`select from runlore.postings`).toHaveLength(0)
    expect((await world.get('/v1/outbox/stats')).dead).toBe(0)
  }
  expect((await world.get('/v1/users')).data).toEqual([])
})

test("deletions that race with the user's own leave no trace of the user", async () => {
  const world = await startMemory()
  for (let round = 0; round < 5; round++) {
    await world.say('chat', [{ id: 'a', content: 'I live in Oslo' }])
    const paths = ['', '/sessions/chat/messages/a', '/sessions/chat?keepMemories=true']
    const replies = await Promise.all(paths.map((path) => world.call('DELETE', ANN + path)))
    for (const { status } of replies) expect([202, 404]).toContain(status)
    await world.drained()
    expect(await world.sql`select from runlore.streams where user_name = 'ann'`).toHaveLength(0)
  }
})
