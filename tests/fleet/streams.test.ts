import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ADMIN_KEY } from '../support/client.ts'
import { startNode, startWorld, type World } from '../support/world.ts'
import { startFleet } from './processes.ts'
import { follow, range, scriptSteps, typesOf } from './support.ts'

/** A model whose next reply is streamed as the test says it. */
function dictate(model: World['model']) {
  const { readable, writable } = new TransformStream<string, string>()
  const writer = writable.getWriter()
  scriptSteps(model, () => ({ chunks: readable }))
  return { say: (text: string) => writer.write(text), end: () => writer.close() }
}

/** The response body itself, with no socket's buffers between the reader and the server. */
async function openBody({ runlore }: World, run: { id: string }) {
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, accept: 'text/event-stream' }
  const response = await runlore.fetch(
    new Request(`http://runlore/v1/runs/${run.id}/events`, { headers }),
  )
  const reader = (response.body as ReadableStream<Uint8Array>).getReader()
  onTestFinished(() => reader.cancel())
  return async () => Buffer.from((await reader.read()).value ?? []).toString()
}

test.runIf(hasRealPostgres)("another process's events and tokens arrive live", async () => {
  const { api, model, startWorker } = await startFleet()
  const reply = dictate(model)
  const run = await api.accept({})
  const reader = await follow(api, run)
  await startWorker()

  await reply.say('One, ')
  await waitFor(() => reader.text() === 'One, ')
  expect(typesOf(reader.events)).toEqual(['run.accepted', 'run.started'])
  await reply.say('two.')
  await reply.end()

  await reader.closed
  expect(reader.text()).toBe('One, two.')
  expect(reader.events).toEqual(await api.events(run))
  expect(await api.sql`select from runlore.deltas`).toHaveLength(0)
})

test("a tool call's arguments arrive as they are written", async () => {
  const stream = new ReadableStream({
    start(parts) {
      parts.enqueue({ type: 'tool-input-start', id: 'call', toolName: 'time' })
      parts.enqueue({ type: 'tool-input-delta', id: 'call', delta: '{"zone":' })
    },
  })
  const languageModel = (modelId: string) => ({
    specificationVersion: 'v4',
    provider: 'halting',
    modelId,
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('This model only streams.')),
    doStream: async () => ({ stream }),
  })
  const world = await startWorld({
    providers: { halting: { languageModel } },
    agents: { assistant: { model: 'halting:model' } },
  })
  const run = await world.accept({})
  const reader = await follow(world, run)

  await waitFor(() => reader.deltas.length > 0)
  expect(reader.deltas).toEqual([
    {
      step: 1,
      attempt: 1,
      kind: 'tool-input',
      offset: 0,
      text: '{"zone":',
      toolCallId: 'call',
      tool: 'time',
    },
  ])
  await world.post(`/v1/runs/${run.id}/cancel`)
})

test('the end of a run is announced, so that a caller who waits need not poll', async () => {
  const world = await startWorld({}, { worker: false })
  const run = await world.accept({})
  let [listening, announced] = [false, false]
  onTestFinished(world.log.wakeups.on('task', 'ready', () => (listening = true)))
  await waitFor(async () => {
    await world.sql`select runlore.announce('task', 'ready')`
    return listening
  })
  onTestFinished(world.log.wakeups.on('stopped', run.id, () => (announced = true)))

  await world.runlore.startWorker()
  await waitFor(() => announced)
  expect((await world.get(`/v1/runs/${run.id}`)).status).toBe('succeeded')
})

test('a reader whose API shuts down resumes on another, with the text so far', async () => {
  const world = await startWorld()
  const leaving = await startNode(world.env, {}, false)
  const reply = dictate(world.model)
  const run = await world.accept({})
  const first = await follow(leaving, run)
  await reply.say('One, ')
  await waitFor(() => first.text() === 'One, ')

  await leaving.runtime.drain()
  await first.closed
  await reply.say('two, ')
  const second = await follow(world, run, first.events.at(-1)?.seq)
  await waitFor(() => second.text() === 'One, two, ')
  await reply.say('three.')
  await reply.end()

  await second.closed
  expect(second.text()).toBe('One, two, three.')
  expect([...first.events, ...second.events]).toEqual(await world.events(run))
})

test('Last-Event-ID resumes after any event, and must be a number', async () => {
  const world = await startWorld()
  const session = { userId: 'ada', sessionId: 'one' }
  const [run] = await Promise.all([world.run(session), world.run(session)])
  const events = await world.events(run)

  for (const [index, { seq }] of events.entries()) {
    const reader = await follow(world, run, seq)
    await reader.closed
    expect(reader.events).toEqual(events.slice(index + 1))
  }
  const headers = { accept: 'text/event-stream', 'last-event-id': 'x' }
  expect((await world.call('GET', `/v1/runs/${run.id}/events`, { headers })).status).toBe(400)
})

test('a step that is taken over streams again under a new attempt', async () => {
  const world = await startWorld({}, { worker: false, env: { RUNLORE_DRAIN_SECONDS: '0' } })
  const worker = await world.runlore.startWorker()
  const lost = dictate(world.model)
  const reader = await follow(world, await world.accept({}))
  await lost.say('Lost')
  await waitFor(() => reader.text() === 'Lost')

  await worker.stop()
  const kept = dictate(world.model)
  await world.runlore.startWorker()
  await kept.say('Kept')
  await waitFor(() => reader.deltas.length === 2)

  expect(reader.deltas).toMatchObject([
    { step: 1, attempt: 1, offset: 0, text: 'Lost' },
    { step: 1, attempt: 2, offset: 0, text: 'Kept' },
  ])
})

test('when buffered tokens are lost, a reader is sent no piece that skips text', async () => {
  const world = await startWorld()
  const reply = dictate(world.model)
  const run = await world.accept({})
  const buffered = (text: string) =>
    waitFor(
      async () => (await world.sql`select from runlore.deltas where delta->>'text' = ${text}`)[0],
    )
  await reply.say('One, ')
  await buffered('One, ')
  // As a crash of the database does.
  await world.sql`delete from runlore.deltas`
  await reply.say('two.')
  await buffered('two.')
  const next = await openBody(world, run)
  let body = ''
  while (!body.includes('run.started')) body += await next()

  const coming = next()
  await world.get(`/v1/runs/${run.id}`)
  await reply.end()

  expect(await coming).not.toContain('"offset":5')
})

test('a quiet stream is kept alive', async () => {
  const world = await startWorld({}, { worker: false })
  const next = await openBody(world, await world.accept({}))
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout'],
    shouldAdvanceTime: true,
    shouldClearNativeTimers: true,
  })
  try {
    expect(await next()).toMatch(/^: open/)
    expect(await next()).toMatch(/^event: run.accepted/)
    const quiet = next()
    await vi.advanceTimersByTimeAsync(10_000)
    expect(await quiet).toBe(': keep-alive\n\n')
  } finally {
    vi.useRealTimers()
  }
})

test('a reader who stalls is left behind in the database, and catches up in full', async () => {
  const tools = { echo: { inputSchema: { type: 'object' }, execute: () => 'echo' } }
  const world = await startWorld(
    { agents: { assistant: { tools: ['echo'] } }, tools },
    { worker: false },
  )
  scriptSteps(world.model, ({ toolResults }) =>
    toolResults.length > 0
      ? { text: 'unread' }
      : { toolCalls: range(50).map(() => ({ name: 'echo' })) },
  )
  const run = await world.accept({})
  const next = await openBody(world, run)
  await world.runlore.startWorker()
  await world.ended(run)

  // Had the server read ahead for this reader, it would have the old text in its memory.
  await world.sql`
    update runlore.contents set content = replace(content::text, 'unread', 'changed')::json`
  let body = ''
  for (let text = await next(); text; text = await next()) body += text

  expect(body).not.toContain('unread')
  expect(body.match(/^id: /gm)).toHaveLength((await world.events(run)).length)
})

test('a cancellation ends the stream, and clears the tokens of the step', async () => {
  const world = await startWorld()
  const reply = dictate(world.model)
  const run = await world.accept({})
  const reader = await follow(world, run)
  await reply.say('One, ')
  await waitFor(() => reader.text() === 'One, ')

  await world.post(`/v1/runs/${run.id}/cancel`)

  await reader.closed
  expect(reader.events.at(-1)?.type).toBe('run.cancelled')
  expect(await world.sql`select from runlore.deltas`).toHaveLength(0)
})
