import { setImmediate } from 'node:timers/promises'
import type { WorkflowRun } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { createGate, expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { exported, imported } from '../transfer/files.ts'
import { startFlow } from './support.ts'

const three = async (_: unknown, run: WorkflowRun) => {
  const taken = []
  while (taken.length < 3) taken.push(await run.waitFor('item'))
  return taken
}

test('signals are kept until they are asked for, and each is taken once and in order', async () => {
  const world = await startFlow(three, {}, { worker: false })
  const run = await world.start()
  await world.signal(run, 'item', 1)
  await world.signal(run, 'other', 'unasked')
  await world.runlore.startWorker()
  expect(await world.ended(run)).toMatchObject({
    status: 'waiting',
    waitingFor: 'signal',
    waitingOn: [{ for: 'signal', id: 'item', runId: run.id }],
  })

  const path = `/v1/runs/${run.id}/signals`
  const send = (payload: unknown) =>
    world.call('POST', path, {
      body: { name: 'item', payload },
      headers: { 'idempotency-key': 'k' },
    })
  expect([(await send(2)).status, (await send(2)).status, (await send(9)).status]).toEqual([
    202, 202, 422,
  ])
  await world.signal(run, 'item')
  expect((await world.ended(run)).output).toEqual([1, 2, null])
  expect((await send(2)).status).toBe(202)
  expect((await world.call('POST', path, { body: { name: 'item' } })).status).toBe(409)
  await expectCleanRebuild(world)
})

test('many signals at once are all taken, in the order of the log', async () => {
  const world = await startFlow(async (count: number, run: WorkflowRun) => {
    const taken = []
    while (taken.length < count) {
      const payload = await run.waitFor('item')
      taken.push(await run.step('use', () => payload))
    }
    return taken
  })
  const run = await world.start(60)
  await Promise.all(
    [0, 20, 40].map(async (from) => {
      for (let n = from; n < from + 20; n++) await world.signal(run, 'item', n)
    }),
  )
  const { output } = await world.finished(run)
  const logged = (await world.events(run)).filter(
    ({ type }: { type: string }) => type === 'signal.received',
  )
  expect(output).toEqual(
    logged.map(({ content }: { content: { payload: number } }) => content.payload),
  )
  expect(new Set(output).size).toBe(60)
  await expectCleanRebuild(world)
})

test('a signal that cannot be taken is refused, with the reason', async () => {
  const world = await startFlow(three, {}, { worker: false })
  const [run, agent] = [await world.start(), await world.accept({})]
  const send = async (id: string, body: object, headers = {}) => {
    const { status, body: problem } = await world.call('POST', `/v1/runs/${id}/signals`, {
      body,
      headers,
    })
    return `${status} ${problem.detail}`
  }
  expect(await send(run.id, { name: '' })).toBe('400 name: cannot be empty')
  expect(await send(run.id, { name: 'a' }, { 'runlore-app': 'other' })).toMatch(/^404/)
  expect(await send(agent.id, { name: 'a' })).toMatch(/^409 Only the run of a workflow/)
})

test("signal_run is part of the caller's transaction, and shares its keys with HTTP", async () => {
  const world = await startFlow(three)
  const run = await world.flow()
  const request = (more: object) => JSON.stringify({ runId: run.id, name: 'item', ...more })
  const send = (more: object) => world.sql`select runlore.signal_run(${request(more)}::text::jsonb)`
  await expect(
    world.sql.begin(async (sql) => {
      await sql`select runlore.signal_run(${request({ payload: 'undone' })}::text::jsonb)`
      throw new Error('Rolled back.')
    }),
  ).rejects.toThrow('Rolled back.')
  await send({ payload: 1, idempotencyKey: 'k' })
  const headers = { 'idempotency-key': 'k' }
  await world.call('POST', `/v1/runs/${run.id}/signals`, {
    body: { name: 'item', payload: 1 },
    headers,
  })

  await expect(send({ payload: 2, idempotencyKey: 'k' })).rejects.toMatchObject({ code: '23505' })
  await expect(send({ app: 'other' })).rejects.toMatchObject({ code: 'P0002' })
  for (const [wrong, field] of [
    [{ runId: 'x' }, 'runId'],
    [{ name: 3 }, 'name'],
    [{ data: 1 }, 'data'],
  ] as const) {
    await expect(send(wrong)).rejects.toMatchObject({
      code: '22023',
      message: expect.stringContaining(field),
    })
  }
  await send({ payload: { a: 2 } })
  await send({ payload: 3 })
  expect((await world.finished(run)).output).toEqual([1, { a: 2 }, 3])
  await expect(send({})).rejects.toMatchObject({ code: '55000' })
})

test('of a signal and its timeout the earlier wins, also when no worker is there to see it', async () => {
  const world = await startFlow(
    async (_: unknown, run: WorkflowRun) => [
      (await run.waitFor('reply', { timeoutSeconds: 3600 })) ?? 'timed out',
      (await run.waitFor('reply', { timeoutSeconds: 0 })) ?? 'timed out',
    ],
    {},
    { worker: false },
  )
  const worker = await world.runlore.startWorker()
  const [early, late, silent] = [await world.flow(), await world.flow(), await world.flow()]
  await worker.stop()
  await world.signal(early, 'reply', 'early')
  await world.advanceClock(7200)
  await world.signal(late, 'reply', 'late')
  await world.runlore.startWorker()
  const ended = await Promise.all([early, late, silent].map(world.finished))
  expect(ended.map(({ output }) => output)).toEqual([
    ['early', 'timed out'],
    ['timed out', 'late'],
    ['timed out', 'timed out'],
  ])
})

test('a sleep holds no worker, does not count as working time, and goes on after an import', async () => {
  const flow = {
    timeoutSeconds: 30,
    async run(until: string, run: WorkflowRun) {
      await run.sleep('past', { until: new Date(0) })
      await run.sleep('nap', { seconds: 3600 })
      await run.sleep('night', { until })
      return run.waitFor('morning')
    },
  }
  const world = await startFlow(flow, {}, { worker: { concurrency: 1 } })
  const run = await world.start(new Date(Date.now() + 86_400_000).toISOString())
  await world.waiting(run, 'timer')
  expect((await world.run({})).status).toBe('succeeded')
  await world.advanceClock(3601)
  await waitFor(
    async () => (await world.types(run)).filter((type) => type === 'run.waiting').length === 2,
  )

  const target = await startFlow(flow)
  await imported(target, await exported(world))
  await target.signal(run, 'morning', 'Awake')
  await target.drained()
  await target.waiting(run, 'timer')
  await target.advanceClock(86_400)
  expect((await target.finished(run)).output).toBe('Awake')
})

test('a signal and a timer reach a workflow that is busy with a step', async () => {
  const gate = createGate()
  const world = await startFlow(async (_: unknown, run: WorkflowRun) => {
    const busy = run.step('busy', () => gate.pass())
    const [payload] = await Promise.all([run.waitFor('stop'), run.sleep('nap', { seconds: 0.05 })])
    await run.step('open', () => gate.open())
    await busy
    return payload
  })
  const run = await world.start()
  await gate.reached
  await world.signal(run, 'stop', 'Now')
  expect((await world.finished(run)).output).toBe('Now')
  expect(await world.types(run)).not.toContain('run.waiting')
})

test('in a session, a steering message is the signal "message", and the input is no message', async () => {
  const world = await startFlow(async (_: unknown, run: WorkflowRun) => {
    const said = await run.waitFor('message')
    return run.step('echo', () => [run.userId, run.sessionId, said])
  })
  const session = { userId: 'ann', sessionId: 's' }
  const run = await world.flow({ secret: 'order' }, session)
  const steered = await world.run({ ...session, input: 'Walrus', ifBusy: 'steer' })
  expect(steered).toMatchObject({ id: run.id, output: ['ann', 's', 'Walrus'] })
  const { data: messages } = await world.get('/v1/users/ann/sessions/s/messages')
  expect(messages).toMatchObject([{ content: 'Walrus' }])
  expect((await world.run(session)).status).toBe('succeeded')

  await world.ok('DELETE', `/v1/users/ann/sessions/s/messages/${messages[0].id}`)
  await world.drained()
  expect(await tablesWith(world, 'Walrus')).toEqual([])
  await expectCleanRebuild(world)
})

test('a function that has returned is not parked for the loser of a race while its output is checked', async () => {
  const world = await startFlow({
    outputSchema: z.number().refine(() => setImmediate(true).then(() => setImmediate(true))),
    run: (_: unknown, run: WorkflowRun) =>
      Promise.race([run.waitFor('stop'), run.step('work', () => 1)]),
  })
  expect(await world.flow()).toMatchObject({ status: 'succeeded', output: 1 })
})
