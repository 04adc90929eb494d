import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { answerApproval } from '../../packages/runs/src/index.ts'
import { countOf, slowTool } from '../fleet/support.ts'
import { script } from '../support/script.ts'
import { createSetting, startNode, startWorld } from '../support/world.ts'
import { exported, imported } from '../transfer/files.ts'
import { callingNamed, expectCleanRebuild, noting, pending, untilStatus } from './support.ts'

function shop(more: Record<string, object> = {}) {
  const made: string[] = []
  const tools = {
    look: noting(made, 'look'),
    refund: noting(made, 'refund', { needsApproval: true }),
    close: noting(made, 'close', { needsApproval: true, approval: { by: 'user' } }),
    hurry: noting(made, 'hurry', { needsApproval: true, approval: { expiresInSeconds: 3600 } }),
    ...more,
  }
  return { made, config: { agents: { assistant: { tools: Object.keys(tools) } }, tools } }
}

async function startShop(more?: Record<string, object>) {
  const { made, config } = shop(more)
  const world = await startWorld(config, { worker: { concurrency: 1 } })
  callingNamed(world)
  return { world, made }
}

test('a run waits for days without a worker, and goes on in another process', async () => {
  const { made, config } = shop()
  const world = await startWorld(config)
  callingNamed(world)
  const run = await world.run({ input: 'refund', userId: 'ada', context: { plan: 'pro' } })
  expect(run).toMatchObject({ status: 'waiting', waitingFor: 'approval' })
  expect(await world.drained()).toMatchObject({ parked: 1, running: 0 })
  await world.runtime.drain()
  await world.advanceClock(30 * 86_400)

  const next = await startNode(world.env, config, false)
  const [approval] = await pending(next, run)
  expect(approval).toMatchObject({ userId: 'ada', tool: 'refund', context: { plan: 'pro' } })
  await next.post(`/v1/approvals/${approval!.id}`, { approved: true, decidedBy: 'bo' })
  expect(made).toEqual([])
  // The job queue keeps the real time.
  await world.sql`update runlore_jobs._private_jobs set run_at = now()`
  await next.runlore.startWorker()
  expect(await next.ended(run)).toMatchObject({ status: 'succeeded', output: 'refund' })
  expect(await next.get(`/v1/approvals/${approval!.id}`)).toMatchObject({
    status: 'approved',
    decidedBy: 'bo',
  })
  expect(made).toEqual(['refund'])
})

test('of three tools two have an approval each, and approving one runs only that', async () => {
  const { world, made } = await startShop()
  const run = await world.run({ input: 'refund look close' })
  const [refund, close] = await pending(world, run, 2)
  expect(made).toEqual(['look'])

  await world.post(`/v1/approvals/${close!.id}`, { approved: true })
  expect(await world.ended(run)).toMatchObject({ waitingFor: 'approval' })
  expect(made).toEqual(['look', 'close'])

  await world.post(`/v1/approvals/${refund!.id}`, { approved: false, reason: 'Too late' })
  expect((await world.ended(run)).output).toMatch(/approval_denied.*Too late.* \| look \| close$/)
  expect(made).toEqual(['look', 'close'])
  await expectCleanRebuild(world)
})

test('an expiry goes back to the model, and can no longer be answered', async () => {
  const { world, made } = await startShop()
  const run = await world.run({ input: 'hurry' })
  const [approval] = await pending(world, run)
  await world.advanceClock(3601)
  const body = { approved: true }
  expect((await world.call('POST', `/v1/approvals/${approval!.id}`, { body })).status).toBe(409)
  expect((await untilStatus(world, run, 'succeeded')).output).toContain('approval_expired')
  expect((await world.get('/v1/approvals?status=expired')).data).toHaveLength(1)
  expect(made).toEqual([])
})

test('of simultaneous answers one wins, and a repeated request gets its reply again', async () => {
  const { world, made } = await startShop()
  const run = await world.run({ input: 'refund' })
  const [approval] = await pending(world, run)
  const answer = (index: number) =>
    world.call('POST', `/v1/approvals/${approval!.id}`, {
      body: { approved: index % 2 === 0 },
      headers: { 'idempotency-key': `k${index}` },
    })
  const replies = await Promise.all([0, 1, 2, 3].map(answer))
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409, 409])
  const winner = replies.findIndex(({ status }) => status === 200)
  await world.ended(run)
  expect(made).toEqual(winner % 2 === 0 ? ['refund'] : [])
  expect((await answer(winner)).status).toBe(200)
  expect(countOf(await world.events(run), 'approval.resolved')).toBe(1)
})

test('an end user answers only their own approvals, and in their own name', async () => {
  const { world } = await startShop()
  const run = await world.run({ input: 'refund close', userId: 'ada' })
  const [refund, close] = await pending(world, run, 2)
  const as = (endUser: string, id: string) =>
    answerApproval(
      world.log,
      id,
      { approved: true, decidedBy: 'boss' },
      { app: 'default', endUser },
    )
  await expect(as('ada', refund!.id)).rejects.toMatchObject({ code: 'forbidden' })
  await expect(as('eve', close!.id)).rejects.toMatchObject({ code: 'not_found' })
  expect(await as('ada', close!.id)).toMatchObject({ status: 'approved', decidedBy: 'ada' })
})

test('cancelling closes the approval, and the session goes on', async () => {
  const { world, made } = await startShop()
  const session = { userId: 'ada', sessionId: 's' }
  const run = await world.run({ input: 'refund', ...session })
  const [approval] = await pending(world, run)
  const queued = await world.accept({ input: 'look', ...session })
  await world.drained()
  expect(made).toEqual([])

  await world.post(`/v1/runs/${run.id}/cancel`)
  const path = `/v1/approvals/${approval!.id}`
  expect((await world.get(path)).status).toBe('cancelled')
  expect((await world.call('POST', path, { body: { approved: true } })).status).toBe(409)
  // The model server refuses a history in which a call has no result.
  expect(await world.ended(queued)).toMatchObject({ status: 'succeeded', output: 'look' })
})

test('answers that race with the run as it parks are never lost', async () => {
  const { made, config } = shop()
  const world = await startWorld(config)
  callingNamed(world)
  const race = async () => {
    const run = await world.accept({ input: 'look refund close' })
    const answers = (await pending(world, run, 2)).map(({ id }) =>
      world.post(`/v1/approvals/${id}`, { approved: true }),
    )
    await Promise.all(answers)
    return (await untilStatus(world, run, 'succeeded')).output
  }
  const outputs = await Promise.all(Array.from({ length: 12 }, race))
  expect(new Set(outputs)).toEqual(new Set(['look | refund | close']))
  expect(made).toHaveLength(36)
})

test('a draining worker keeps its calls in flight when an approval comes in', async () => {
  const [first, second] = [slowTool(), slowTool()]
  const { config } = shop({ first: first.tool, second: second.tool })
  const { env, model } = await createSetting({ RUNLORE_DRAIN_SECONDS: '50' })
  callingNamed({ model })
  const api = await startNode(env, config, false)
  const worker = await api.runlore.startWorker()
  const run = await api.accept({ input: 'first second refund' })
  const [approval] = await pending(api, run)
  await second.called()
  await api.post(`/v1/approvals/${approval!.id}`, { approved: true })

  const stopped = worker.stop()
  first.finish('one')
  await waitFor(async () => countOf(await api.events(run), 'tool.completed') === 1)
  second.finish('two')
  await stopped
  await api.runlore.startWorker()
  expect((await api.ended(run)).output).toBe('one | two | refund')
})

test('needsApproval may decide by the input, and fails closed', async () => {
  const made: string[] = []
  const needsApproval = ({ sum }: { sum?: number }) => sum!.toFixed().length > 2
  const { world } = await startShop({ pay: noting(made, 'pay', { needsApproval }) })
  const toolCalls = [{ sum: 5 }, {}, { sum: 500 }].map((input) => ({ name: 'pay', input }))
  script(world, { toolCalls })
  const run = await world.run({})
  expect(await pending(world, run)).toMatchObject([{ input: { sum: 500 } }])
  expect(made).toEqual(['pay'])
})

test('a run that waits for approval moves with an export', async () => {
  const { world } = await startShop()
  const run = await world.run({ input: 'refund hurry', userId: 'ada' })
  const target = await startShop()
  await imported(target.world, await exported(world))
  const [refund] = await pending(target.world, run, 2)
  await target.world.post(`/v1/approvals/${refund!.id}`, { approved: true })
  await target.world.drained()
  await target.world.advanceClock(3601)
  const { output } = await untilStatus(target.world, run, 'succeeded')
  expect(output).toMatch(/^refund \| .*approval_expired/)
  expect(target.made).toEqual(['refund'])
  await expectCleanRebuild(target.world)
})

test('a client tool waits for one result from the caller, or for its timeout', async () => {
  const client = { kind: 'client', inputSchema: { type: 'object' } }
  const { world } = await startShop({ ask: client, poll: { ...client, timeoutSeconds: 3600 } })
  const run = await world.run({ input: 'ask poll' })
  expect(run.waitingFor).toBe('client')
  const give = async (toolCallId: string) => {
    const body = { toolCallId, output: 'blue' }
    return (await world.call('POST', `/v1/runs/${run.id}/tool-results`, { body })).status
  }
  expect([await give('other'), await give('ask'), await give('ask')]).toEqual([409, 200, 409])
  expect((await world.ended(run)).waitingFor).toBe('client')
  await world.advanceClock(3601)
  expect((await untilStatus(world, run, 'succeeded')).output).toMatch(/^blue \| .*tool_timeout/)
})
