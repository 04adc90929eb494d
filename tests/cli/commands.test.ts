import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { runlore, spawnRunlore, tempFolder } from '../support/process.ts'
import { script } from '../support/script.ts'
import { createSetting, startWorld } from '../support/world.ts'

test('init writes a config that run can use, in a folder with nothing installed', async () => {
  const setting = await createSetting({}, 'empty')
  const options = { env: setting.env, cwd: tempFolder() }
  expect((await runlore(['init'], options)).code).toBe(0)
  expect(await runlore(['init'], options)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already exists'),
  })
  script(
    setting,
    { toolCalls: [{ name: 'order_status', input: { orderId: '1042' } }] },
    { text: 'It has shipped.\u001b[2J' },
  )
  const { code, stdout, stderr } = await runlore(['run', 'support', 'Where is 1042?'], options)
  expect([code, stdout]).toEqual([0, 'It has shipped.\uFFFD[2J\n'])
  expect(stderr).toBe(
    '→ order_status {"orderId":"1042"}\n← {"orderId":"1042","status":"shipped"}\n',
  )
})

test('what one run command is told, the next one knows', async () => {
  const { env } = await createSetting()
  await runlore(['run', 'demo', 'I live in Oslo.', '--user', 'ada'], { env })
  const { stdout } = await runlore(['run', 'demo', 'Where do I live?', '--user', 'ada', '--json'], {
    env,
  })
  expect(JSON.parse(stdout).output).toContain('Oslo')
})

test('run says which approval it waits for, and goes on once that is answered', async () => {
  const refund = { inputSchema: { type: 'object' }, needsApproval: true, execute: () => 'Paid.' }
  const agents = { clerk: { model: 'demo:rules', tools: ['refund'] } }
  const world = await startWorld({ agents, tools: { refund } })
  const command = spawnRunlore(['run', 'clerk', 'Refund it'], world)
  const [, id] = await waitFor(() => /refund waits .* approval (\S+)\)/.exec(command.output.stderr))
  await world.call('POST', `/v1/approvals/${id}`, { body: { approved: true } })
  expect((await command.exited).stdout).toContain('refund gave "Paid."')
})

test('run --session goes on with a conversation', async () => {
  const { env, model } = await createSetting()
  for (const text of ['One', 'Two']) {
    await runlore(['run', 'assistant', text, '--user', 'ada', '--session', 'chat'], { env })
  }
  const last = model.requests.findLast((request) => !request.schemaName)
  expect(JSON.stringify(last)).toMatch(/"One".*"Hi\.".*"Two"/)
})

test('worker --only serves the named handlers alone', async () => {
  const world = await startWorld({}, { worker: false })
  spawnRunlore(['worker', '--only', 'run.execute,memory.index'], world)
  const { handlers } = await waitFor(async () => (await world.get('/v1/workers')).data[0])
  expect(handlers).toEqual(['run.execute', 'memory.index'])
})

test('run streams, exits with 1 on a failure, and cancels on Ctrl-C', async () => {
  const world = await startWorld()
  const { env } = world
  script(world, { status: 400, message: 'No.' })
  expect(await runlore(['run', 'assistant', 'Hi'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^model_failed: /),
  })
  expect((await runlore(['run', 'nobody', 'Hi'], { env })).stderr).toContain('assistant, demo')

  async function* endless() {
    yield 'Once upon'
    await new Promise(() => {})
  }
  script(world, { chunks: endless() })
  const command = spawnRunlore(['run', 'assistant', 'Hi'], { env })
  await command.printed(/Once upon/)
  command.child.kill('SIGINT')
  expect((await command.exited).code).toBe(1)
  await waitFor(async () => (await world.get('/v1/runs?status=cancelled')).data[0])
})

test('keys are made, listed without their secret, and revoked', async () => {
  const { env, call } = await startWorld({}, { worker: false })
  const key = (await runlore(['keys', 'create', '--app', 'shop'], { env })).stdout.trim()
  expect((await call('GET', '/v1/runs', { key })).status).toBe(200)
  const { stdout } = await runlore(['keys', 'list'], { env })
  expect(stdout).toContain('shop')
  expect(stdout).not.toContain(key)
  expect((await runlore(['keys', 'revoke', /[\da-f-]{36}/.exec(stdout)![0]], { env })).code).toBe(0)
  expect((await call('GET', '/v1/runs', { key })).status).toBe(401)
  expect((await runlore(['keys', 'create'], { env })).stderr).toContain('--app NAME or --admin')
})

test('only an admin key may use the operator routes', async () => {
  const { env, call } = await startWorld({}, { worker: false })
  const statusWith = async (...flags: string[]) => {
    const key = (await runlore(['keys', 'create', ...flags], { env })).stdout.trim()
    return (await call('GET', '/v1/workers', { key })).status
  }
  expect([await statusWith('--admin'), await statusWith('--app', 'shop')]).toEqual([200, 403])
})

test('.env may have a byte-order mark, CRLF, quotes, export and comments', async () => {
  const { env, model } = await startWorld({}, { worker: false })
  const { RUNLORE_MODEL: _model, RUNLORE_COMPATIBLE_URL: _url, ...rest } = env
  const cwd = tempFolder()
  const lines = [
    `\uFEFFexport RUNLORE_MODEL="compatible:quoted" # ours`,
    '',
    '# The server',
    `RUNLORE_COMPATIBLE_URL = '${model.url}/'`,
  ]
  writeFileSync(join(cwd, '.env'), lines.join('\r\n'))
  expect((await runlore(['run', 'assistant', 'Hi'], { env: rest, cwd })).stdout).toBe('Hi.\n')
  expect(model.requests[0]!.model).toBe('quoted')
})

test('a .env that is a folder, as a Python environment may be, is passed over', async () => {
  const cwd = tempFolder()
  mkdirSync(join(cwd, '.env'))
  expect((await runlore(['init'], { env: {}, cwd })).code).toBe(0)
})

test.for([
  ['export default {', 'runlore.config.ts could not be loaded'],
  ['export const agents = {}', 'default export'],
  ['export default { agents: { a: { maxStep: 1 } } }', 'agents.a.maxStep: is not a known field'],
  [`export default { plugins: ['./missing.js'] }`, 'The plugin "./missing.js"'],
])('the config %s gets one line', async ([source, advice]) => {
  const cwd = tempFolder()
  writeFileSync(join(cwd, 'runlore.config.ts'), source!)
  const { code, stderr } = await runlore(['migrate'], { env: {}, cwd })
  expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(advice!)]])
})
