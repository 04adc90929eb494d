import { hasRealPostgres, waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { startNode, startWorld, type World } from '../support/world.ts'
import { holdSteps, inputsOf, parked, range, runWhere, scriptSteps } from './support.ts'

const BACKLOG = Number(process.env['RUNLORE_TEST_BACKLOG'] ?? 300)

async function enqueueLow({ sql }: World, count: number) {
  for (let from = 0; from < count; from += 100) {
    await sql`
      select runlore.enqueue_run(
        jsonb_build_object('agent', 'assistant', 'input', 'low ' || n, 'priority', 'low')
      ) from generate_series(${from + 1}::integer, ${Math.min(from + 100, count)}::integer) n`
  }
}

describe('runAt', () => {
  test('holds a run until its time, without keeping its session busy', async () => {
    const world = await startWorld()
    const session = { userId: 'ada', sessionId: 'one' }
    const runAt = new Date(Date.now() + 3_600_000).toISOString()
    const later = await world.accept({ ...session, input: 'later', runAt })

    await world.run({ ...session, input: 'now', ifBusy: 'reject' })
    expect(await world.drained()).toMatchObject({ scheduled: 1 })
    await world.advanceClock(3600)

    expect((await world.ended(later)).status).toBe('succeeded')
    expect(inputsOf(world.model)).toEqual(['now', 'later'])
  })
})

describe('priority', () => {
  test('orders the queue, and age breaks ties', async () => {
    const world = await startWorld({}, { worker: false })
    for (const input of ['low 1', 'normal 1', 'high 1', 'low 2', 'high 2', 'normal 2']) {
      await world.accept({ input, priority: input.split(' ')[0] })
    }
    await world.runlore.startWorker({ concurrency: 1 })
    await world.drained()

    expect(inputsOf(world.model)).toEqual([
      'high 1',
      'high 2',
      'normal 1',
      'normal 2',
      'low 1',
      'low 2',
    ])
  })

  test.for([2, 20])(
    "a normal run takes the next free of a worker's %i slots, past a backlog of low ones",
    { timeout: 60_000 + 20 * BACKLOG },
    async (concurrency) => {
      const world = await startWorld({}, { worker: false })
      const steps = holdSteps(world.model)
      await enqueueLow(world, BACKLOG)
      await world.runlore.startWorker({ concurrency })
      await steps.reached(concurrency)
      // A worker with many slots fetches ahead, and soon gives back what it cannot start.
      await waitFor(async () => {
        const locked =
          await world.sql`select from runlore_jobs._private_jobs where locked_at is not null`
        return locked.length === concurrency
      })

      await world.accept({ input: 'normal' })
      steps.release(steps.inputs()[0] ?? '')

      await steps.reached(concurrency)
      expect(steps.inputs().at(-1)).toBe('normal')
    },
  )

  test(
    "a normal run takes an agent's next free slot, past a backlog of low ones",
    { timeout: 60_000 + 20 * BACKLOG },
    async () => {
      const world = await startWorld({ agents: { assistant: { maxConcurrent: 1 } } })
      const steps = holdSteps(world.model)
      await enqueueLow(world, BACKLOG)
      await steps.reached(1)
      await parked(world, BACKLOG - 1)
      await world.accept({ input: 'normal' })
      await parked(world, BACKLOG)

      steps.release(steps.inputs()[0] ?? '')

      await steps.reached(1)
      expect(steps.inputs()).toEqual(['normal'])
    },
  )
})

describe('limits across two workers', () => {
  async function startPair(limits: object) {
    const config = { agents: { assistant: { ...limits, memory: false }, other: {} } }
    const world = await startWorld(config, { worker: { concurrency: 4 } })
    await startNode(world.env, config, { concurrency: 4 })
    return world
  }

  test('maxConcurrent is reached, never passed, and holds up no other agent', async () => {
    const world = await startPair({ maxConcurrent: 5 })
    const steps = holdSteps(world.model)
    const runs = await Promise.all(range(30).map((n) => world.accept({ input: `run ${n}` })))
    await steps.reached(5)
    await parked(world, 25)
    await world.accept({ agent: 'other', input: 'other' })
    await steps.reached(6)

    steps.releaseAll()

    const ended = await Promise.all(runs.map(world.ended))
    expect(ended.filter(({ status }) => status !== 'succeeded')).toEqual([])
    const runningAt = (time: string) =>
      ended.filter((run) => run.startedAt <= time && time < run.finishedAt).length
    expect(Math.max(...ended.map((run) => runningAt(run.startedAt)))).toBe(5)
  })

  test('maxConcurrentPerUser keeps one user from taking every slot', async () => {
    const world = await startPair({ maxConcurrent: 4, maxConcurrentPerUser: 2 })
    const steps = holdSteps(world.model)
    const users = () =>
      steps
        .inputs()
        .map((input) => input.slice(0, 3))
        .toSorted()
    for (const n of range(6)) await world.accept({ userId: 'ada', input: `ada ${n}` })
    await world.accept({ userId: 'bob', input: 'bob' })
    await steps.reached(3)
    await parked(world, 4)
    expect(users()).toEqual(['ada', 'ada', 'bob'])

    steps.release(steps.inputs().find((input) => input !== 'bob') ?? '')

    await steps.reached(3)
    await parked(world, 3)
    expect(users()).toEqual(['ada', 'ada', 'bob'])
  })

  test('a run that is cancelled or waits for its model gives up its slot', async () => {
    const world = await startPair({ maxConcurrent: 1 })
    scriptSteps(world.model, () => ({ status: 503, headers: { 'retry-after': '200' } }))
    await runWhere(world, await world.accept({}), 'waitingFor', 'model')
    const steps = holdSteps(world.model)
    const cancelled = await world.accept({ input: 'cancelled' })
    await steps.reached(1)
    await world.accept({ input: 'next' })
    await parked(world, 1)

    await world.post(`/v1/runs/${cancelled.id}/cancel`)

    await steps.reached(2)
  })
})

describe('a paused agent', () => {
  test.for(['config', 'operator'])('by its %s, keeps runs until it is resumed', async (by) => {
    const world = await startWorld({ agents: { assistant: { paused: by === 'config' } } })
    if (by === 'operator') await world.post('/v1/agents/assistant/pause')
    const runs = await Promise.all(range(3).map(() => world.accept({})))
    await parked(world, 3)
    await world.advanceClock(3600)
    expect(inputsOf(world.model)).toEqual([])

    await world.post('/v1/agents/assistant/resume')

    for (const run of runs) expect((await world.ended(run)).status).toBe('succeeded')
  })

  test('lets a run that is under way go on after a wait, even under a limit', async () => {
    const world = await startWorld({ agents: { assistant: { maxConcurrent: 1 } } })
    scriptSteps(world.model, () => ({ status: 429, headers: { 'retry-after': '200' } }))
    const run = await world.accept({})
    await runWhere(world, run, 'waitingFor', 'model')
    await world.post('/v1/agents/assistant/pause')
    const queued = await world.accept({})

    scriptSteps(world.model, () => ({ text: 'Hi.' }))
    await world.advanceClock(201)

    expect((await world.ended(run)).status).toBe('succeeded')
    await parked(world, 1)
    expect((await world.get(`/v1/runs/${queued.id}`)).status).toBe('queued')
  })

  test.runIf(hasRealPostgres)('loses no run that is parked while the resume commits', async () => {
    const world = await startWorld({}, { worker: false })
    await world.post('/v1/agents/assistant/pause')
    const run = await world.accept({})
    const resume = {
      stream: { app: 'default' },
      scopes: ['own'],
      events: [
        {
          id: crypto.randomUUID(),
          type: 'agent.resumed',
          data: { agent: 'assistant', by: 'test' },
        },
      ],
    }

    await world.sql.begin(async (open) => {
      await open`select runlore.commit(${JSON.stringify([resume])}::text::jsonb)`
      await world.runlore.startWorker()
      await waitFor(async () => {
        const met = await world.sql`
          select from runlore.outbox where status = 'parked'
          union all
          select from pg_stat_activity
          where datname = current_database() and wait_event_type = 'Lock'`
        return met.length > 0
      })
    })

    expect((await world.ended(run)).status).toBe('succeeded')
  })

  test('is not paused again by a repeat of the request', async () => {
    const world = await startWorld()
    const pause = (agent: string) =>
      world.call('POST', `/v1/agents/${agent}/pause`, { headers: { 'idempotency-key': 'once' } })
    await pause('assistant')
    await world.post('/v1/agents/assistant/resume')

    expect([(await pause('assistant')).status, (await pause('demo')).status]).toEqual([200, 422])
    expect((await world.run({})).status).toBe('succeeded')
  })

  test('must exist', async () => {
    const world = await startWorld({}, { worker: false })
    expect((await world.call('POST', '/v1/agents/nobody/pause')).status).toBe(404)
  })
})
