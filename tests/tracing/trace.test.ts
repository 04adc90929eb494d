import type { Event } from '@runlore/contracts'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { spanIdOf } from '../../packages/tracing/src/index.ts'
import { startFleet } from '../fleet/processes.ts'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { startHttpReceiver } from './receivers.ts'
import { CALLER, outline, runTraced, traceOf, traceparent } from './support.ts'

/** A collector, and a wait until it has so many spans. */
async function collect() {
  const { url, spans } = await startHttpReceiver()
  const exported = (count: number) =>
    waitFor(() => spans.length === count, { what: `${count} spans` })
  return { env: { OTEL_EXPORTER_OTLP_ENDPOINT: url }, received: spans, exported }
}

test.runIf(hasRealPostgres)('a run that survives kill -9 has one whole tree', async () => {
  // The first worker is sure to die with all its spans unflushed.
  const { env, received } = await collect()
  const fleet = await startFleet({ ...env, OTEL_BSP_SCHEDULE_DELAY: '600000' })
  const first = await fleet.startWorker()
  const run = await fleet.api.accept({ input: 'lookup' })
  await fleet.toolCalled()
  first.child.kill('SIGKILL')
  await first.exited
  fleet.finishTools()
  const second = await fleet.startWorker()
  expect((await fleet.api.ended(run)).status).toBe('succeeded')
  second.child.kill('SIGTERM')
  await second.exited

  const spans = await traceOf(fleet.api, run)
  expect(outline(spans)).toEqual([
    'accept_run assistant',
    '  invoke_agent assistant',
    '    wait outbox',
    '    chat chat',
    '    execute_tool lookup',
    '    wait takeover',
    '    chat chat',
  ])
  const events: Event[] = await fleet.api.events(run)
  const steps = events.filter(({ type }) => ['model.completed', 'tool.started'].includes(type))
  expect(spans.map(({ spanId }) => spanId)).toEqual(
    expect.arrayContaining(steps.map(({ id }) => spanIdOf(id))),
  )
  expect(spans.every(({ startTime, endTime }) => endTime && startTime <= endTime)).toBe(true)
  // All but the first wait and the first step, flushed by the shutdown.
  expect(received).toHaveLength(5)
})

test("children and memory work join the caller's trace, and are exported", async () => {
  const { env, exported } = await collect()
  const world = await startWorld(
    { agents: { assistant: { agents: ['clerk'] }, clerk: {} } },
    { env },
  )
  const fact = { op: 'assert', key: 'profile:city', value: 'Oslo', quote: 'I live in Oslo' }
  world.model.script = ({ schemaName, tools, toolResults, lastUserText }) => {
    if (schemaName) return { text: JSON.stringify({ facts: [{ ...fact, importance: 'core' }] }) }
    if (!tools.includes('clerk') || toolResults.length > 0 || lastUserText.endsWith('Hello'))
      return { text: 'Hi.' }
    return { toolCalls: [{ name: 'clerk', input: { input: 'File it' } }] }
  }
  const run = await runTraced(world, traceparent(), { input: 'I live in Oslo', userId: 'ann' })
  await world.drained()

  const [child] = (await world.get(`/v1/runs?parentRunId=${run.id}`)).data
  expect([run.traceId, child.traceId]).toEqual([CALLER.traceId, CALLER.traceId])
  const spans = await traceOf(world, child)
  const lines = outline(spans, CALLER.spanId)
  expect(lines.join('\n')).toContain(
    '    execute_tool clerk\n      invoke_agent clerk\n        wait outbox\n        chat chat\n',
  )
  expect(lines.filter((line) => line.startsWith('  memory.')).toSorted()).toEqual(
    ['extract', 'index', 'index'].map((name) => `  memory.${name}`),
  )
  expect(spans.find(({ name }) => name === 'memory.extract')?.attributes).toMatchObject({
    'gen_ai.request.model': 'chat',
    'runlore.memory.stated': 1,
  })

  await exported(spans.length)
  expect(await traceOf(world, run)).toEqual(spans)
  await world.post('/v1/outbox/replay', { status: 'done', handler: 'memory.extract' })
  await exported(spans.length + 1)
  const extractions = (await traceOf(world, run)).filter(({ name }) => name === 'memory.extract')
  expect(extractions.filter((each) => each.attributes['gen_ai.request.model'])).toHaveLength(1)

  const next = await world.run({ userId: 'ann' })
  expect(outline(await traceOf(world, next))).toContain('    memory.recall')
})

test('failed attempts, the waits between them and a retry can all be seen', async () => {
  const { env, exported } = await collect()
  const world = await startWorld({}, { env })
  script(world, { status: 503 }, { status: 400 }, { text: 'Hi.' })
  const run = await world.run({})
  await world.post(`/v1/runs/${run.id}/retry`)
  await world.ended(run)

  const spans = await traceOf(world, run)
  expect(outline(spans).map((line) => line.replace('chat chat', 'chat'))).toEqual([
    'accept_run assistant',
    '  invoke_agent assistant',
    '    wait outbox',
    '    chat',
    '    wait model',
    '    chat',
    '  invoke_agent assistant',
    '    wait outbox',
    '    chat',
  ])
  const failed = spans.filter(({ attributes }) => attributes['error.type'])
  expect(failed.map(({ name }) => name.split(' ')[0])).toEqual(['invoke_agent', 'chat', 'chat'])
  await exported(spans.length)
})

test('a wait is open while it lasts, and a cancel from the API ends it', async () => {
  const refund = { ...anyInput(() => 'done'), needsApproval: true }
  const { env, exported } = await collect()
  const world = await startWorld(
    { agents: { assistant: { tools: ['refund'] } }, tools: { refund } },
    { env },
  )
  script(world, calls('refund'))
  const run = await world.run({})
  const waitOf = async () =>
    (await traceOf(world, run)).find(({ name }) => name === 'wait approval')
  expect(await waitOf()).toMatchObject({ endTime: null })

  await world.advanceClock(3600)
  await world.post(`/v1/runs/${run.id}/cancel`)
  const { startTime, endTime } = (await waitOf())!
  expect(Date.parse(endTime!) - Date.parse(startTime)).toBeGreaterThanOrEqual(3_600_000)
  const spans = await traceOf(world, run)
  await exported(spans.length)
})

test('an invalid traceparent is ignored, and another app cannot read a trace', async () => {
  const world = await startWorld()
  const zeros = `00-${'0'.repeat(32)}-${CALLER.spanId}-01`
  for (const header of ['nonsense', zeros, traceparent().toUpperCase(), `${traceparent()}-more`]) {
    const run = await runTraced(world, header)
    expect(run.traceId).toBe(run.id.replaceAll('-', ''))
    const other = { headers: { 'runlore-app': 'other' } }
    expect((await world.call('GET', `/v1/runs/${run.id}/trace`, other)).status).toBe(404)
  }
})
