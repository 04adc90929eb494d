import { defineWorkflow } from '@runlore/cli'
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

test('a run is erased, after a dry run that changes nothing', async () => {
  const { runs } = clientOf(await startWorld())
  const { id } = await runs.run({ agent: 'assistant', input: 'Hello' })
  expect(await runs.erase(id, { dryRun: true })).toMatchObject({ kind: 'run', status: 'dry_run' })
  expect((await runs.get(id)).output).toBe('Hi.')
  expect((await runs.erase(id)).stillNamedIn).toEqual([])
  expect((await runs.get(id)).output).toBeNull()
})

test('an idempotency key may be any text', async () => {
  const { runs } = clientOf(await startWorld({}, { worker: false }))
  const create = () =>
    runs.create({ agent: 'assistant', input: 'Hi' }, { idempotencyKey: '订单 1' })
  expect((await create()).id).toBe((await create()).id)
})

test('a signal ends a wait and a stream, even if fetch does not heed it', async () => {
  const world = await startWorld({}, { worker: false })
  const { runs } = clientOf(world, { fetch: (request) => world.runlore.fetch(request) })
  const { id } = await runs.create({ agent: 'assistant', input: 'Hello' })
  const stop = new AbortController()
  const stream = runs.stream(id, { signal: stop.signal })
  await stream.next()

  const outcomes = Promise.allSettled([stream.next(), runs.wait(id, { signal: stop.signal })])
  stop.abort()
  const aborted = { status: 'rejected', reason: { name: 'AbortError' } }
  expect(await outcomes).toMatchObject([aborted, aborted])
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

test('a list has catch and finally, and sends nothing until it is used', async () => {
  const sent: string[] = []
  const fetch = async ({ method }: Request) => (
    sent.push(method),
    new Response('{}', { status: 400 })
  )
  const list = createClient({ apiKey: 'key', fetch }).runs.list()
  expect(sent).toEqual([])
  expect(await list.catch((error) => error.status)).toBe(400)
  await expect(list.finally(() => sent.push('finally'))).rejects.toMatchObject({ status: 400 })
  expect(sent.at(-1)).toBe('finally')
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

test.for(['during', 'after'])(
  'a stream that is cut in a step and back %s it misses and repeats nothing',
  async (back) => {
    const world = await startWorld()
    const goOn = Promise.withResolvers<void>()
    async function* chunks() {
      yield 'Once upon '
      await goOn.promise
      yield 'a time.'
    }
    script(world, { chunks: chunks() })
    const connections: AbortController[] = []
    let received = ''
    const client = clientOf(world, {
      async fetch(request) {
        if (!request.url.endsWith('/events')) return fetch(request)
        const connection = new AbortController()
        const isSecond = connections.push(connection) === 2
        if (isSecond && back === 'after') await clientOf(world).runs.wait(run.id)
        const response = await fetch(request, { signal: connection.signal })
        if (!isSecond) return response
        const tap = new TransformStream<Uint8Array, Uint8Array>({
          transform(chunk, controller) {
            received += Buffer.from(chunk).toString()
            controller.enqueue(chunk)
          },
        })
        return new Response(response.body?.pipeThrough(tap), response)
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
    // The new connection begins with the text that the first has already given.
    if (back === 'during') await waitFor(() => received.includes('Once upon '))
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
  },
)

test('a workflow takes any JSON, and waiting returns for a signal', async () => {
  const world = await startWorld({
    workflows: {
      decide: defineWorkflow({
        run: async (input, run) => ({ input, decision: await run.waitFor('decision') }),
      }),
    },
  })
  const client = clientOf(world)

  const asked = await client.runs.run({ agent: 'decide', input: { order: 1042 } })
  expect(asked).toMatchObject({ waitingFor: 'signal', waitingOn: [{ for: 'signal' }] })
  const losing = clientOf(world, { fetch: losingReplies() })
  await losing.runs.signal(asked.id, { name: 'decision', payload: false })
  expect((await client.runs.wait(asked.id)).output).toEqual({
    input: { order: 1042 },
    decision: false,
  })
})

test('a schedule is defined, read and deleted, and a trigger that is sent again acts once', async () => {
  const world = await startWorld({}, { worker: false })
  const { schedules, runs } = clientOf(world, { fetch: losingReplies() })

  const run = { agent: 'assistant', input: 'Report' }
  await schedules.put('nightly', { cron: '0 2 * * *', timezone: 'Europe/Oslo', run })
  const after = '2030-01-01T00:00:00Z'
  const read = await schedules.get('nightly', { after })
  expect(read.next[0]).toBe('2030-01-01T01:00:00.000Z')
  expect((await schedules.list({ after })).data).toEqual([read])

  const started = await schedules.trigger('nightly')
  await runs.create(run)
  expect((await runs.list({ schedule: 'nightly' })).data).toEqual([started])
  await clientOf(world).schedules.delete('nightly')
  expect((await schedules.list()).data).toEqual([])
})
