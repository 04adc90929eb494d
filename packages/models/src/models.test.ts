import { startModelServer, type ModelServer } from '@runlore/testing'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createModels, toUserParts } from './index.ts'
import type { ModelProvider, ModelRequest, Models } from './index.ts'

let server: ModelServer
let models: Models
beforeEach(async () => {
  server = await startModelServer()
  models = createModels({ env: server.env })
})
afterEach(async () => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  await server.close()
})

function call(list: string[], request: Partial<ModelRequest> = {}) {
  const prompt = [{ role: 'user' as const, content: toUserParts('Hi') }]
  return models.call({ models: list, owner: 'Agent "support"', prompt, stream: false, ...request })
}

async function failureOf(list: string[], request?: Partial<ModelRequest>) {
  const outcome = await call(list, request)
  if (outcome.ok) throw new Error(`${outcome.model} answered.`)
  return outcome.failure
}

describe('configuration', () => {
  test('an empty list says what to set', async () => {
    expect(await failureOf([])).toMatchObject({
      code: 'model_not_configured',
      message: expect.stringContaining('RUNLORE_MODEL=openai:'),
    })
  })

  test('a missing key is named, whatever process.env holds', async () => {
    vi.stubEnv('OPENAI_API_KEY', 'from-the-process')
    models = createModels({ env: { ...server.env, OPENAI_API_KEY: ' ' } })
    expect(await failureOf(['openai:gpt-x'])).toEqual({
      code: 'model_not_configured',
      message: 'Agent "support" uses the model "openai:gpt-x", but OPENAI_API_KEY is not set.',
      retryable: false,
    })
    expect(await call(['openai:gpt-x', 'compatible:m'])).toMatchObject({ model: 'compatible:m' })
  })

  test.each(['gpt-x', 'openai:', ':m', 'acme:m', 'constructor:m'])('%s lists providers', (id) => {
    expect(models.check(id)).toContain('openai, anthropic, google, compatible, demo')
  })

  test('check names a bad base URL and calls nothing', () => {
    expect(models.check('openai:m')).toBeUndefined()
    expect(server.requests).toEqual([])
    models = createModels({ env: { RUNLORE_COMPATIBLE_URL: 'localhost:11434' } })
    expect(models.check('compatible:m')).toContain('RUNLORE_COMPATIBLE_URL is not a URL')
  })

  test.each(['openai', 'anthropic', 'google', 'compatible'])(
    '%s takes a final slash',
    async (p) => {
      const entries = Object.entries(server.env).map(([k, v]) => [
        k,
        k.endsWith('URL') ? `${v}/` : v,
      ])
      models = createModels({ env: Object.fromEntries(entries) })
      expect(await call([`${p}:m`])).toMatchObject({ ok: true })
    },
  )

  test('OpenAI is asked for strict JSON only with a schema that it allows', async () => {
    const open = { type: 'object', properties: { a: { type: 'string' } } }
    const closed = { ...open, required: ['a'], additionalProperties: false }
    for (const schema of [open, closed]) await call(['openai:m'], { json: { name: 'a', schema } })
    expect(server.requests.map(({ body }) => body.text)).toMatchObject([
      { format: { strict: false } },
      { format: { strict: true } },
    ])
  })
})

describe('failures', () => {
  test.each([400, 401, 404, 408, 409, 429, 500, 529])('status %i', async (status) => {
    server.script = () => ({ status })
    expect((await failureOf(['compatible:m'])).retryable).toBe(status > 404)
  })

  test('a server that is down is retryable', async () => {
    await server.close()
    expect(await failureOf(['compatible:m'])).toMatchObject({ retryable: true })
  })

  test('demo is never a fallback', async () => {
    server.script = () => ({ status: 500 })
    expect(await failureOf(['compatible:m', 'demo:rules'])).toMatchObject({ retryable: true })
  })

  test('the wait is the soonest of the models, in any of its forms', async () => {
    vi.setSystemTime('2030-01-01T00:00:00Z')
    const headers: Record<string, Record<string, string>> = {
      date: { 'retry-after': 'Tue, 01 Jan 2030 00:00:20 GMT' },
      seconds: { 'retry-after': '30' },
      ms: { 'retry-after-ms': '1500', 'retry-after': '2' },
    }
    server.script = ({ model }) => ({
      status: model in headers ? 429 : 400,
      headers: headers[model],
    })
    expect(
      await failureOf(['compatible:seconds', 'compatible:date', 'compatible:x']),
    ).toMatchObject({ retryable: true, retryAfterMs: 20_000 })
    expect(await failureOf(['compatible:ms'])).toMatchObject({ retryAfterMs: 1500 })
  })

  test.each([
    ['openai', 'Your input exceeds the context window of this model.'],
    ['anthropic', 'prompt is too long: 210000 tokens > 200000 maximum'],
    ['google', 'The input token count (1200000) exceeds the maximum number of tokens allowed'],
    ['compatible', "This model's maximum context length is 8192 tokens."],
    ['compatible', 'the request exceeds the available context size, try increasing it'],
  ])('%s: "%s" is a context overflow', async (provider, message) => {
    server.script = () => ({ status: 400, message })
    expect(await failureOf([`${provider}:m`])).toMatchObject({
      contextTooLong: true,
      retryable: false,
    })
  })

  test('a message is bounded and holds no key', async () => {
    const key = server.env.OPENAI_API_KEY
    server.script = () => ({ status: 401, message: `Bad key ${key}\0 ${'😀'.repeat(9000)}` })
    const { message } = await failureOf(['openai:m'])
    expect(message).toContain('status 401: Bad key [hidden]\uFFFD 😀')
    expect(message.length).toBeLessThan(1200)
    expect(message.isWellFormed()).toBe(true)
  })
})

describe('configured providers', () => {
  const finish = { finishReason: { unified: 'stop' }, usage: { inputTokens: { total: 3 } } }
  function useModel(fields: object) {
    const provider = () => ({ specificationVersion: 'v4', ...fields })
    models = createModels({ env: {}, providers: { openai: provider as unknown as ModelProvider } })
  }

  test.each([
    ['v2', { finishReason: 'stop', usage: { inputTokens: 3 } }],
    ['v3', finish],
    ['v4', finish],
  ])('a %s model overrides a built-in provider', async (specificationVersion, ending) => {
    const content = [{ type: 'text', text: 'mine' }]
    useModel({ specificationVersion, doGenerate: async () => ({ content, ...ending }) })
    expect(await call(['openai:m'])).toMatchObject({ text: 'mine', usage: { inputTokens: 3 } })
  })

  test('content is ready for storage, and calls that the provider ran are not ours', async () => {
    const search = { toolCallId: '', toolName: 'search' }
    const content = [
      { type: 'source', sourceType: 'url', id: 's', url: 'https://example.com' },
      { type: 'tool-call', ...search, input: '{}', providerExecuted: true },
      { type: 'tool-result', ...search, result: { hits: 1 } },
      { type: 'file', mediaType: 'image/png', data: { type: 'data', data: Uint8Array.of(1) } },
    ]
    useModel({ doGenerate: async () => ({ content, ...finish }) })
    const toolCallId = expect.stringMatching(/^call_/)
    expect(await call(['openai:m'])).toMatchObject({
      toolCalls: [],
      content: [
        { type: 'tool-call', toolCallId, providerExecuted: true },
        { type: 'tool-result', toolCallId, output: { type: 'json', value: { hits: 1 } } },
        { type: 'file', data: { type: 'data', data: 'AQ==' } },
      ],
    })
  })

  test.each([true, false])(
    'abort does not wait for a deaf provider (stream: %s)',
    async (stream) => {
      const controller = new AbortController()
      const hang = () => new Promise(() => controller.abort('stop'))
      useModel({ doGenerate: hang, doStream: hang })
      await expect(call(['openai:m'], { stream, signal: controller.signal })).rejects.toBe('stop')
    },
  )
})

describe('embeddings', () => {
  test.each(['openai', 'compatible'])('%s returns a vector for each text', async (provider) => {
    const outcome = await models.embed({ model: `${provider}:e`, texts: ['a b', 'c'] })
    expect(outcome).toMatchObject({ ok: true, tokens: expect.any(Number) })
    expect(outcome.ok && outcome.vectors.map((vector) => vector.length)).toEqual([64, 64])
  })

  test('more texts than one call takes keep their order', async () => {
    const vectors = Array.from({ length: 2100 }, (_, index) => [index])
    server.embed = (texts) => (texts.length > 2048 ? { status: 400 } : texts.map((t) => [+t]))
    const outcome = await models.embed({ model: 'openai:e', texts: vectors.map(String) })
    expect(outcome).toMatchObject({ vectors })
  })

  test('failures are values', async () => {
    const embed = (model: string) => models.embed({ model, texts: ['a', 'b'] })
    server.embed = () => ({ status: 503 })
    expect(await embed('openai:e')).toMatchObject({ failure: { retryable: true } })
    server.embed = () => [[1], [1, 2]]
    expect(await embed('compatible:e')).toMatchObject({ failure: { code: 'model_failed' } })
    for (const model of ['anthropic:e', 'demo:rules']) {
      expect(await embed(model)).toMatchObject({ failure: { code: 'model_not_configured' } })
    }
  })
})
