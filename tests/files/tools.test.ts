import type { RunloreConfig } from '@runlore/cli'
import type { Input, ToolCall } from '@runlore/contracts'
import { draft, newId } from '@runlore/log'
import { expect, test } from 'vitest'
import { tablesWith } from '../memory/support.ts'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import {
  ANN,
  base64,
  download,
  inline,
  named,
  sent,
  SESSION,
  storedBytes,
  upload,
} from './support.ts'

const DONE = { text: 'Done.' }

function withTool(execute: (call: ToolCall) => unknown, more: RunloreConfig = {}) {
  return startWorld({
    agents: { assistant: { tools: ['own', 'run_code'] } },
    tools: { own: anyInput((_: unknown, call: ToolCall) => execute(call)) },
    ...more,
  })
}

const code = (text: string) => ({
  toolCalls: [
    {
      name: 'run_code',
      input: { language: 'javascript', code: `import fs from 'node:fs'; ${text}` },
    },
  ],
})

test.for([false, true])('tools and code share the files: keepFiles %s', async (keepFiles) => {
  const world = await withTool(
    async ({ files }) => {
      const last = (await files.list()).at(-1)!
      const text = Buffer.from(await files.read(last.id)).toString()
      const made = await files.write(`after-${last.name}`, `${text}+tool`)
      return Buffer.from(await files.read(made.id)).toString()
    },
    { sandbox: { keepFiles } },
  )
  const copy = code(
    `fs.writeFileSync('out.txt', fs.readFileSync('after-in.csv', 'utf8') + '+code')`,
  )
  const asked = script(world, calls('own'), copy, calls('own'), DONE)
  const run = await world.run({ ...ANN, input: [inline('rows', 'in.csv', 'text/csv')] })
  expect(asked.at(-1)?.toolResults.at(-1)).toBe('rows+tool+code+tool')

  const { data } = await world.get(`/v1/runs/${run.id}/files`)
  expect(data).toMatchObject([
    { name: 'in.csv', origin: 'inline' },
    { name: 'after-in.csv', origin: 'tool', mediaType: 'text/csv', bytes: 9 },
    { name: 'out.txt', origin: 'sandbox', mediaType: 'text/plain' },
    { name: 'after-out.txt', origin: 'tool' },
  ])
  const { nextCursor } = await world.get(`/v1/runs/${run.id}/files?limit=3`)
  expect((await world.get(`/v1/runs/${run.id}/files?cursor=${nextCursor}`)).data).toEqual([data[3]])
  expect(String(await download(world, data[2]))).toBe('rows+tool+code')
  expect(await tablesWith(world, base64('rows+tool+code'))).toEqual([])

  const later = script(
    world,
    code(`console.log(fs.readdirSync('.').filter((name) => name[0] !== '.').sort().join())`),
    DONE,
  )
  await world.run(ANN)
  expect(JSON.parse(later[1]!.toolResults[0]!).stdout).toBe(
    keepFiles ? 'in.csv,out.txt\n' : 'in.csv\n',
  )
})

test("an attachment does not count against the sandbox's quota, whatever its name", async () => {
  const world = await withTool(() => null, {
    sandbox: { keepFiles: true, limits: { savedMb: 0.01 } },
  })
  const file = await upload(world, 'x'.repeat(50_000), { userId: 'ann', name: '../big' })
  const size = `String(fs.readFileSync('${file.id}', 'utf8').length)`
  const asked = script(world, code(`fs.writeFileSync('size', ${size})`), DONE)
  await world.run({ ...ANN, input: [named(file)] })
  expect(JSON.parse(asked[1]!.toolResults[0]!).files).toEqual([
    { name: 'size', bytes: 5, text: '50000' },
  ])
})

test("a tool cannot read another user's file or pass the limit, and a failed call keeps nothing", async () => {
  let attempt = (_: ToolCall): Promise<unknown> => Promise.resolve()
  const world = await withTool(
    (call) => call.files.write('first', 'kept?').then(() => attempt(call)),
    { limits: { fileBytes: 10 } },
  )
  const other = await upload(world, 'Bob', { userId: 'bob' })
  const cases: [string, typeof attempt][] = [
    ['no file with the id', ({ files }) => files.read(other.id)],
    ['no file with the id', ({ files }) => files.read('a.txt')],
    ['limits.fileBytes', ({ files }) => files.write('big', new Uint8Array(11))],
    ['name: cannot be empty', ({ files }) => files.write('', 'x')],
  ]
  for (const [message, each] of cases) {
    attempt = each
    const asked = script(world, calls('own'), DONE)
    await world.run(ANN)
    expect(asked[1]?.toolResults[0]).toContain(message)
  }
  expect(await storedBytes(world)).toBe(other.bytes)
})

test('what a tool writes for a run that has been cancelled is not stored', async () => {
  const { promise: wrote, resolve } = Promise.withResolvers<void>()
  const world = await withTool(async ({ files, runId }) => {
    await files.write('before', 'x')
    await world.post(`/v1/runs/${runId}/cancel`)
    await files.write('after', 'x').finally(resolve)
  })
  script(world, calls('own'), DONE)
  expect((await world.run(ANN)).status).toBe('cancelled')
  await wrote
  await world.drained()
  expect(await storedBytes(world)).toBe(0)
})

test('what schema 11 stored inline still reaches readers, the model and the sandbox', async () => {
  const world = await withTool(() => null, { sandbox: { keepFiles: true } })
  const [id, input] = [newId(), [inline('Attached')] as Input]
  const written = [{ name: 'old.txt', base64: base64('Kept') }]
  const data = {
    backend: 'quickjs',
    language: 'javascript' as const,
    exitCode: 0,
    ms: 1,
    savedFiles: 1,
    savedBytes: 4,
    kept: true,
  }
  const asked = script(world, code(`console.log(fs.readFileSync('old.txt', 'utf8'))`), DONE)
  await world.log.commit({
    stream: { app: 'default', ...ANN },
    events: [
      draft('sandbox.executed', data, { toolCallId: 'c', written, deleted: [] }),
      draft('run.accepted', { agent: 'assistant' }, { input }, { id, runId: id }),
    ],
  })
  await world.ended({ id })
  expect(sent(asked[0])).toContain(base64('Attached'))
  expect(JSON.parse(asked[1]!.toolResults[0]!).stdout).toBe('Kept\n')
  expect((await world.get(`${SESSION}/messages`)).data[0].content).toEqual(input)
  expect((await world.get(`${SESSION}/events`)).data[0].content.written).toEqual(written)
})
