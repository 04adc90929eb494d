import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { applyRetention } from '../../packages/erasure/src/index.ts'
import { expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { calls, script } from '../support/script.ts'
import { exported, imported } from '../transfer/files.ts'
import { ANN, planner, shopConfig, startShop } from './support.ts'

test('a fork goes on from a step with its overrides, is counted, and stays out of the lists', async () => {
  const world = await startShop({
    prices: { 'compatible:other': { inputPerMillion: 1, outputPerMillion: 1 } },
  })
  await world.ok('PATCH', '/v1/users/ann/state', { delta: { name: 'Then' } })
  const run = await world.run({ ...ANN, input: 'do: count, count' })
  await world.ok('PATCH', '/v1/users/ann/state', { delta: { name: 'Now' } })
  const overrides = {
    instructions: 'Hello {{state.user:name}}',
    model: 'compatible:other',
    settings: { temperature: 0.5 },
  }
  const [fork, sent] = await world.sentDuring(() => world.fork(run, { keepSteps: 1, overrides }))

  expect(sent.map(({ model, body }) => [model, body['temperature']])).toEqual([
    ['other', 0.5],
    ['other', 0.5],
  ])
  expect(fork).toMatchObject({
    output: 'Hello Then | count 1 | count 2',
    steps: 3,
    usage: { inputTokens: 200 },
  })
  expect(fork.forkedFrom).toEqual({ runId: run.id, keepSteps: 1 })
  const prompt = (of: { id: string }, step: number) =>
    world.get(`/v1/runs/${of.id}/prompt?step=${step}`)
  expect([await prompt(fork, 1), (await prompt(fork, 2)).instructions]).toEqual([
    await prompt(run, 1),
    'Hello Then',
  ])
  expect((await world.get(`/v1/runs/${fork.id}/trace`)).data.length).toBeGreaterThan(2)

  expect((await world.get('/v1/runs')).data).toEqual([run])
  expect((await world.get(`/v1/runs?forkOf=${run.id}`)).data).toEqual([fork])
  expect((await world.get('/v1/usage?groupBy=model')).data).toContainEqual(
    expect.objectContaining({ model: 'compatible:other', inputTokens: 200 }),
  )
  await expect(
    world.post('/v1/outbox/backfill', { handler: 'spy', dryRun: true }),
  ).resolves.toEqual({ matched: 0 })
})

test('a call that the origin did not make is not_recorded, and a long result can be read under its new id', async () => {
  const world = await startShop()
  const run = await world.run({ ...ANN, input: 'do: long+count' })
  const requests = script(
    world,
    {
      toolCalls: [
        { id: 'new', name: 'long', input: { of: 'long' } },
        { name: 'count', input: { of: 'other' } },
        { name: 'pay', input: {} },
      ],
    },
    { toolCalls: [{ name: 'read_result', input: { toolCallId: 'new', offset: 1990 } }] },
    { text: 'Done.' },
  )
  await world.drained()
  world.effects.length = 0
  expect(await world.fork(run)).toMatchObject({ status: 'succeeded' })
  expect(requests[2]!.toolResults).toEqual([
    expect.stringContaining('{"toolCallId":"new","offset":1000}'),
    expect.stringContaining('not_recorded'),
    expect.stringContaining('not_recorded'),
    expect.stringMatching(/long \d/),
  ])
  expect(world.effects).toEqual([])
})

test("live tools run as the origin's user on the origin's state, and change neither that nor memory", async () => {
  const world = await startShop()
  await world.run({ ...ANN, input: 'do: add' })
  const waiting = await world.run({ ...ANN, input: 'do: look, pay, add, look' })
  await world.post(`/v1/runs/${waiting.id}/cancel`)
  await world.run({ ...ANN, input: 'do: add' })
  const session = await world.get('/v1/users/ann/sessions/s')

  const fork = await world.fork(waiting, { tools: 'live', keepSteps: 2 })
  await world.post(`/v1/approvals/${fork.waitingOn[0].id}`, { approved: true })
  expect((await world.ended(fork)).output).toMatch(
    /^Shop +3 t3 .* \| {"userId":"ann","cart":1} \| Paid. \| Added. \| {"userId":"ann","cart":3}$/,
  )

  const remember = { name: 'remember', input: { key: 'profile:city', value: 'Oslo' } }
  const requests = script(world, { toolCalls: [remember] }, { text: 'Done.' })
  await world.fork(waiting, { tools: 'live' })
  expect(requests[1]!.toolResults[0]).toContain('not_recorded')
  expect([await world.get('/v1/users/ann/sessions/s'), await world.facts('ann')]).toEqual([
    session,
    [],
  ])
})

test('at the step where its origin failed, a fork sees the state that the failed call was sent', async () => {
  const world = await startShop()
  const run = await world.run({ ...ANN, input: 'do: pay, refuse' })
  await world.ok('PATCH', '/v1/state', { delta: { sale: 'meanwhile' } })
  await world.post(`/v1/approvals/${run.waitingOn[0].id}`, { approved: true })
  expect((await world.ended(run)).status).toBe('failed')
  await world.ok('PATCH', '/v1/state', { delta: { sale: 'later' } })
  const [, sent] = await world.sentDuring(() => world.fork(run))
  expect(sent.at(-1)?.system).toContain('meanwhile')
})

test("a fork's fork has a kept steering message once, with what was recalled for it", async () => {
  const world = await startShop()
  const run = await world.run({ ...ANN, input: 'do: pay, count' })
  await world.post('/v1/users/ann/memories', { key: 'profile:city', value: 'Oslo' })
  await world.accept({ ...ANN, input: 'Which city do I live in?', ifBusy: 'steer' })
  await world.post(`/v1/approvals/${run.waitingOn[0].id}`, { approved: true })
  await world.ended(run)
  const fork = await world.fork(run)

  // It goes on for longer than its origin did.
  const requests = script(world, calls('look'), calls('count'), { text: 'Done.' })
  await world.fork(fork, { keepSteps: 2 })
  const steering = requests.at(-1)!.messages.filter(({ text }) => text.includes('Which city'))
  expect(steering.map(({ text }) => text)).toEqual([expect.stringContaining('Oslo')])
})

test('children are forked too, under their own definitions, also with a task in other words', async () => {
  const world = await startShop()
  await world.ok('PUT', '/v1/agents/lead', { instructions: 'Lead', agents: ['helper'] })
  const run = await world.run({ ...ANN, agent: 'lead', input: 'do: helper' })
  const childOf = async ({ id }: { id: string }) =>
    (await world.get(`/v1/runs?parentRunId=${id}`)).data[0]
  await world.drained()
  world.effects.length = 0

  await world.ok('PUT', '/v1/agents/lead', { instructions: 'Reworded', agents: ['helper'] })
  const child = await childOf(await world.fork(run))
  expect(child.forkedFrom.runId).toBe((await childOf(run)).id)
  expect(child.output).toMatch(/not_recorded.* \| count 1$/)

  const alone = await world.fork(await childOf(run))
  expect(alone).toMatchObject({ parentRunId: null, output: (await childOf(run)).output })
  const without = await world.run({ ...ANN, agent: 'lead', input: 'do:' })
  await world.drained()
  world.effects.length = 0
  world.model.script = (request) =>
    request.system === 'Reworded' && request.toolResults.length === 0
      ? { toolCalls: [{ name: 'helper', input: { input: 'do: count' } }] }
      : planner(request)
  expect((await childOf(await world.fork(without))).output).toContain('not_recorded')
  expect(world.effects).toEqual([])
})

test('a workflow is not forked, and not run as a tool of a fork', async () => {
  let runs = 0
  const { agents } = shopConfig()
  const workflows = { flow: { run: () => `flow ${++runs}` } }
  const world = await startShop({ workflows, agents: { ...agents, lead: { agents: ['flow'] } } })
  const run = await world.run({ agent: 'lead', input: 'do: flow' })
  expect([(await world.fork(run, { tools: 'live' })).output, runs]).toEqual([run.output, 1])
  await expect(world.fork(await world.run({ agent: 'flow', input: {} }))).rejects.toThrow(
    /409.*workflow/,
  )
})

test('what cannot be forked says why, and a repeated request gives the same fork', async () => {
  const world = await startShop()
  const run = await world.run({ ...ANN, input: 'do:' })
  await expect(world.fork(run, { keepSteps: 2 })).rejects.toThrow(
    "keepSteps: cannot be more than the run's 1",
  )
  await expect(world.fork(await world.accept({ runAt: '2099-01-01T00:00:00Z' }))).rejects.toThrow(
    'not started',
  )
  const path = `/v1/runs/${run.id}/fork`
  expect((await world.call('POST', path, { headers: { 'runlore-app': 'other' } })).status).toBe(404)
  const once = () => world.call('POST', path, { headers: { 'idempotency-key': 'k' } })
  const [first, second] = await Promise.all([once(), once()])
  expect([first.status, first.body.id]).toEqual([202, second.body.id])
  await world.ok('DELETE', `/v1/runs/${run.id}`)
  await expect(world.fork(run)).rejects.toThrow(/409.*erased/)
})

test.for([
  '/v1/users/ann',
  '/v1/users/ann/sessions/s',
  '/v1/runs/RUN',
  '/v1/users/ann/sessions/s/messages/STEP',
])(
  'erasing %s takes the forks, their forks and their children, also those under way',
  async (path) => {
    const world = await startShop()
    const run = await world.run({ ...ANN, input: 'do: helper, pay' })
    const overrides = { instructions: 'qzfork' }
    const fork = await world.fork(run, { overrides })
    const live = await world.fork(fork, { overrides, tools: 'live' })
    const others = await world.fork(await world.run({ ...ANN, userId: 'bob', input: 'do:' }))
    const step = (await world.events(run)).find(
      ({ type }: { type: string }) => type === 'model.completed',
    )

    await world.ok('DELETE', path.replace('RUN', run.id).replace('STEP', step.id))
    const statusOf = async ({ id }: { id: string }) =>
      (await world.call('GET', `/v1/runs/${id}`)).status
    expect(await Promise.all([fork, live, others].map(statusOf))).toEqual([404, 404, 200])
    await world.drained()
    expect([await tablesWith(world, 'qzfork'), await tablesWith(world, 'Helper  |')]).toEqual([
      [],
      [],
    ])
    expect(
      await world.sql`select from runlore.runs where fork and finished_at is null`,
    ).toHaveLength(0)
    await expectCleanRebuild(world)
  },
)

test('a fork that races an erasure of its origin does not outlive it', async () => {
  const world = await startShop()
  for (let round = 0; round < 10; round++) {
    const { id } = await world.run({ ...ANN, input: 'do:. qzsecret' })
    const fork = () => world.call('POST', `/v1/runs/${id}/fork`)
    await Promise.all([fork(), fork(), world.ok('DELETE', '/v1/users/ann'), fork(), fork()])
  }
  await world.drained()
  expect(await tablesWith(world, 'qzsecret')).toEqual([])
})

test.for([true, false])(
  'a fork expires with its session, with keepMemories %s',
  async (keepMemories) => {
    const world = await startShop()
    await world.fork(await world.run({ ...ANN, input: 'do: count' }), {
      overrides: { instructions: 'qzfork' },
    })
    await world.drained()
    await world.advanceClock(2 * 86_400)
    await world.drained()
    await applyRetention(world.log, { idleSessionsDays: 1, keepMemories }, { by: 'test' })
    expect(await tablesWith(world, 'qzfork')).toEqual([])
    expect(await world.sql`select from runlore.runs where fork`).toHaveLength(0)
  },
)

test('a fork moves by export, and is still a fork there', async () => {
  const [source, target] = [await startShop(), await startShop()]
  const run = await source.run({ ...ANN, input: 'do: count, pay' })
  const fork = await source.fork(run, { keepSteps: 1, tools: 'live' })
  await source.drained()
  await imported(target, await exported(source))
  await target.post(`/v1/approvals/${fork.waitingOn[0].id}`, { approved: true })
  await waitFor(async () => (await target.ended(fork)).output?.endsWith('count 1 | Paid.'))
  await target.drained()
  expect(target.effects).toEqual(['pay'])
})
