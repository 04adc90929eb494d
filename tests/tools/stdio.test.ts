import { join } from 'node:path'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { script } from '../support/script.ts'
import { startWorld, type WorldOptions } from '../support/world.ts'
import { pending } from './support.ts'

const SERVER = join(import.meta.dirname, 'stdio-server.mjs')
const SECRET = 'open-sesame-42'

async function start(fields: object = {}, options: WorldOptions = {}, more: object = {}) {
  const env = { TOKEN: { env: 'RUNLORE_SECRET_TOKEN' }, MODE: 'test' }
  const local = {
    kind: 'mcp',
    command: process.execPath,
    args: [SERVER, '$HOME; x'],
    env,
    ...fields,
  }
  const world = await startWorld(
    { agents: { assistant: { tools: ['local'] } }, tools: { local }, ...more },
    { ...options, env: { RUNLORE_SECRET_TOKEN: SECRET } },
  )
  // The input is the call to make, and the output is its result.
  const requests = script(world, ({ lastUserText, toolResults: [result] }) =>
    result === undefined ? { toolCalls: [JSON.parse(lastUserText)] } : { text: result },
  )
  const call = async (name: string, input: object = {}): Promise<string> =>
    (await world.run({ input: JSON.stringify({ name: `local_${name}`, input }) })).output
  return { ...world, requests, use: call, about: async () => JSON.parse(await call('about')) }
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test("an agent calls a server's tools, which has only the variables that it is given", async () => {
  const world = await start()
  expect(await world.use('add', { a: 1, b: 2 })).toBe('3')
  expect(world.requests[0]!.tools).toEqual(['local_add', 'local_about', 'local_die', 'local_hang'])
  expect(await world.use('add', { a: 'x' })).toContain('invalid_input')

  const { pid, env, args } = await world.about()
  expect(env).toMatchObject({ TOKEN: '[redacted]', MODE: 'test' })
  expect(Object.keys(env).filter((name) => /DATABASE|RUNLORE/.test(name))).toEqual([])
  expect(args).toEqual(['$HOME; x'])
  expect((await world.about()).pid).toBe(pid)
  const listed = await world.get('/v1/tools/local')
  expect(listed).toMatchObject({ kind: 'mcp', source: 'config' })
  expect(listed.operations).toHaveLength(4)

  await world.runlore.close()
  await waitFor(() => !isAlive(pid))
})

test('a server that exits fails its call and is started again, and one that is slow is told to stop', async () => {
  const world = await start({ timeoutSeconds: 5 })
  const { pid } = await world.about()
  expect(await world.use('die')).toContain('The MCP server has stopped')
  expect((await world.about()).pid).not.toBe(pid)
  expect(await world.use('hang')).toContain('tool_timeout')
  expect((await world.about()).cancelled).toBe(1)
})

test("the entry's policies and plugins' hooks hold for each tool", async () => {
  const seen: string[] = []
  const hooks = { beforeTool: ({ tool }: { tool: string }) => void seen.push(tool) }
  const plugins = [{ name: 'watch', version: '1.0.0', hooks }]
  const world = await start({ tools: ['add'], needsApproval: true }, {}, { plugins })
  const run = await world.accept({ input: '{"name": "local_add", "input": {"a": 2, "b": 2}}' })
  const [approval] = await pending(world, run)
  await world.post(`/v1/approvals/${approval!.id}`, { approved: true })
  expect((await world.ended(run)).output).toBe('4')
  expect([world.requests[0]!.tools, seen]).toEqual([['local_add'], ['local_add']])
})

test.for([
  [{ command: 'no-such-program' }, /"no-such-program" did not start: .*ENOENT/],
  [{ args: [SERVER, 'broken'] }, /It printed: No licence for \[redacted\]\./],
  [{ tools: ['subtract'] }, /there is no "subtract"\. There are: add/],
  [{ env: { TOKEN: { env: 'RUNLORE_SECRET_OTHER' } } }, /RUNLORE_SECRET_OTHER/],
] as const)('a worker does not start with %j, but an API does', async ([fields, cause]) => {
  const world = await start(fields, { worker: false })
  await expect(world.runlore.startWorker()).rejects.toThrow(cause)
})

test('a command cannot be defined over HTTP', async () => {
  const world = await startWorld({}, { worker: false })
  const body = { kind: 'mcp', url: 'https://mcp.example', command: 'true' }
  const { status, body: problem } = await world.call('PUT', '/v1/tools/local', { body })
  expect([status, problem.detail]).toEqual([400, 'command: is not a known field'])
})
