import { existsSync } from 'node:fs'
import { rebuild } from '@runlore/log'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { userPath } from '../support/client.ts'
import { script } from '../support/script.ts'
import { startNode, startWorld, type World } from '../support/world.ts'
import { exported, imported, stored } from '../transfer/files.ts'

const configWith = (sandbox: object) => ({
  agents: { assistant: { tools: ['run_code'], memory: false } },
  sandbox,
})
const session = `${userPath('ann')}/sessions/work`
const write = (name: string, text: string) => `require('fs').writeFileSync('${name}', ${text});`
const LIST = `console.log(require('fs').readdirSync('.').join())`

/** One run, in which the model calls run_code once. Returns what the tool answered. */
async function runCode(world: World, code: string, { input = {}, run = {} } = {}) {
  const call = { name: 'run_code', input: { language: 'javascript', code, ...input } }
  script(world, { toolCalls: [call] }, { text: 'Done.' })
  const ended = await world.run({ userId: 'ann', sessionId: 'work', ...run })
  expect(ended.status).toBe('succeeded')
  const events = await world.events(ended)
  const ofType = (wanted: string) => events.find(({ type }: { type: string }) => type === wanted)
  return { ...ofType('tool.completed').content.output, event: ofType('sandbox.executed') }
}

test('an execution is in the log, with the files that it made', async () => {
  const world = await startWorld(configWith({}))
  const code = `${write('out.txt', `require('fs').readFileSync('in.txt', 'utf8') + '!'`)} ${LIST}`
  const input = { files: [{ name: 'in.txt', text: 'hi' }] }
  expect(await runCode(world, code, { input })).toMatchObject({
    exitCode: 0,
    stdout: 'in.txt,out.txt\n',
    files: [{ name: 'out.txt', bytes: 3, text: 'hi!' }],
    event: {
      data: { backend: 'quickjs', exitCode: 0, savedFiles: 1, savedBytes: 3, kept: false },
      content: { written: [{ name: 'out.txt', base64: btoa('hi!') }] },
    },
  })
  expect((await runCode(world, LIST)).stdout).toBe('\n')
})

test('the model is told that the back end is missing, and nothing runs', async () => {
  const world = await startWorld(configWith({ backend: 'container' }))
  expect(await runCode(world, 'console.log(1)')).toEqual({
    error: { code: 'tool_failed', message: expect.stringContaining('Set sandbox.image') },
  })
})

const container = process.env['TEST_SANDBOX_CONTAINER']
const backends = [
  { backend: 'quickjs' },
  ...(process.env['CI'] || existsSync('/usr/bin/bwrap') ? [{ backend: 'bubblewrap' }] : []),
  ...(container ? [{ ...JSON.parse(container), backend: 'container' }] : []),
]

test.for(backends)('the heartbeat goes on during an endless loop: $backend', async (backend) => {
  const world = await startWorld(configWith({ ...backend, limits: { seconds: 600 } }), {
    env: { RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: '6' },
  })
  const input = { language: 'javascript', code: 'for (;;);' }
  script(world, { toolCalls: [{ name: 'run_code', input }] })
  const run = await world.accept({})
  const types = async () => (await world.events(run)).map(({ type }: { type: string }) => type)
  await waitFor(async () => (await types()).includes('tool.started'))

  const beats = new Set<string>()
  await waitFor(
    async () => {
      const [row] = await world.sql`select heartbeat_at::text as at from runlore.workers`
      return beats.add(row!['at']).size > 4
    },
    { timeoutMs: 40_000 },
  )
  expect(await types()).not.toContain('tool.completed')
  await world.post(`/v1/runs/${run.id}/cancel`)
  expect((await world.ended(run)).status).toBe('cancelled')
})

test('a stopped execution says why, and changes no file', async () => {
  const world = await startWorld(configWith({ keepFiles: true, limits: { seconds: 1 } }))
  await runCode(world, write('a', '"1"'))
  expect(await runCode(world, `${write('b', '"2"')} for (;;);`)).toMatchObject({
    exitCode: null,
    stoppedBy: 'time',
    note: expect.stringContaining('limit of 1 s'),
    event: { data: { stoppedBy: 'time' } },
  })
  expect((await runCode(world, LIST)).stdout).toBe('a\n')
})

test("a session's files follow it to another worker, a rebuild and another database", async () => {
  const config = configWith({ keepFiles: true })
  const world = await startWorld(config, { worker: false })
  const first = await startNode(world.env, config)
  await runCode(world, write('a', '"one"') + write('b', '"two"') + write('c', '"three"'))
  await first.runtime.drain()

  await startNode(world.env, config)
  const changed = await runCode(world, `${write('a', '"new"')} require('fs').unlinkSync('b')`)
  expect(changed.event.content).toMatchObject({ written: [{ name: 'a' }], deleted: ['b'] })
  const show = `const fs = require('fs')
    console.log(fs.readdirSync('.').map((name) => fs.readFileSync(name, 'utf8')).join())`
  expect((await runCode(world, show)).stdout).toBe('new,three\n')
  expect((await runCode(world, show, { run: { sessionId: 'other' } })).stdout).toBe('\n')
  expect((await rebuild(world.log, { check: true, by: 'test' })).differences).toEqual([])

  const target = await startWorld(config)
  await imported(target, await exported(world))
  expect((await runCode(target, show)).stdout).toBe('new,three\n')
})

test('files over the quota are not kept, until room is made', async () => {
  const world = await startWorld(configWith({ keepFiles: true, limits: { savedMb: 0.1 } }))
  const big = '"x".repeat(60_000)'
  await runCode(world, write('a', big))
  expect((await runCode(world, write('b', big))).note).toContain('quota of 0.1 MB')
  expect((await runCode(world, `${LIST}; require('fs').unlinkSync('a')`)).stdout).toBe('a\n')
  await runCode(world, write('b', big))
  expect((await runCode(world, LIST)).stdout).toBe('b\n')
})

test.for(['session', 'user', 'step'])('erasing the %s erases its files', async (target) => {
  const world = await startWorld(configWith({ keepFiles: true }))
  await runCode(world, write('diary.txt', '"Dear diary"'))
  const traces = async () => [
    await stored(world, 'diary.txt'),
    (await world.sql`select from runlore.file_chunks where bytes = 'Dear diary'`).length,
    (await world.sql`select from runlore.sandbox_files`).length,
  ]
  expect(await traces()).not.toContain(0)

  const step = (await world.get(`${session}/messages`)).data[1]
  const path = { session, user: userPath('ann'), step: `${session}/messages/${step.id}` }[target]!
  await world.ok('DELETE', path)
  await world.drained()
  expect(await traces()).toEqual([0, 0, 0])
  expect(await world.sql`select from runlore.events where data::text like '%diary%'`).toEqual([])
  expect((await runCode(world, LIST)).stdout).toBe('\n')
})
