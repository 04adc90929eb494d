import { type ClientOptions, createClient, type RunUpdate } from '@runlore/client'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { ADMIN_KEY } from '../support/client.ts'
import { script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'

const clientOf = (world: World, options: Partial<ClientOptions> = {}) =>
  createClient({ url: `${world.url}/`, apiKey: ADMIN_KEY, ...options })

/** The server gets every request, but the first reply to each method never arrives. */
function losingReplies() {
  const lost = new Set<string>()
  return async (request: Request) => {
    const response = await fetch(request)
    if (lost.has(request.method)) return response
    lost.add(request.method)
    throw new TypeError('fetch failed')
  }
}

test('a POST whose reply is lost is sent again and acts once, but a PATCH is not', async () => {
  const world = await startWorld()
  const client = clientOf(world, { fetch: losingReplies() })

  const run = await client.runs.run({ agent: 'assistant', input: 'Hello' })
  expect(run).toMatchObject({ status: 'succeeded', output: 'Hi.' })
  expect((await client.runs.list()).data).toEqual([run])

  await expect(client.state.change({ delta: { plan: 'gold' } })).rejects.toThrow('fetch failed')
  expect(await client.state.get()).toEqual({ state: { 'app:plan': 'gold' }, version: 1 })
})

test('a refusal names its field, and is not sent again', async () => {
  const world = await startWorld({}, { worker: false })
  let sent = 0
  const client = clientOf(world, { fetch: (request) => (sent++, fetch(request)) })
  await expect(client.runs.create({ agent: 'assistant', input: '' })).rejects.toMatchObject({
    name: 'RunloreError',
    status: 400,
    code: 'invalid_request',
    errors: [{ field: 'input' }],
  })
  expect(sent).toBe(1)
})

test('a list is one page when awaited, and every page when iterated', async () => {
  const client = clientOf(await startWorld({}, { worker: false }))
  for (const tier of ['gold', 'gold', 'free', 'gold']) {
    await client.runs.create({ agent: 'assistant', input: 'Hello', metadata: { tier } })
  }
  const list = client.runs.list({ metadata: { tier: 'gold' }, limit: 2 })
  expect((await list).data).toHaveLength(2)
  expect(new Set((await Array.fromAsync(list)).map(({ id }) => id)).size).toBe(3)
})

test('any id stays in its place in a path', async () => {
  const client = clientOf(await startWorld({}, { worker: false }))
  const ref = { userId: 'auth0|12/3?x', sessionId: '张三 #100%' }
  await client.sessions.record(ref, { messages: [{ id: 'a/b', role: 'user', content: 'Hi' }] })
  expect(await client.sessions.get(ref)).toMatchObject({ id: ref.sessionId, userId: ref.userId })
  // As a URL this would be the session itself.
  expect(() => client.sessions.eraseMessage(ref, '..')).toThrow('cannot be an id')
  expect(await client.sessions.eraseMessage(ref, 'a/b', { dryRun: true })).toMatchObject({
    counts: { messages: 1 },
  })
})

test('a stream that is cut in the middle of a step resumes, and repeats nothing', async () => {
  const world = await startWorld()
  const goOn = Promise.withResolvers<void>()
  async function* chunks() {
    yield 'Once upon '
    await goOn.promise
    yield 'a time.'
  }
  script(world, { chunks: chunks() })
  const connections: AbortController[] = []
  const client = clientOf(world, {
    fetch(request) {
      const connection = new AbortController()
      if (request.url.endsWith('/events')) connections.push(connection)
      return fetch(request, { signal: connection.signal })
    },
  })
  const run = await client.runs.create({ agent: 'assistant', input: 'A story, please' })
  const updates: RunUpdate[] = []
  const following = (async () => {
    for await (const update of client.runs.stream(run.id)) updates.push(update)
  })()

  await waitFor(() => updates.some(({ type }) => type === 'delta'))
  connections[0]!.abort()
  await waitFor(() => connections.length === 2)
  // Once another reader has been sent the text so far, so has the new connection.
  for await (const update of clientOf(world).runs.stream(run.id)) if (update.type === 'delta') break
  goOn.resolve()
  await following

  const events = await world.events(run)
  expect(updates.filter(({ type }) => type !== 'delta')).toEqual(events)
  expect(updates.map((update) => (update.type === 'delta' ? update.text : '')).join('')).toBe(
    'Once upon a time.',
  )
  expect(await Array.fromAsync(client.runs.stream(run.id, { after: events.at(-1).seq }))).toEqual(
    [],
  )
})
