import { waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { startNode, startWorld } from '../support/world.ts'
import {
  callNamedTool,
  holdSteps,
  inputsOf,
  parked,
  range,
  scriptSteps,
  slowTool,
  typesOf,
} from './support.ts'

const REFUSED = { status: 400, message: 'No.' }
const session = { userId: 'ada', sessionId: 'one' }

describe('cancel', () => {
  test("aborts another node's tool call, and the session takes a new message", async () => {
    const slow = slowTool()
    const config = { agents: { assistant: { tools: ['slow'] } }, tools: { slow: slow.tool } }
    const api = await startWorld(config, { worker: false })
    await startNode(api.env, config)
    scriptSteps(api.model, callNamedTool)
    const run = await api.accept({ ...session, input: 'slow' })
    const { abortSignal } = await slow.called()

    expect((await api.post(`/v1/runs/${run.id}/cancel`)).status).toBe('cancelled')
    await waitFor(() => abortSignal.aborted)
    slow.finish('too late')

    // The model server refuses a history in which a call has no result.
    expect((await api.run(session)).status).toBe('succeeded')
    expect(
      JSON.stringify(api.model.requests.findLast((each) => !each.schemaName)?.messages),
    ).toContain('outcome_unknown')
    expect(typesOf(await api.events(run)).slice(-2)).toEqual(['tool.completed', 'run.cancelled'])
  })

  test('hangs up on the model, and frees the slot', async () => {
    const world = await startWorld({}, { worker: { concurrency: 1 } })
    const steps = holdSteps(world.model)
    const run = await world.accept({ input: 'first' })
    await steps.reached(1)
    await world.accept({ input: 'second' })

    await world.post(`/v1/runs/${run.id}/cancel`)

    await waitFor(() => world.model.requests[0]?.signal.aborted)
    await steps.reached(2)
  })

  test('can be repeated, but is refused for a run that ended otherwise', async () => {
    const world = await startWorld()
    const later = await world.accept({ runAt: '2999-01-01T00:00:00Z' })
    const done = await world.run({})
    const cancel = async ({ id }: { id: string }) =>
      (await world.call('POST', `/v1/runs/${id}/cancel`)).status

    expect(await Promise.all([later, later, done].map(cancel))).toEqual([200, 200, 409])
    expect(typesOf(await world.events(later))).toEqual(['run.accepted', 'run.cancelled'])
  })

  test('racing with the worker leaves each run one ending, and no session stuck', async () => {
    const world = await startWorld({ agents: { assistant: { maxConcurrent: 3, memory: false } } })
    await startNode(world.env, { agents: { assistant: { maxConcurrent: 3, memory: false } } })

    const runs = await Promise.all(
      range(60).map(async (n) => {
        const run = await world.accept({ userId: `u${n % 7}`, sessionId: 's' })
        if (n % 2) await world.call('POST', `/v1/runs/${run.id}/cancel`)
        return world.ended(run)
      }),
    )

    for (const [n, run] of runs.entries()) {
      expect(run.status).toMatch(n % 2 ? /succeeded|cancelled/ : /succeeded/)
      const types = typesOf(await world.events(run))
      expect(types.filter((type) => /succeeded|cancelled/.test(type))).toEqual(types.slice(-1))
    }
    expect(await world.sql`select from runlore.run_slots`).toHaveLength(0)
  })

  test('in bulk ends what matches, starts none of it on the way, and is audited', async () => {
    const world = await startWorld()
    const steps = holdSteps(world.model)
    const metadata = { batch: 'bad' }
    for (const n of range(5)) await world.accept({ ...session, metadata, input: `bad ${n}` })
    const spared = await world.accept({ ...session, input: 'good' })
    await steps.reached(1)
    await parked(world, 5)

    expect((await world.call('POST', '/v1/runs/cancel', { body: {} })).status).toBe(400)
    expect(await world.post('/v1/runs/cancel', { metadata, dryRun: true })).toEqual({ matched: 5 })
    expect(await world.post('/v1/runs/cancel', { metadata })).toEqual({ matched: 5 })
    steps.releaseAll()

    expect((await world.ended(spared)).status).toBe('succeeded')
    expect(inputsOf(world.model)).toEqual(['bad 0', 'good'])
    expect(await world.sql`select from runlore.events where type = 'runs.cancelled'`).toHaveLength(
      1,
    )
  })

  test('in bulk, repeated with its idempotency key, spares runs accepted or retried since', async () => {
    const world = await startWorld({}, { worker: false })
    const worker = await world.runlore.startWorker()
    scriptSteps(world.model, () => REFUSED)
    const failed = await world.run({})
    await worker.stop()
    const cancel = (body: object) =>
      world.call('POST', '/v1/runs/cancel', { body, headers: { 'idempotency-key': 'once' } })
    await Promise.all([world.accept({}), world.accept({})])
    expect((await cancel({ agent: 'assistant' })).body).toEqual({ matched: 2 })

    const later = [await world.accept({}), await world.post(`/v1/runs/${failed.id}/retry`)]
    expect((await cancel({ agent: 'assistant' })).body).toEqual({ matched: 2 })
    expect((await cancel({ agent: 'demo' })).status).toBe(422)
    for (const { id } of later) expect((await world.get(`/v1/runs/${id}`)).status).toBe('queued')
  })
})

describe('retry', () => {
  test('goes on from the last finished step, with a fresh timeout', async () => {
    const slow = slowTool()
    slow.finish('charged')
    const world = await startWorld({
      agents: { assistant: { tools: ['slow'] } },
      tools: { slow: slow.tool },
    })
    scriptSteps(world.model, (request) =>
      request.toolResults.length > 0 ? REFUSED : callNamedTool(request),
    )
    const run = await world.run({ ...session, input: 'slow' })
    expect(run.status).toBe('failed')

    await world.advanceClock(3600)
    scriptSteps(world.model, callNamedTool)
    await world.post(`/v1/runs/${run.id}/retry`)

    expect(await world.ended(run)).toMatchObject({ output: 'charged', steps: 2, error: null })
    expect(slow.calls).toHaveLength(1)
  })

  test('sent many times at once, retries once', async () => {
    const world = await startWorld()
    scriptSteps(world.model, () => REFUSED)
    const run = await world.run({})
    holdSteps(world.model)

    const replies = await Promise.all(
      range(5).map(() => world.call('POST', `/v1/runs/${run.id}/retry`)),
    )

    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      200, 409, 409, 409, 409,
    ])
  })

  test('is refused once a later run of the session has started', async () => {
    const world = await startWorld()
    scriptSteps(world.model, ({ lastUserText }) =>
      lastUserText === 'bad' ? REFUSED : { text: 'Hi.' },
    )
    const failed = await world.run({ ...session, input: 'bad' })
    await world.run(session)

    expect((await world.call('POST', `/v1/runs/${failed.id}/retry`)).status).toBe(409)
    expect(await world.post('/v1/runs/retry', { status: 'failed' })).toEqual({ matched: 0 })
  })
})

describe('ifBusy', () => {
  test("enqueue runs a session's runs one at a time, in order, on any worker", async () => {
    const world = await startWorld({}, { worker: false })
    const inputs = range(8).map(String)
    for (const input of inputs) {
      await world.accept({ ...session, input, priority: input === '5' ? 'high' : 'low' })
    }
    await Promise.all([world.runlore.startWorker(), startNode(world.env)])

    await world.run({ ...session, input: 'last' })

    expect(inputsOf(world.model)).toEqual([...inputs, 'last'])
  })

  test('reject lets one of many simultaneous runs in, and the next once it has ended', async () => {
    const world = await startWorld()
    const steps = holdSteps(world.model)
    const body = { ...session, agent: 'assistant', input: 'Hello', ifBusy: 'reject' }

    const replies = await Promise.all(range(6).map(() => world.call('POST', '/v1/runs', { body })))

    const [accepted, ...refused] = replies.toSorted((a, b) => a.status - b.status)
    expect(refused.map((reply) => [reply.status, reply.body.code])).toEqual(
      range(5).map(() => [409, 'session_busy']),
    )
    steps.releaseAll()
    await world.ended(accepted?.body)
    expect((await world.run(body)).status).toBe('succeeded')
  })

  test('interrupt cancels the active and the queued runs, though no slot is free', async () => {
    const world = await startWorld({}, { worker: { concurrency: 1 } })
    const steps = holdSteps(world.model)
    const active = await world.accept({ ...session, input: 'active' })
    await steps.reached(1)
    const queued = await world.accept({ ...session, input: 'queued' })
    const scheduled = await world.accept({ ...session, runAt: '2999-01-01T00:00:00Z' })

    await world.accept({ ...session, input: 'urgent', ifBusy: 'interrupt' })

    await steps.reached(2)
    expect(inputsOf(world.model)).toEqual(['active', 'urgent'])
    for (const run of [active, queued]) expect((await world.ended(run)).status).toBe('cancelled')
    expect((await world.get(`/v1/runs/${scheduled.id}`)).status).toBe('queued')
  })
})
