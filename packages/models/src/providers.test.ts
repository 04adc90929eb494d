import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { startModelServer, type ModelServer } from '@runlore/testing'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createModels, toUserParts } from './index.ts'
import type { ModelOutcome, ModelRequest, Models, StoredMessage } from './index.ts'

const MODELS = [
  'openai:gpt-5',
  'compatible:llama3:8b',
  'anthropic:claude-sonnet-4-5',
  'google:gemini-2.5-flash',
]
const CASES = MODELS.flatMap((model) => [true, false].map((stream) => ({ model, stream })))
const question: StoredMessage = { role: 'user', content: toUserParts('Weather in Oslo?') }
const tools: ModelRequest['tools'] = [
  {
    type: 'function',
    name: 'weather',
    inputSchema: { type: 'object', properties: { city: { type: 'string' } } },
  },
]

let server: ModelServer
let models: Models
beforeEach(async () => {
  server = await startModelServer()
  models = createModels({ env: server.env })
})
afterEach(() => server.close())

function succeeded(outcome: ModelOutcome) {
  if (!outcome.ok) throw new Error(outcome.failure.message)
  return outcome
}

/** The messages that a step adds, after a round trip through storage. */
function stepMessages(outcome: ModelOutcome): StoredMessage[] {
  const { content, toolCalls } = succeeded(outcome)
  const results = toolCalls.map(({ id, name, input }) => ({
    type: 'tool-result',
    toolCallId: id,
    toolName: name,
    output: { type: 'text', value: `sunny ${JSON.stringify(input)}` },
  }))
  const messages = [
    { role: 'assistant', content },
    { role: 'tool', content: results },
  ]
  return JSON.parse(JSON.stringify(messages))
}

describe.each(CASES)('$model, stream: $stream', ({ model, stream }) => {
  const provider = model.split(':')[0]
  const call = (request: Partial<ModelRequest> = {}) =>
    models.call({ models: [model], owner: 'Agent "a"', prompt: [question], stream, ...request })

  test('returns text and usage, and reports deltas only when streaming', async () => {
    const text = 'It is sunny in Oslo today ☀️'
    server.script = () => ({ text, usage: { input: 30, output: 7, cached: 10 } })
    let streamed = ''
    const outcome = await call({
      prompt: [{ role: 'system', content: 'Be brief.' }, question],
      settings: { headers: { 'x-trace': 't1' } },
      onDelta: (_, delta) => (streamed += delta),
    })
    expect(outcome).toMatchObject({
      ok: true,
      model,
      text,
      finishReason: 'stop',
      usage: { inputTokens: 30, cachedInputTokens: 10, outputTokens: 7, reasoningTokens: 0 },
      failedAttempts: [],
    })
    expect(streamed).toBe(stream ? text : '')
    expect(server.requests).toMatchObject([
      {
        provider,
        model: model.slice(model.indexOf(':') + 1),
        stream,
        system: 'Be brief.',
        lastUserText: 'Weather in Oslo?',
        headers: { 'x-trace': 't1' },
      },
    ])
  })

  test('a tool call, its reasoning and its result are accepted in the next request', async () => {
    const weather = { name: 'weather', input: { city: 'Oslo' } }
    server.script = ({ toolResults }) =>
      toolResults.length > 0
        ? { text: toolResults.join() }
        : { reasoning: 'I should look it up.', text: 'Looking.', toolCalls: [weather] }
    const first = succeeded(await call({ tools }))
    expect(first.toolCalls).toEqual([{ id: expect.any(String), ...weather }])
    expect(first.content.map((part) => part.type).sort()).toEqual([
      'reasoning',
      'text',
      'tool-call',
    ])

    const second = await call({ tools, prompt: [question, ...stepMessages(first)] })
    expect(succeeded(second).text).toBe('sunny {"city":"Oslo"}')
    expect(server.requests[1]).toMatchObject({
      tools: ['weather'],
      messages: [{ role: 'user' }, { text: 'Looking.', toolCalls: [weather] }, { role: 'tool' }],
    })
    if (provider !== 'compatible') {
      expect(JSON.stringify(server.requests[1]?.body)).toContain('scripted-signature')
    }
  })

  test('tool calls count even with the finish reason stop', async () => {
    server.script = () => ({ toolCalls: [{ name: 'weather', input: '' }], finishReason: 'stop' })
    expect(succeeded(await call({ tools })).toolCalls).toEqual([
      { id: expect.any(String), name: 'weather', input: {} },
    ])
  })

  test('asks for JSON by schema', async () => {
    server.script = () => ({ text: '{"facts":[]}' })
    const schema = { type: 'object', properties: { facts: { type: 'array' } } }
    expect(succeeded(await call({ json: { name: 'facts', schema } })).text).toBe('{"facts":[]}')
    expect(server.requests[0]?.schemaName).toBe('facts')
  })

  test('a reply cut at the token limit is an answer', async () => {
    server.script = () => ({ text: 'It is', finishReason: 'length' })
    expect(await call()).toMatchObject({ ok: true, text: 'It is', finishReason: 'length' })
  })

  test('429 is retryable after Retry-After, and is sent once', async () => {
    server.script = () => ({ status: 429, headers: { 'retry-after': '7' }, message: 'Slow down' })
    expect(await call()).toEqual({
      ok: false,
      failure: {
        code: 'model_failed',
        message: `Agent "a" called the model "${model}", which failed with status 429: Slow down.`,
        retryable: true,
        retryAfterMs: 7000,
      },
      failedAttempts: [{ model, status: 429 }],
    })
    expect(server.requests).toHaveLength(1)
  })

  test('falls back in order', async () => {
    server.script = (request) => (request.model === 'third' ? { text: 'ok' } : { status: 503 })
    const onAttempt = vi.fn()
    const list = [model, `${provider}:second`, `${provider}:third`, `${provider}:fourth`]
    expect(await call({ models: list, onAttempt })).toMatchObject({
      model: list[2],
      failedAttempts: [{ model, status: 503 }, { model: list[1] }],
    })
    expect(onAttempt).toHaveBeenCalledTimes(3)
  })

  test.each(['reset', 'end', 'error'] as const)(
    'a reply broken by %s is retryable',
    async (how) => {
      server.script = () => ({ text: 'The answer is', breakOff: how })
      let streamed = ''
      const outcome = await call({ onDelta: (_, delta) => (streamed += delta) })
      expect(outcome).toMatchObject({
        ok: false,
        failure: { code: 'model_failed', retryable: true },
      })
      if (stream && how !== 'reset') expect(streamed).toBe('The answer is')
    },
  )

  test.each(['call_0', ''])('calls that all have the id "%s" get their own', async (id) => {
    server.script = () => ({
      toolCalls: ['Oslo', 'Rome'].map((city) => ({ id, name: 'weather', input: { city } })),
    })
    const prompt: StoredMessage[] = [question]
    const ids: string[] = []
    for (let step = 0; step < 3; step++) {
      const outcome = succeeded(await call({ tools, prompt }))
      expect(outcome.toolCalls).toMatchObject([
        { input: { city: 'Oslo' } },
        { input: { city: 'Rome' } },
      ])
      expect(outcome.content).toMatchObject(outcome.toolCalls.map((c) => ({ toolCallId: c.id })))
      ids.push(...outcome.toolCalls.map((c) => c.id))
      prompt.push(...stepMessages(outcome))
    }
    expect(new Set(ids.filter(Boolean)).size).toBe(6)
  })

  test('broken arguments are reported, and the conversation can go on', async () => {
    server.script = () => ({ toolCalls: [{ name: 'weather', input: '{"city": "Os' }] })
    const first = succeeded(await call({ tools }))
    expect(first.toolCalls).toMatchObject([{ parseError: expect.stringContaining('JSON') }])
    expect(first.content).toEqual([expect.objectContaining({ type: 'tool-call', input: {} })])
    succeeded(await call({ tools, prompt: [question, ...stepMessages(first)] }))
  })

  test('a call without a result, or a result without a call, is refused for good', async () => {
    server.script = () => ({ toolCalls: [{ name: 'weather' }] })
    for (const half of stepMessages(await call({ tools }))) {
      expect(await call({ tools, prompt: [question, half, question] })).toMatchObject({
        failure: { retryable: false },
        failedAttempts: [{ status: 400 }],
      })
    }
  })

  test('an empty reply is a bad one, unless tools have done the work', async () => {
    server.script = () => ({ toolCalls: [{ name: 'weather' }] })
    const prompt = [question, ...stepMessages(await call({ tools }))]
    server.script = () => ({ text: '' })
    expect(await call()).toMatchObject({ failure: { badReply: true, finishReason: 'stop' } })

    const empty = succeeded(await call({ tools, prompt }))
    expect(empty.content).toEqual([])
    server.script = () => ({ text: 'Sunny.' })
    succeeded(await call({ tools, prompt: [...prompt, ...stepMessages(empty), question] }))
  })

  test('abort throws the reason, hangs up and tries no fallback', async () => {
    const controller = new AbortController()
    const reason = new Error('cancelled')
    server.script = ({ signal }) => ({
      chunks: (async function* () {
        yield 'Hello'
        if (!stream) controller.abort(reason)
        await once(signal, 'abort')
      })(),
    })
    const outcome = call({
      models: [model, 'compatible:other'],
      signal: controller.signal,
      onDelta: () => controller.abort(reason),
    })
    await expect(outcome).rejects.toBe(reason)
    await expect.poll(() => server.requests[0]?.signal.aborted).toBe(true)
    expect(server.requests).toHaveLength(1)
  })

  test('a file URL reaches the provider and is not fetched', async () => {
    const onFetch = vi.fn()
    const files = createServer((_, response) => response.end(onFetch()))
    await once(files.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void files.close())
    const url = `http://127.0.0.1:${(files.address() as AddressInfo).port}/cat`
    const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB'
    const content = toUserParts([url, png].map((image) => ({ type: 'image', image })))
    succeeded(await call({ prompt: [{ role: 'user', content }] }))
    const body = JSON.stringify(server.requests[0]?.body)
    for (const expected of [url, png, 'image/png']) expect(body).toContain(expected)
    expect(onFetch).not.toHaveBeenCalled()
  })
})
