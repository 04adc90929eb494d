import {
  Client,
  type ClientOptions,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client'
import { expect, onTestFinished, test } from 'vitest'
import { ADMIN_KEY } from '../support/client.ts'
import { script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { headersOf, heldReply, USER } from './support.ts'

async function connect(world: World, headers: Record<string, string>, options?: ClientOptions) {
  const client = new Client({ name: 'test', version: '1' }, options)
  const url = new URL('/v1/mcp', world.url)
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }))
  onTestFinished(() => client.close())
  async function call(name: string, input: Record<string, unknown>) {
    const { isError, content } = await client.callTool({ name, arguments: input })
    const text = content[0]?.type === 'text' ? content[0].text : ''
    return isError ? { error: text } : JSON.parse(text)
  }
  return { call, tools: (await client.listTools()).tools.map(({ name }) => name) }
}

test("an MCP client remembers, finds and forgets its own user's facts", async () => {
  const world = await startWorld()
  const { call, tools } = await connect(world, headersOf())
  expect(tools).toEqual([
    'search_memory',
    'remember',
    'forget',
    'search_knowledge',
    'run_agent',
    'get_run',
  ])
  await call('remember', { key: 'profile:city', value: 'Oslo' })
  expect(await world.facts(USER)).toMatchObject([{ value: 'Oslo' }])
  expect((await call('remember', { key: 'a:b', value: 'c' })).error).toContain('vocabulary')
  const [{ memoryId: id }] = (await call('search_memory', { query: 'Oslo' })).data

  const other = await connect(world, headersOf('bob'))
  expect((await other.call('search_memory', { query: 'Oslo' })).data).toEqual([])
  expect((await other.call('forget', { id })).error).toContain('not_found')
  const nobody = await connect(world, { authorization: `Bearer ${ADMIN_KEY}` })
  expect((await nobody.call('search_memory', {})).error).toContain('Runlore-User')

  await call('forget', { id })
  expect(await world.facts(USER)).toEqual([])
})

test('a client of the newest revision runs an agent, and code where that is allowed', async () => {
  const world = await startWorld({ mcp: { runCode: true } })
  const { reply, release } = heldReply('Slow', 'ly.')
  const requests = script(world, { text: 'Hi.' }, reply)
  const { call } = await connect(world, headersOf(), { versionNegotiation: { mode: 'auto' } })
  const { output, sessionId } = await call('run_agent', { agent: 'assistant', input: 'Hello' })
  expect(output).toBe('Hi.')

  const more = { agent: 'assistant', input: 'More', sessionId, waitSeconds: 0 }
  const { id } = await call('run_agent', more)
  release()
  expect(await call('get_run', { id })).toMatchObject({ status: 'succeeded', output: 'Slowly.' })
  expect(requests[1]?.messages).toHaveLength(3)
  const other = await connect(world, headersOf('bob'))
  expect((await other.call('get_run', { id })).error).toContain('not_found')

  const code = { language: 'javascript', code: 'console.log(6 * 7)' }
  expect(await call('run_code', code)).toMatchObject({ exitCode: 0, stdout: '42\n' })
})

test('an MCP client starts a workflow with an object, which an agent does not take', async () => {
  const world = await startWorld({ workflows: { same: { run: (input: unknown) => input } } })
  const { call } = await connect(world, headersOf())
  const input = { orderId: 'A-7' }
  expect((await call('run_agent', { agent: 'same', input })).output).toEqual(input)
  expect((await call('run_agent', { agent: 'assistant', input })).error).toContain('input')
})

test('an MCP client searches the space that it names, or the one that its header allows', async () => {
  const world = await startWorld()
  const put = (space: string, text: string) =>
    world.ok('PUT', `/v1/spaces/${space}/documents/a`, { text })
  const { call } = await connect(world, headersOf())
  const found = async (ask: typeof call, more = {}) => {
    const { data, error } = await ask('search_knowledge', { query: 'refunds', ...more })
    return error ?? data.map(({ content }: { content: string }) => content)
  }
  await put('acme', 'Refunds take a week.')
  expect(await found(call)).toEqual(['Refunds take a week.'])
  await put('zeta', 'Refunds take a day.')
  expect(await found(call)).toContain('space: is required')
  expect(await found(call, { space: 'zeta' })).toEqual(['Refunds take a day.'])

  const pinned = await connect(world, { ...headersOf(), 'runlore-space': 'acme' })
  expect(await found(pinned.call)).toEqual(['Refunds take a week.'])
  expect(await found(pinned.call, { space: 'zeta' })).toContain('not_found')
})
