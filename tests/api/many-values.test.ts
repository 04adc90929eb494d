import { hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createClient } from '../support/client.ts'
import { spawnRunlore } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'

const many = (count: number, value = '{}') => `[${`${value},`.repeat(count - 1)}${value}]`
const MESSAGES = '/v1/users/ada/sessions/notes/messages'

test('the limit counts values, not the punctuation in a text', async () => {
  const world = await startWorld({ limits: { jsonValues: 6 } }, { worker: false })
  const send = (list: unknown[]) =>
    world.call('POST', '/v1/runs', {
      body: { agent: 'demo', input: '[{",\\",', context: { list } },
    })

  expect((await send([[], {}])).body.detail).toBe(
    'body: has more than the limit of 6 JSON values (limits.jsonValues)',
  )
  expect((await send([{}])).status).toBe(202)
})

test.runIf(hasRealPostgres)(
  'no body ends a process with a heap of 512 MB',
  { timeout: 240_000 },
  async () => {
    const { env } = await createSetting({ NODE_OPTIONS: '--max-old-space-size=512' })
    const server = spawnRunlore(['start'], { env })
    const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/)
    const api = createClient(url)
    const run = (fields: string) =>
      api.call('POST', '/v1/runs?wait=60', { body: `{"agent":"demo",${fields}}` })
    const record = (messages: string) =>
      api.call('POST', MESSAGES, { body: `{"messages":${messages}}` })

    expect((await run(`"input":${many(1e6)}`)).status).toBe(413)
    expect((await record(many(1e6))).status).toBe(413)
    expect((await run(`"input":"Hi","context":{"list":${many(5e6)}}`)).status).toBe(413)

    expect((await run(`"input":${many(999_000)}`)).status).toBe(400)
    expect((await record(many(999_000))).status).toBe(400)
    const tools = `{"tools":${many(800_000, '"!"').replace('[', `[${'"a",'.repeat(190_000)}`)}}`
    expect((await api.call('PUT', '/v1/agents/x', { body: tools })).body.detail).toMatch(
      /^tools\.\*: /,
    )
    const search = `{"name":"search_memory","arguments":{"kinds":${many(999_000)}}}`
    const call = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${search}}`
    expect((await api.call('POST', '/v1/mcp', { body: call })).body.detail).toContain('for MCP')
    const patterns = Array.from({ length: 3500 }, (_, n) => [n, { pattern: `^${n}[a-z]{1,1000}$` }])
    await api.ok('PUT', '/v1/agents/y', {
      outputSchema: { type: 'object', properties: Object.fromEntries(patterns) },
    })
    const largest = await run(`"input":"Hi","context":{"list":${many(999_000)}}`)
    expect(largest.body.status).toBe('succeeded')

    const payload = { rows: Array.from({ length: 100 }, (_, id) => ({ id, tags: ['a', 'b'] })) }
    const messages = many(1000, JSON.stringify({ role: 'user', content: 'Hi', payload }))
    expect((await record(messages)).status).toBeLessThan(300)
    expect((await api.call('GET', '/readyz')).status).toBe(200)
  },
)
