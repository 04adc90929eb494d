import { hasRealPostgres, waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { startWorld } from '../support/world.ts'
import { startFleet } from './processes.ts'
import {
  callNamedTool,
  countOf,
  inputsOf,
  outlastHeartbeatTimeout,
  QUICK_REAPING,
  range,
  scriptSteps,
  slowTool,
} from './support.ts'

test('a tool that outlasts the heartbeat timeout on a healthy worker runs once', async () => {
  const slow = slowTool()
  const config = { agents: { assistant: { tools: ['slow'] } }, tools: { slow: slow.tool } }
  const world = await startWorld(config, { env: QUICK_REAPING })
  await world.runlore.startWorker()
  scriptSteps(world.model, callNamedTool)
  const run = await world.accept({ input: 'slow' })
  await slow.called()

  await world.advanceClock(240)
  await outlastHeartbeatTimeout()
  slow.finish('at last')

  expect(await world.ended(run)).toMatchObject({ status: 'succeeded', output: 'at last' })
  expect(slow.calls).toHaveLength(1)
  expect(countOf(await world.events(run), 'run.resumed')).toBe(0)
})

test('a run whose job is lost gets another, and one whose job is doubled runs once', async () => {
  const world = await startWorld({}, { worker: false })
  const lost = await world.accept({ input: 'lost' })
  await world.sql`delete from runlore_jobs._private_jobs`
  const doubled = await world.accept({ input: 'doubled' })
  await world.sql`
    select runlore.add_jobs(array[o, o]) from runlore.outbox o where event_id = ${doubled.id}`
  await world.runlore.startWorker()

  expect((await world.ended(lost)).status).toBe('succeeded')
  await world.drained()
  expect(inputsOf(world.model).toSorted()).toEqual(['doubled', 'lost'])
})

test('a commit under an old fence is refused, whatever its worker believes', async () => {
  const world = await startWorld({}, { worker: false })
  const run = await world.accept({})
  const row = { eventId: run.id, handler: 'run.execute' }
  const claim = (worker: string) => world.sql`
    select from runlore.claim(
      ${worker}, ${JSON.stringify([{ ...row, claimId: worker, maxCrashes: 1 }])}::text::jsonb
    )`
  const commit = (fence: number) => world.log.commit({ row: { ...row, fence } })
  const silent = crypto.randomUUID()
  await claim(silent)

  await world.sql`select runlore.remove_workers(array[${silent}]::uuid[], true)`
  expect(await commit(1)).toEqual({ status: 'refused', reason: 'fenced' })
  await claim(crypto.randomUUID())
  expect(await commit(1)).toEqual({ status: 'refused', reason: 'fenced' })
  expect(await commit(2)).toMatchObject({ status: 'committed' })
})

describe.runIf(hasRealPostgres)('with worker processes', { timeout: 180_000 }, () => {
  test('after kill -9 an idempotent call is repeated with its key, and no other is', async () => {
    const { api, model, ...fleet } = await startFleet()
    const first = await fleet.startWorker()
    const charge = await api.accept({ input: 'charge' })
    const lookup = await api.accept({ input: 'lookup' })
    await fleet.toolCalled(2)
    const second = await fleet.startWorker()

    first.child.kill('SIGKILL')
    await first.exited
    fleet.finishTools()

    expect((await api.ended(charge)).output).toContain('outcome_unknown')
    expect((await api.ended(lookup)).output).toBe(`done by ${second.child.pid}`)
    const keysOf = ({ id }: { id: string }) =>
      fleet.lines('calls').filter((key) => key.includes(id))
    expect(keysOf(charge)).toHaveLength(1)
    expect(keysOf(lookup)).toEqual([keysOf(lookup)[0], keysOf(lookup)[0]])
    expect(inputsOf(model).toSorted()).toEqual(['charge', 'charge', 'lookup', 'lookup'])
  })

  test('a worker that is paused until it is reaped writes nothing more, and rejoins', async () => {
    const { api, ...fleet } = await startFleet()
    const paused = await fleet.startWorker()
    const run = await api.accept({ input: 'lookup' })
    await fleet.toolCalled()
    const successor = await fleet.startWorker()

    paused.child.kill('SIGSTOP')
    await fleet.toolCalled(2)
    successor.child.kill('SIGSTOP')
    fleet.finishTools()
    paused.child.kill('SIGCONT')
    await waitFor(
      async () => (await api.sql`select from runlore.workers where id = ${paused.id ?? ''}`)[0],
    )
    successor.child.kill('SIGCONT')

    expect((await api.ended(run)).output).toBe(`done by ${successor.child.pid}`)
    expect(countOf(await api.events(run), 'tool.completed')).toBe(1)
    successor.child.kill('SIGTERM')
    await successor.exited
    expect((await api.run({ input: 'lookup' })).output).toBe(`done by ${paused.child.pid}`)
  })

  test('a run that kills every worker is a dead letter, and harms no other run', async () => {
    const { api, ...fleet } = await startFleet()
    let worker = await fleet.startWorker()
    const neighbours = await Promise.all(range(3).map(() => api.accept({ input: 'lookup' })))
    await fleet.toolCalled(3)
    const session = { userId: 'ada', sessionId: 'one' }
    const poisoned = await api.accept({ ...session, input: 'poison' })
    const next = await api.accept(session)

    for (const death of range(4)) {
      await worker.exited
      // The neighbours are in the middle of their calls for the first two deaths.
      if (death === 1) fleet.finishTools()
      worker = await fleet.startWorker()
    }

    expect(await api.ended(poisoned)).toMatchObject({
      status: 'failed',
      error: { code: 'dead_letter' },
    })
    for (const run of [...neighbours, next]) expect((await api.ended(run)).status).toBe('succeeded')
    expect(await api.drained()).toMatchObject({ dead: 1 })
    expect(worker.child.signalCode).toBeNull()
  })
})
