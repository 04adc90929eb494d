import { type ModelRequest, type Reply, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { expectCleanRebuild, pending } from '../tools/support.ts'
import { DONE, SESSION, storedText, where } from './support.ts'

const steer = (world: World, input: string, more: object = {}) =>
  world.accept({ ...where, input, ifBusy: 'steer', ...more })

const outline = ({ messages }: ModelRequest) =>
  messages.map(({ role, text }) => (role === 'user' ? text.split('\n').at(-1) : role))

const config = {
  agents: { assistant: { tools: ['pay'] } },
  tools: { pay: { ...anyInput(() => 'Paid.'), needsApproval: true } },
}

async function messageIdOf(world: World, content: string): Promise<string> {
  const { data } = await world.get(`${SESSION}/messages`)
  return data.find((message: { content: unknown }) => message.content === content).id
}

test('an input joins the active run after the step in hand, and later turns see it there', async () => {
  const world = await startWorld(config)
  const asked = script(world, calls('pay'), DONE)
  const run = await world.run({ ...where, input: 'Pay' })
  expect(await steer(world, 'In euros')).toMatchObject({ id: run.id, waitingFor: 'approval' })
  await world.post(`/v1/approvals/${run.waitingOn[0].id}`, { approved: true })
  expect((await world.ended(run)).output).toBe('Done.')

  const next = await world.run({ ...where, input: 'Thanks', ifBusy: 'steer' })
  expect(next.id).not.toBe(run.id)
  expect(outline(asked[2]!)).toEqual([
    'Pay',
    'assistant',
    'tool',
    'In euros',
    'assistant',
    'Thanks',
  ])
  await expectCleanRebuild(world)
})

test.each<[string, Reply]>([
  ['its answer', { text: 'Blue.' }],
  ['a refusal', { status: 401 }],
])('a run that is steered during the call that brings %s goes on', async (_, reply) => {
  const world = await startWorld({ agents: { assistant: { maxSteps: 1 } } })
  const asked = script(world, async () => (await steer(world, 'In Welsh'), reply), {
    text: 'Glas.',
  })
  expect((await world.run({ ...where, input: 'Colour?' })).output).toBe('Glas.')
  expect(asked[1]!.lastUserText).toBe('In Welsh')
})

test('of many inputs that race with the end of runs, each is read once by the run that it got', async () => {
  const world = await startWorld({ agents: { assistant: { memory: false, contextTokens: 0 } } })
  script(world, ({ messages }) => ({
    text: messages.flatMap((m) => (m.role === 'user' ? m.text : [])).join(),
  }))
  const sent = await Promise.all(
    [0, 1, 2, 3].map(async (sender) => {
      const joined = []
      for (let n = 0; n < 15; n++)
        joined.push({ input: `${sender}-${n}`, run: await steer(world, `${sender}-${n}`) })
      return joined
    }),
  )
  for (const [id, joined] of Map.groupBy(sent.flat(), ({ run }) => run.id)) {
    const { output } = await world.ended({ id })
    expect(output.split(',').sort()).toEqual(joined.map(({ input }) => input).sort())
  }
})

test('it joins a queued run, once for each key, also from SQL, and is remembered', async () => {
  const world = await startWorld({}, { worker: false })
  const fact = { op: 'assert', key: 'profile:city', value: 'Oslo', quote: 'I live in Oslo' }
  world.model.script = ({ schemaName }) => ({
    text: schemaName ? JSON.stringify({ facts: [fact] }) : 'Hi.',
  })
  const run = await world.accept(where)
  const body = { ...where, agent: 'assistant', input: 'I live in Oslo', ifBusy: 'steer' }
  const fromSql = JSON.stringify({ ...body, input: 'Zebras', idempotencyKey: 'sql' })
  for (let times = 0; times < 2; times++) {
    const headers = { 'idempotency-key': 'http' }
    expect((await world.call('POST', '/v1/runs', { body, headers })).body.id).toBe(run.id)
    expect(await world.sql`select runlore.enqueue_run(${fromSql}::text::jsonb) as id`).toEqual([
      { id: run.id },
    ])
  }
  await world.runlore.startWorker()
  await world.ended(run)
  await world.drained()

  const { data } = await world.get(`${SESSION}/messages`)
  expect(data).toMatchObject(
    ['Hello', 'I live in Oslo', 'Zebras', 'Hi.'].map((content) => ({ content, runId: run.id })),
  )
  expect(await world.facts('ada')).toMatchObject([{ value: 'Oslo' }])
  const found = await world.post('/v1/users/ada/memories/search', { query: 'zebras' })
  expect(found.data[0].content).toBe('Zebras')
  await expectCleanRebuild(world)
})

test('it cannot be scheduled', async () => {
  const world = await startWorld({}, { worker: false })
  const runAt = '2100-01-01T00:00:00Z'
  await expect(steer(world, 'Later', { runAt })).rejects.toThrow(/400.*runAt: cannot be used/)
  const request = JSON.stringify({
    ...where,
    agent: 'assistant',
    input: 'x',
    ifBusy: 'steer',
    runAt,
  })
  await expect(world.sql`select runlore.enqueue_run(${request}::text::jsonb)`).rejects.toThrow(
    'runAt: cannot be used',
  )
})

test('erasing it takes the steps that have read it, and leaves those before', async () => {
  const world = await startWorld(config)
  script(world, { ...calls('pay'), text: 'Paying.' }, ({ lastUserText }) => ({
    text: `So: ${lastUserText}`,
  }))
  const run = await world.run({ ...where, input: 'Pay' })
  await steer(world, 'My PIN is 4471')
  const [approval] = await pending(world, run)
  await world.post(`/v1/approvals/${approval!.id}`, { approved: true })
  expect((await world.ended(run)).output).toContain('PIN')

  await world.ok('DELETE', `${SESSION}/messages/${await messageIdOf(world, 'My PIN is 4471')}`)
  await world.drained()
  expect(await storedText(world)).not.toContain('PIN')
  const { data } = await world.get(`${SESSION}/messages`)
  expect(data.map(({ role }: { role: string }) => role)).toEqual(['user', 'assistant', 'tool'])
  await expectCleanRebuild(world)
})

test('a reply to one that is erased during the call is never stored', async () => {
  const world = await startWorld()
  script(
    world,
    async () => (await steer(world, 'My PIN is 4471'), DONE),
    async ({ lastUserText }) => {
      await world.ok('DELETE', `${SESSION}/messages/${await messageIdOf(world, 'My PIN is 4471')}`)
      return { text: lastUserText }
    },
  )
  expect((await world.run(where)).status).toBe('cancelled')
  await waitFor(async () => !(await storedText(world)).includes('PIN'))
})

test('the state and the error that quote it are erased with it', async () => {
  const note = anyInput(
    ({ text }: { text: string }, { state }: { state: { note?: string } }) => (state.note = text),
  )
  const world = await startWorld({
    agents: { assistant: { tools: ['note'] } },
    tools: { note },
  } as never)
  script(
    world,
    async () => (await steer(world, 'My PIN is 4471'), DONE),
    { toolCalls: [{ name: 'note', input: { text: 'PIN 4471' } }] },
    { status: 422, message: 'Cannot take PIN 4471' },
  )
  expect((await world.run(where)).error.message).toContain('PIN')
  await world.ok('DELETE', `${SESSION}/messages/${await messageIdOf(world, 'My PIN is 4471')}`)
  expect((await world.get(SESSION)).state).toEqual({})
  await world.drained()
  expect(await storedText(world)).not.toContain('PIN')
})

test('a run that had answered has its steps anew for what was added', async () => {
  const look = anyInput(() => 'Seen.')
  const world = await startWorld({
    agents: { assistant: { maxSteps: 2, tools: ['look'] } },
    tools: { look },
  })
  script(world, calls('look'), async () => (await steer(world, 'And then?'), DONE), calls('look'), {
    text: 'So.',
  })
  expect(await world.run(where)).toMatchObject({ output: 'So.', steps: 4 })
})
