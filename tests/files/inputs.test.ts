import type { WorkflowRun } from '@runlore/cli'
import type { Json } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { createKey } from '../../packages/accounts/src/index.ts'
import { expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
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

async function enqueue({ sql }: World, change: object) {
  const request = JSON.stringify({ agent: 'assistant', ...change })
  const [row] = await sql`select runlore.enqueue_run(${request}::text::jsonb) as id`
  return { id: String(row!['id']) }
}

const workflows = {
  flow: {
    run: (input: Json, run: WorkflowRun) => run.agent('child', { agent: 'assistant', input }),
  },
}

type Way = (world: World, input: object[]) => Promise<{ id: string }>

async function steer(world: World, send: () => Promise<{ id: string }>) {
  await world.accept(ANN)
  return send()
}

const ways: [string, Way][] = [
  ['a run', (world, input) => world.accept({ ...ANN, input })],
  ['enqueue_run', (world, input) => enqueue(world, { ...ANN, input })],
  [
    'steering',
    (world, input) => steer(world, () => world.accept({ ...ANN, input, ifBusy: 'steer' })),
  ],
  [
    'steering in SQL',
    (world, input) => steer(world, () => enqueue(world, { ...ANN, input, ifBusy: 'steer' })),
  ],
]

test.for(ways)('files reach the model, and read back as they were sent: %s', async ([, send]) => {
  const world = await startWorld({}, { worker: false })
  const asked = script(world, { text: 'Read.' })
  const file = await upload(world, 'Uploaded', { userId: 'ann', name: 'up.pdf' })
  const image = { type: 'image', image: `data:image/png;base64,${base64('Picture')}` }
  const input = [named(file), inline('Attached'), image]
  const run = await send(world, input)
  await world.runlore.startWorker()
  expect((await world.ended(run)).output).toBe('Read.')

  const prompt = JSON.stringify(await world.get(`/v1/runs/${run.id}/prompt`))
  for (const text of ['Uploaded', 'Attached', 'Picture']) {
    expect(sent(asked[0])).toContain(base64(text))
    expect(prompt).toContain(base64(text))
    expect(await tablesWith(world, base64(text))).toEqual([])
  }
  expect(await storedBytes(world)).toBe('UploadedAttachedPicture'.length)
  expect((await world.get(`${SESSION}/messages`)).data.at(-2).content).toEqual([
    { ...named(file), filename: 'up.pdf', mediaType: 'application/pdf' },
    ...input.slice(1),
  ])
  const { data } = await world.get(`/v1/runs/${run.id}/files`)
  expect(data).toHaveLength(3)
  const attached = data.find(({ name }: { name: string }) => name === 'a.pdf')
  expect([attached.origin, String(await download(world, attached))]).toEqual(['inline', 'Attached'])
  await expectCleanRebuild(world)
})

test("a workflow's child takes both kinds, but not another user's file", async () => {
  const world = await startWorld({ workflows })
  const asked = script(world, { text: 'Read.' })
  const input = [named(await upload(world, 'Uploaded')), inline('Attached')]
  expect((await world.run({ agent: 'flow', ...ANN, input })).output).toBe('Read.')
  expect(sent(asked[0])).toMatch(new RegExp(`${base64('Uploaded')}.*${base64('Attached')}`))
  const { error } = await world.run({ agent: 'flow', userId: 'bob', input })
  expect([error.message, asked.length]).toEqual([expect.stringContaining("another user's"), 1])
})

test("no input can name another user's or another app's file", async () => {
  const world = await startWorld({}, { worker: false })
  const input = [named(await upload(world, 'Private'))]
  for (const where of [{ userId: 'bob' }, {}]) {
    await expect(world.accept({ ...where, input })).rejects.toThrow('400: ')
    await expect(enqueue(world, { ...where, input })).rejects.toThrow('input.0.fileId: there is no')
  }
  const messages = [{ role: 'user', content: input }]
  await expect(world.post('/v1/users/bob/sessions/s/messages', { messages })).rejects.toThrow(
    'messages.0.content.0.fileId',
  )

  const body = { agent: 'assistant', ...ANN, input: [named(await upload(world, 'Shared', {}))] }
  const { key } = await createKey(world.log, 'other')
  expect((await world.call('POST', '/v1/runs', { body, key })).status).toBe(400)
  await expect(enqueue(world, { ...body, app: 'other' })).rejects.toThrow('fileId')
  expect((await world.call('POST', '/v1/runs', { body })).status).toBe(202)
})

test('a recorded message reads back unchanged, and the model is given its files by name', async () => {
  const world = await startWorld()
  const theirs = [
    { type: 'file', fileId: 'file-abc' },
    { type: 'image', image: 'cat' },
    { type: 'image', image: 'https://files.example/cat.png' },
  ]
  const content = [{ ...inline('Attached'), extra: [1] }, ...theirs]
  const messages = [{ id: 'm', role: 'user', content }]
  for (let time = 0; time < 2; time++) {
    expect((await world.post(`${SESSION}/messages`, { messages })).data[0].content).toEqual(content)
  }
  expect((await world.get(`${SESSION}?lastMessage=true`)).lastMessage.content).toEqual(content)
  expect(await storedBytes(world)).toBe('Attached'.length)

  const asked = script(world, { text: 'Yes.' })
  await world.run(ANN)
  expect([asked[0]?.messages[0]?.text, asked[0]?.tools]).toEqual([
    expect.stringContaining('Attached file "a.pdf"'),
    ['read_file'],
  ])
})

test('a repeated request stores its attachment once', async () => {
  const world = await startWorld({}, { worker: false })
  const body = { agent: 'assistant', input: [inline('Attached')] }
  const first = await world.call('POST', '/v1/runs', { body, headers: { 'idempotency-key': 'k' } })
  expect(await enqueue(world, { ...body, idempotencyKey: 'k' })).toEqual({ id: first.body.id })
  await world.call('POST', '/v1/runs', { body, headers: { 'idempotency-key': 'k' } })
  expect(await storedBytes(world)).toBe('Attached'.length)
})

test('after fileTurns the model gets the name, and read_file gives the file again', async () => {
  const world = await startWorld({
    agents: { assistant: { model: 'anthropic:claude-sonnet-4-5', fileTurns: 1, memory: false } },
  })
  const pdf = await upload(world, 'Contract', { userId: 'ann', name: 'deal.pdf' })
  const text = await upload(
    world,
    'Line\n'.repeat(70_000) + 'Needle in the hay',
    { userId: 'ann' },
    'text/plain',
  )
  const sheet = await upload(world, 'Cells', { userId: 'ann' }, 'application/zip')
  const elsewhere = await upload(world, 'Other')
  let asked = script(world, { text: 'Yes.' })
  await world.run({ ...ANN, input: [pdf, text, sheet].map(named) })
  await world.run(ANN)
  expect(asked.map((each) => sent(each).includes(base64('Contract')))).toEqual([true, true])
  expect(sent(asked[0]).length).toBeLessThan(5000)

  const inputs = [
    { fileId: pdf.id },
    { fileId: text.id, search: 'needle' },
    { fileId: elsewhere.id },
  ]
  const toolCalls = inputs.map((input) => ({ name: 'read_file', input }))
  asked = script(world, { toolCalls }, { text: 'Read.' })
  expect((await world.run(ANN)).output).toBe('Read.')
  expect(asked[0]?.tools).toEqual(['read_file'])
  expect(asked[0]?.messages[0]?.text).toMatch(new RegExp(`deal.pdf.*${pdf.id}`))
  expect(asked.map((each) => sent(each).includes(base64('Contract')))).toEqual([false, true])
  expect(asked[1]?.toolResults.slice(1)).toEqual([
    expect.stringContaining('Needle in the hay'),
    expect.stringContaining('in this conversation'),
  ])
  expect(await tablesWith(world, base64('Contract'))).toEqual([])

  await world.ok('DELETE', `/v1/files/${text.id}`)
  await world.drained()
  expect(await tablesWith(world, 'in the hay')).toEqual([])
})

test('a file that is deleted leaves the next step, and the session goes on', async () => {
  const world = await startWorld({ agents: { assistant: { tools: ['current_time'] } } })
  const file = await upload(world, 'Secret')
  const asked = script(
    world,
    async () => {
      await world.ok('DELETE', `/v1/files/${file.id}`)
      return { toolCalls: [{ name: 'current_time', input: {} }] }
    },
    { text: 'Fine.' },
  )
  expect((await world.run({ ...ANN, input: [named(file)] })).output).toBe('Fine.')
  expect((await world.run(ANN)).output).toBe('Fine.')
  expect(asked.map((each) => sent(each).includes(base64('Secret')))).toEqual([true, false, false])
  expect(asked[2]?.messages[0]?.text).toContain('no longer available')
  expect((await world.get(`${SESSION}/messages`)).data[0].content).toEqual([named(file)])
})
