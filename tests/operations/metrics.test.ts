import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createKey } from '../../packages/accounts/src/index.ts'
import { holdSteps, runWhere } from '../fleet/support.ts'
import { spawnRunlore } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'
import { brittleHandler, rowsWhen } from './support.ts'

function valueOf(text: string, series: string) {
  const line = text.split('\n').find((each) => each.startsWith(`${series} `))
  return line === undefined ? undefined : Number(line.slice(series.length))
}

test('the metrics follow the backlog, its age, dead letters and run latency', async () => {
  const world = await startWorld(brittleHandler().config, { worker: false })
  await world.accept({})
  await world.advanceClock(100)
  const { body: queued, headers } = await world.call('GET', '/v1/metrics')
  expect(headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/)
  expect(valueOf(queued, 'runlore_outbox_pending{handler="run.execute"}')).toBe(1)
  expect(valueOf(queued, 'runlore_outbox_dead{handler="crm"}')).toBe(0)
  expect(valueOf(queued, 'runlore_workers')).toBe(0)
  const age = valueOf(queued, 'runlore_outbox_oldest_pending_seconds{handler="run.execute"}')
  expect(age).toBeGreaterThanOrEqual(100)

  await world.runlore.startWorker()
  await rowsWhen(world, 'status=dead', 1)
  const done = await world.get('/v1/metrics')
  expect(valueOf(done, 'runlore_outbox_pending{handler="run.execute"}')).toBe(0)
  expect(valueOf(done, 'runlore_outbox_dead{handler="crm"}')).toBe(1)
  expect(valueOf(done, 'runlore_workers')).toBe(1)
  expect(valueOf(done, 'runlore_run_failure_ratio{agent="assistant"}')).toBe(0)
  for (const name of ['runlore_run_wait_seconds', 'runlore_run_duration_seconds']) {
    expect(valueOf(done, `${name}{agent="assistant",quantile="0.95"}`)).toBeGreaterThanOrEqual(100)
  }

  await world.advanceClock(301)
  expect(await world.get('/v1/metrics')).not.toContain('runlore_run_duration_seconds')
})

test('waiting runs are shown by cause, with their age since their first try', async () => {
  const world = await startWorld({ agents: { assistant: { retryForSeconds: 9000 } } })
  world.model.script = () => ({ status: 500, message: 'Down.' })
  const run = await world.accept({})
  await world.accept({ runAt: '2999-01-01T00:00:00Z' })
  await runWhere(world, run, 'waitingFor', 'model')
  const tries = world.model.requests.length
  await world.advanceClock(600)
  await waitFor(() => world.model.requests.length > tries)

  const text = await waitFor(async () => {
    const metrics = await world.get('/v1/metrics')
    return valueOf(metrics, 'runlore_runs_waiting{cause="model"}') === 1 && metrics
  })

  expect(valueOf(text, 'runlore_runs_oldest_waiting_seconds{cause="model"}')).toBeGreaterThan(599)
  expect(valueOf(text, 'runlore_runs_waiting{cause="queue"}')).toBe(0)
})

test('a run that is held past its timeout is counted', async () => {
  const world = await startWorld({ agents: { assistant: { timeoutSeconds: 300 } } })
  const steps = holdSteps(world.model)
  await world.accept({})
  await steps.reached(1)
  const overdue = async () => valueOf(await world.get('/v1/metrics'), 'runlore_runs_overdue')
  expect(await overdue()).toBe(0)

  // The worker's own clock stays behind, as that of one which is stuck.
  await world.advanceClock(302)

  expect(await overdue()).toBe(1)
})

test.runIf(hasRealPostgres)('upkeep that fails is a warning, and the rest goes on', async () => {
  const world = await startWorld({}, { worker: false })
  await world.sql`alter function runlore.reap rename to elsewhere`
  const lost = await world.accept({ agent: 'demo' })
  await world.sql`delete from runlore_jobs._private_jobs`

  const worker = spawnRunlore(['worker'], { env: { ...world.env, LOG_LEVEL: 'warn' } })

  expect((await world.ended(lost)).status).toBe('succeeded')
  expect(worker.output.stdout + worker.output.stderr).toContain('the reaper failed')
})

test('a scrape says so when the database cannot answer', async () => {
  const world = await startWorld({}, { worker: false })
  await world.sql`alter table runlore.workers rename to elsewhere`
  const text = await world.get('/v1/metrics')
  expect(valueOf(text, 'runlore_database_up')).toBe(0)
  expect(text).not.toContain('runlore_outbox')
})

test('a worker serves metrics on its own port', async () => {
  const { env } = await createSetting({ RUNLORE_WORKER_PORT: '0' })
  const [, url] = await spawnRunlore(['worker'], { env }).printed(/is ready on (\S+)\n/)
  const text = await (await fetch(`${url}/metrics`)).text()
  expect(valueOf(text, 'runlore_workers')).toBe(1)
  expect(valueOf(text, 'process_resident_memory_bytes')).toBeGreaterThan(0)
})

test('the fleet lists each worker with what it holds, until it leaves', async () => {
  const world = await startWorld({}, { worker: false })
  const worker = await world.runlore.startWorker({ concurrency: 3, only: ['run.execute'] })
  const reply = Promise.withResolvers<{ text: string }>()
  world.model.script = () => reply.promise
  await world.accept({})
  await waitFor(() => world.model.requests.length)
  expect((await world.get('/v1/workers')).data).toMatchObject([
    { pid: process.pid, handlers: ['run.execute'], concurrency: 3, running: 1, draining: false },
  ])
  reply.resolve({ text: 'Hi.' })
  await worker.stop()
  expect((await world.get('/v1/workers')).data).toEqual([])
})

test("the operator's routes refuse an app's key", async () => {
  const world = await startWorld({}, { worker: false })
  const { key } = await createKey(world.log, 'default')
  for (const path of ['workers', 'metrics', 'audit', 'outbox', 'webhooks', 'webhooks/crm']) {
    expect((await world.call('GET', `/v1/${path}`, { key })).status, path).toBe(403)
  }
})
