import { canStartPostgres, hasRealPostgres, startPostgres, waitFor } from '@runlore/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startWorld } from '../support/world.ts'
import { startFleet } from './processes.ts'
import {
  countOf,
  follow,
  holdSteps,
  inputsOf,
  outlastHeartbeatTimeout,
  range,
  runWhere,
  scriptSteps,
} from './support.ts'

const DOWN = { status: 503, message: 'Overloaded.' }

describe("a provider's outage", () => {
  test('parks runs without a slot, and they go on when it is over', async () => {
    const world = await startWorld({}, { worker: { concurrency: 1 } })
    scriptSteps(world.model, () => ({ ...DOWN, headers: { 'retry-after': '100' } }))
    const runs = await Promise.all(range(4).map(() => world.accept({})))
    for (const run of runs) await runWhere(world, run, 'waitingFor', 'model')
    expect(await world.get('/v1/outbox/stats')).toMatchObject({ running: 0, dead: 0 })

    scriptSteps(world.model, () => ({ text: 'Back.' }))
    await world.advanceClock(101)

    for (const run of runs) expect((await world.ended(run)).output).toBe('Back.')
  })

  test('fails a batch after retryForSeconds, and one call recovers all of it', async () => {
    const world = await startWorld({ agents: { assistant: { retryForSeconds: 100 } } })
    scriptSteps(world.model, () => ({ ...DOWN, headers: { 'retry-after': '60' } }))
    const runs = await Promise.all(
      range(120).map((n) => world.accept(n % 2 ? { userId: `u${n}` } : {})),
    )
    for (const run of runs) await runWhere(world, run, 'waitingFor', 'model')
    await world.advanceClock(101)
    for (const run of runs) expect((await world.ended(run)).error.code).toBe('model_failed')

    scriptSteps(world.model, () => ({ text: 'Back.' }))
    const filter = { errorCode: 'model_failed' }
    expect(await world.post('/v1/runs/retry', { ...filter, dryRun: true })).toEqual({
      matched: 120,
    })
    expect(await world.post('/v1/runs/retry', filter)).toEqual({ matched: 120 })

    for (const run of runs) {
      expect(await world.ended(run)).toMatchObject({ output: 'Back.', error: null })
    }
    expect(await world.drained()).toMatchObject({ dead: 0, parked: 0 })
  })
})

test.runIf(hasRealPostgres)(
  'a reader misses and repeats nothing when LISTEN drops and notifications come twice',
  async () => {
    const world = await startWorld()
    const steps = holdSteps(world.model)
    const run = await world.accept({})
    const reader = await follow(world, run)
    await steps.reached(1)
    const listeners = () => world.sql<{ pid: number }[]>`
      select pid from pg_stat_activity where datname = current_database() and query ilike 'listen%'`
    const { pid } = await waitFor(async () => (await listeners())[0])

    await world.sql`select runlore.announce('stream', id || ' ' || id) from runlore.streams`
    await world.sql`select pg_terminate_backend(${pid})`
    steps.releaseAll()

    await reader.closed
    expect(reader.events).toEqual(await world.events(run))
    await waitFor(async () => (await listeners()).some((each) => each.pid !== pid))
  },
)

describe.runIf(await canStartPostgres())('when Postgres crashes', { timeout: 180_000 }, () => {
  async function startOwnFleet() {
    const postgres = await startPostgres({ durable: true })
    onTestFinished(() => postgres.destroy())
    return { postgres, ...(await startFleet({ DATABASE_URL: postgres.url })) }
  }

  test('a long outage takes no run from its worker, and requests get a 503', async () => {
    const { postgres, api, model, ...fleet } = await startOwnFleet()
    await Promise.all(range(2).map(fleet.startWorker))
    const runs = await Promise.all(range(4).map(() => api.accept({ input: 'charge' })))
    const reader = await follow(api, runs[0])
    await fleet.toolCalled(4)

    await postgres.stop('immediate')
    fleet.finishTools()
    expect((await api.call('GET', '/readyz')).status).toBe(503)
    expect((await api.call('GET', `/v1/runs/${runs[0].id}`)).status).toBe(503)
    await outlastHeartbeatTimeout()
    await postgres.start()

    await reader.closed
    expect(reader.events).toEqual(await api.events(runs[0]))
    for (const run of runs) {
      expect((await api.ended(run)).output).toMatch(/^done by/)
      expect(countOf(await api.events(run), 'run.resumed')).toBe(0)
    }
    expect(inputsOf(model)).toHaveLength(8)
  })

  test('a restart during the recovery from a crash needs no process restarted', async () => {
    const { postgres, api, ...fleet } = await startOwnFleet()
    const killed = await fleet.startWorker()
    const runs = await Promise.all(
      range(6).map((n) => api.accept({ input: 'lookup', userId: `u${n % 3}`, sessionId: 's' })),
    )
    await fleet.toolCalled(3)
    const survivor = await fleet.startWorker()

    killed.child.kill('SIGKILL')
    await postgres.restart('immediate')
    await fleet.toolCalled(4)
    await postgres.restart('immediate')
    fleet.finishTools()

    await waitFor(async () => (await api.call('GET', '/readyz')).status === 200)
    for (const run of runs) {
      expect((await api.ended(run)).output).toBe(`done by ${survivor.child.pid}`)
    }
    expect(await api.drained()).toMatchObject({ dead: 0, parked: 0 })
  })
})
