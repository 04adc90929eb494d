import { createMcpHandler, McpServer } from '@modelcontextprotocol/server'
import { hasRealPostgres } from '@runlore/testing'
import { tool } from 'ai'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { listen } from '../../apps/api/src/index.ts'
import { createKey } from '../../packages/accounts/src/index.ts'
import { serve } from '../../packages/tools/src/remote/test-support.ts'
import { countOf } from '../fleet/support.ts'
import { spawnRunlore } from '../support/process.ts'
import { calls, script } from '../support/script.ts'
import { startNode, startWorld } from '../support/world.ts'
import { exported, stored } from '../transfer/files.ts'
import { callingNamed, expectCleanRebuild, noting, pending } from './support.ts'

const env = { RUNLORE_ALLOW_HOSTS: '127.0.0.1' }
const inputSchema = { type: 'object' }
const http = (url: string, more = {}) => ({
  kind: 'http',
  description: 'x',
  inputSchema,
  url,
  ...more,
})
const openapi = (baseUrl: string) => ({
  kind: 'openapi',
  baseUrl,
  document: `openapi: 3.1.0
info: {title: Pets, version: '1'}
paths: {/pets: {get: {operationId: list, responses: {'200': {description: ok}}}}}`,
})

async function serveMcp() {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'test', version: '1' })
    server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }))
    return server
  })
  const where = { host: '127.0.0.1', port: 0, portVariable: 'PORT' }
  const listener = await listen((request) => handler.fetch(request), where)
  onTestFinished(() => listener.close())
  return listener.url
}

test('each kind of tool, and each version, binds the next run of a running worker', async () => {
  const api = await startWorld({}, { env, worker: false })
  await startNode(api.env)
  const { url } = await serve((response, request) => response.end(`at ${request.url}`))
  const requests = callingNamed(api)
  await api.ok('PUT', '/v1/tools/order', http(`${url}/one`))
  await api.ok('PUT', '/v1/tools/pets', openapi(url))
  await api.ok('PUT', '/v1/tools/mcp', { kind: 'mcp', url: await serveMcp() })
  await api.ok('PUT', '/v1/agents/clerk', { tools: ['order', 'pets', 'mcp'] })
  const ask = async (input: string) => (await api.run({ agent: 'clerk', input })).output
  expect(await ask('order pets_list mcp_ping')).toMatch(/at \/one.*at \/pets.*pong/)

  expect((await api.ok('PUT', '/v1/tools/order', http(`${url}/two`))).version).toBe(2)
  const changed = { tools: ['order'], instructions: 'Be brief.' }
  expect((await api.ok('PUT', '/v1/agents/clerk', changed)).version).toBe(2)
  expect(await ask('order')).toContain('at /two')
  expect(requests.at(-1)).toMatchObject({ system: 'Be brief.', tools: ['order'] })

  await api.ok('DELETE', '/v1/tools/order')
  expect(await ask('order')).toContain('unknown_tool')
  await api.ok('DELETE', '/v1/agents/clerk')
  const body = { agent: 'clerk', input: 'x' }
  expect((await api.call('POST', '/v1/runs', { body })).body.code).toBe('unknown_agent')
  await expectCleanRebuild(api)
})

test('names belong to a config or one definition, and changes to an admin and an app', async () => {
  const api = await startWorld({}, { env, worker: false })
  const { url } = await serve()
  await api.ok('PUT', '/v1/agents/late', { instructions: 'Over HTTP' })
  const config = {
    agents: { late: { instructions: 'In a config' } },
    tools: { own: noting([], '') },
  }
  const worker = await startNode(api.env, config)
  const put = async (path: string, body: object, key?: string) =>
    (await api.call('PUT', `/v1/${path}`, { body, key })).status

  expect(await put('tools/own', http(url))).toBe(409)
  expect(await put('agents/late', {})).toBe(409)
  expect((await api.call('DELETE', '/v1/agents/assistant')).status).toBe(409)
  expect(await worker.get('/v1/agents/late')).toMatchObject(config.agents.late)
  expect(await put('agents/new', { tools: ['missing'] })).toBe(400)
  expect(await put('tools/pets', openapi(url))).toBe(200)
  expect(await put('tools/pets_list', http(url))).toBe(409)

  expect(await put('tools/x', http(url), (await createKey(api.log, 'default')).key)).toBe(403)
  const { key } = await createKey(api.log, 'other')
  expect((await api.call('GET', '/v1/tools/pets', { key })).status).toBe(404)
})

test('a secret reaches its server, and no reply, row, prompt or log line', async () => {
  const secret = 'hunter2-9f8e7d6c'
  const logged = { ...env, RUNLORE_SECRET_SHOP: secret }
  const api = await startWorld({}, { env: logged, worker: false })
  const worker = spawnRunlore(['worker'], { env: { ...api.env, LOG_LEVEL: 'trace' } })
  const { url, received } = await serve((response, { headers }) =>
    response.writeHead(401).end(`Bad key: ${headers.authorization}`),
  )
  const headers = { Authorization: { env: 'RUNLORE_SECRET_SHOP', prefix: 'Bearer ' } }
  await api.ok('PUT', '/v1/tools/order', http(url, { headers }))
  await api.ok('PUT', '/v1/agents/clerk', { tools: ['order'] })
  callingNamed(api)
  const run = await api.run({ agent: 'clerk', input: 'order' })

  expect(received[0]?.headers.authorization).toBe(`Bearer ${secret}`)
  expect(run.output).toContain('Bad key')
  const bodies = api.model.requests.map(({ body }) => body)
  const seen = [run, await api.get('/v1/tools'), await exported(api), bodies, worker.output]
  expect(JSON.stringify(seen)).not.toContain(secret)
  expect(await stored(api, secret)).toBe(0)
})

test('permissions, input and timeouts are enforced at the call, and counted', async () => {
  const world = await startWorld(
    { agents: { assistant: { tools: ['vip', 'strict', 'slow'] } } },
    { env },
  )
  const { url, received } = await serve(
    (response, { url }) => url === '/slow' || response.end('ok'),
  )
  const required = { type: 'object', required: ['id'] }
  await world.ok(
    'PUT',
    '/v1/tools/vip',
    http(url, { allow: { agents: ['assistant'], users: ['ada'] } }),
  )
  await world.ok('PUT', '/v1/tools/strict', http(url, { inputSchema: required }))
  await world.ok('PUT', '/v1/tools/slow', http(`${url}/slow`, { timeoutSeconds: 0.1 }))
  await world.ok('PUT', '/v1/agents/other', { tools: ['vip'] })
  const requests = callingNamed(world)
  const ask = async (body: object) => (await world.run({ input: 'vip', ...body })).output

  for (const body of [{ userId: 'eve' }, {}, { userId: 'ada', agent: 'other' }]) {
    expect(await ask(body)).toContain('not_permitted')
    expect(requests.at(-1)?.tools).not.toContain('vip')
  }
  expect(await ask({ input: 'strict' })).toContain('invalid_input')
  expect(received).toEqual([])
  expect(await ask({ userId: 'ada' })).toContain('ok')
  expect(await ask({ input: 'slow' })).toContain('tool_timeout')
  const { stats } = await world.get('/v1/tools/vip')
  expect(stats).toEqual({ calls: 4, errors: 3, p50Ms: expect.any(Number), p95Ms: stats.p50Ms })
})

test('a permission that is withdrawn during an approval stops the call', async () => {
  const world = await startWorld({ agents: { assistant: { tools: ['refund'] } } }, { env })
  const { url, received } = await serve()
  callingNamed(world)
  await world.ok('PUT', '/v1/tools/refund', http(url, { needsApproval: true }))
  const run = await world.accept({ input: 'refund' })
  const [approval] = await pending(world, run)
  await world.ok('PUT', '/v1/tools/refund', http(url, { allow: { agents: [] } }))
  await world.post(`/v1/approvals/${approval!.id}`, { approved: true })
  expect((await world.ended(run)).output).toContain('not_permitted')
  expect(received).toEqual([])
})

test.runIf(hasRealPostgres)('a rate limit holds across two workers', async () => {
  const made: string[] = []
  const rateLimit = { calls: 3, perSeconds: 3600, per: 'user' }
  const config = {
    agents: { assistant: { tools: ['send'], memory: false } },
    tools: { send: noting(made, 'send', { rateLimit }) },
  }
  const world = await startWorld(config, { worker: { concurrency: 2 } })
  await startNode(world.env, config, { concurrency: 2 })
  callingNamed(world)
  const ask = async (userId: string) => (await world.run({ input: 'send', userId })).output
  const outputs = await Promise.all(Array.from({ length: 12 }, () => ask('ada')))
  expect(outputs.filter((output) => output.includes('rate_limited'))).toHaveLength(9)
  expect(made).toHaveLength(3)
  expect(await ask('bo')).toBe('send')

  await world.sql`
    update runlore.tool_rates set expires_at = expires_at - interval '2 h',
      calls = array(select at - interval '2 h' from unnest(calls) at)`
  expect(await ask('ada')).toBe('send')
  expect(await world.sql`select from runlore.tool_rates`).toHaveLength(1)
})

test('the same call with the same result is flagged once, and a changing one never', async () => {
  let count = 0
  const tools = { same: noting([], 'same'), fresh: { inputSchema, execute: () => ++count } }
  const world = await startWorld({ agents: { assistant: { tools: ['same', 'fresh'] } }, tools })
  script(world, ...Array.from({ length: 4 }, () => calls('same', 'fresh')), { text: 'Done' })
  const events = await world.events(await world.run({}))
  expect(countOf(events, 'run.loop_detected')).toBe(1)
  expect(events).toContainEqual(
    expect.objectContaining({ data: { tool: 'same', steps: [1, 2, 3] } }),
  )
})

test("an AI SDK tool's description may be a function of the run's context", async () => {
  const order = tool({
    description: ({ context }) => `For ${(context as { plan: { name: string } }).plan.name}`,
    inputSchema: z.object({}),
    execute: () => 'ok',
  })
  const world = await startWorld({ agents: { assistant: { tools: ['order'] } }, tools: { order } })
  const requests = callingNamed(world)
  await world.run({ input: 'order', context: { plan: { name: 'pro' } } })
  expect(JSON.stringify(requests[0]?.body['tools'])).toContain('For pro')
  expect((await world.run({ input: 'order' })).output).toBe('ok')
})

test("an app's own hand_over takes the place of the built-in one", async () => {
  const world = await startWorld({ agents: { assistant: { tools: ['hand_over'] } } }, { env })
  const { url } = await serve((response) => response.end('Ours.'))
  await world.ok('PUT', '/v1/tools/hand_over', http(url))
  expect(await world.get('/v1/tools/hand_over')).toMatchObject({ source: 'api', kind: 'http' })
  script(world, ({ toolResults: [result] }) =>
    result === undefined ? { toolCalls: [{ name: 'hand_over', input: {} }] } : { text: result },
  )
  expect((await world.run({ input: 'Help', userId: 'ann' })).output).toBe('Ours.')
  await world.ok('DELETE', '/v1/tools/hand_over')
  expect((await world.run({ input: 'Help', userId: 'ann' })).output).toContain('human')
})
