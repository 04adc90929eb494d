import { hasRealPostgres, waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { runlore } from '../support/process.ts'
import { createSetting, startNode, startWorld } from '../support/world.ts'
import { startFleet } from './processes.ts'
import {
  callNamedTool,
  countOf,
  holdSteps,
  inputsOf,
  parked,
  range,
  runWhere,
  scriptSteps,
  slowTool,
} from './support.ts'

describe.runIf(hasRealPostgres)('with worker processes', { timeout: 180_000 }, () => {
  test('on SIGTERM a worker finishes the call in hand, hands the run over and exits', async () => {
    const { api, model, ...fleet } = await startFleet({ RUNLORE_DRAIN_SECONDS: '120' })
    const old = await fleet.startWorker()
    const run = await api.accept({ input: 'charge' })
    await fleet.toolCalled()

    old.child.kill('SIGTERM')
    await waitFor(
      async () =>
        (await api.sql`select from runlore.workers where details->'draining' = 'true'`)[0],
    )
    fleet.finishTools()

    expect((await old.exited).code).toBe(0)
    expect(inputsOf(model)).toHaveLength(1)
    await fleet.startWorker()
    expect((await api.ended(run)).output).toBe(`done by ${old.child.pid}`)
    expect(fleet.lines('calls')).toHaveLength(1)
  })

  test('a call that outlasts the drain is aborted and handed over, as no crash', async () => {
    const { api, ...fleet } = await startFleet({ RUNLORE_DRAIN_SECONDS: '0' })
    const old = await fleet.startWorker()
    const run = await api.accept({ input: 'charge' })
    await fleet.toolCalled()

    old.child.kill('SIGTERM')

    expect((await old.exited).code).toBe(0)
    expect(fleet.lines('aborts')).toEqual([run.id])
    expect(await api.sql`select status, crashes from runlore.outbox`).toEqual([
      { status: 'pending', crashes: 0 },
    ])
    await fleet.startWorker()
    expect((await api.ended(run)).output).toContain('outcome_unknown')
  })

  test('a rolling restart under load fails no run and repeats no call', async () => {
    const { api, model, ...fleet } = await startFleet({
      RUNLORE_DRAIN_SECONDS: '120',
      RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: '60',
    })
    fleet.finishTools()
    const old = await Promise.all(range(2).map(fleet.startWorker))
    const runs: { status: string; output: string }[] = []
    const load = { on: true }
    const callers = range(6).map(async () => {
      while (load.on) runs.push(await api.run({ input: 'charge' }))
    })

    for (const worker of old) {
      await fleet.startWorker()
      worker.child.kill('SIGTERM')
      expect((await worker.exited).code).toBe(0)
    }
    load.on = false
    await Promise.all(callers)

    expect(runs.filter(({ output }) => !output?.startsWith('done by'))).toEqual([])
    expect(fleet.lines('calls')).toHaveLength(runs.length)
    expect(inputsOf(model)).toHaveLength(2 * runs.length)
  })

  test('concurrent migrations all succeed, and apply each file once', async () => {
    const { env } = await createSetting({}, 'empty')

    const results = await Promise.all(range(4).map(() => runlore(['migrate', '--json'], { env })))

    expect(results.map(({ code, stderr }) => [code, stderr])).toEqual(range(4).map(() => [0, '']))
    expect(results.filter(({ stdout }) => JSON.parse(stdout).applied.length > 0)).toHaveLength(1)
  })

  test('a program that is older than the schema says so, and does not start', async () => {
    const { env, sql } = await startWorld({}, { worker: false })
    await sql`insert into runlore.migrations (version, name) values (9999, 'future')`

    for (const command of ['migrate', 'api', 'worker']) {
      const { code, stderr } = await runlore([command], { env })
      expect([code, stderr]).toEqual([1, expect.stringMatching(/older than the database.*Upgrade/)])
    }
  })
})

describe('while two deploys overlap', () => {
  test('a run of a new agent waits, visibly, for a worker that has it', async () => {
    const old = await startWorld()
    const next = await startNode(old.env, { agents: { fresh: {} } }, false)

    const run = await old.accept({ agent: 'fresh' })
    await runWhere(old, run, 'waitingFor', 'worker')
    await next.runlore.startWorker()

    expect(await old.ended(run)).toMatchObject({ status: 'succeeded', waitingFor: null })
    expect(countOf(await old.events(run), 'run.waiting')).toBe(1)
  })

  test('a run that no worker can take fails at its timeout, and says why', async () => {
    const old = await startWorld()
    await startNode(old.env, { agents: { fresh: { timeoutSeconds: 100 } } }, false)
    const run = await old.accept({ agent: 'fresh' })
    await runWhere(old, run, 'waitingFor', 'worker')

    await old.advanceClock(101)

    expect((await old.ended(run)).error).toEqual({
      code: 'timeout',
      message: expect.stringContaining('No worker has its agent'),
    })
  })

  test('a run that has pinned a new tool is not continued by a worker without it', async () => {
    const slow = slowTool()
    const config = { agents: { assistant: { tools: ['slow'] } }, tools: { slow: slow.tool } }
    const next = await startWorld(config, { worker: false, env: { RUNLORE_DRAIN_SECONDS: '60' } })
    scriptSteps(next.model, callNamedTool)
    const worker = await next.runlore.startWorker()
    const run = await next.accept({ input: 'slow' })
    await slow.called()
    await startNode(next.env)

    const stopped = worker.stop()
    slow.finish('new result')
    await stopped
    await runWhere(next, run, 'waitingFor', 'worker')
    await next.runlore.startWorker()

    expect((await next.ended(run)).output).toBe('new result')
  })

  test('a pause that the new config ends is over once the old workers have left', async () => {
    const old = await startWorld({ agents: { assistant: { paused: true } } }, { worker: false })
    const next = await startNode(old.env, {}, { concurrency: 1 })
    const steps = holdSteps(old.model)
    // Keeps the new worker busy, so that only the old one can look at the second run.
    await old.accept({ input: 'first' })
    await steps.reached(1)
    await old.runlore.startWorker()
    const run = await old.accept({ input: 'second' })
    await waitFor(
      async () => (await next.sql`select from runlore.run_slots where run_id = ${run.id}`)[0],
    )

    await old.runtime.drain()
    steps.releaseAll()

    expect((await next.ended(run)).status).toBe('succeeded')
  })

  test('a worker that lacks an agent does not lift its limit', async () => {
    const old = await startWorld({}, { worker: false })
    const next = await startNode(old.env, { agents: { fresh: { maxConcurrent: 1 } } }, false)
    const steps = holdSteps(old.model)
    await old.post('/v1/agents/fresh/pause')
    const worker = await next.runlore.startWorker()
    for (const input of ['a', 'b']) await old.accept({ agent: 'fresh', input })
    await parked(old, 2)
    await worker.stop()
    await old.runlore.startWorker()
    await old.accept({ agent: 'fresh', input: 'c' })
    await parked(old, 3)

    expect(await old.sql`select max_concurrent from runlore.agent_limits`).toEqual([
      { maxConcurrent: 1 },
    ])
    await old.post('/v1/agents/fresh/resume')
    await next.runlore.startWorker()
    await steps.reached(1)
    await parked(old, 2)
    expect(steps.inputs()).toHaveLength(1)
  })
})
