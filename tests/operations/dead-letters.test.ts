import { expect, test } from 'vitest'
import { flushUses } from '../../packages/memory/src/index.ts'
import { startWorld, type World } from '../support/world.ts'
import { afterFailures, audit, brittleHandler, rows, rowsWhen } from './support.ts'

test('a failing handler backs off further each time, then becomes a dead letter', async () => {
  const world = await startWorld({
    handlers: {
      crm: {
        on: ['run.succeeded'],
        maxAttempts: 4,
        handle: (_event, { attempt }) => Promise.reject(new Error(`No luck ${attempt}`)),
      },
    },
  })
  const run = await world.run({})
  const [dead] = await rowsWhen(world, 'status=dead', 1)
  expect(dead).toMatchObject({ handler: 'crm', runId: run.id, failures: 4, lastError: 'No luck 4' })

  const { attempts } = await world.get(`/v1/outbox/${dead.eventId}/crm`)
  expect(attempts).toMatchObject([1, 2, 3, 4].map((n) => ({ attempt: n, error: `No luck ${n}` })))
  for (const [index, least] of [250, 500, 1000].entries()) {
    const gap = Date.parse(attempts[index + 1].at) - Date.parse(attempts[index].at)
    expect(gap).toBeGreaterThanOrEqual(least - 2)
  }
  expect(await world.get('/v1/outbox/stats')).toMatchObject({ handlers: { crm: { dead: 1 } } })
})

test('an error can ask for a delay, or for no retry at all', async () => {
  const failing = (advice: object) => ({
    on: ['run.succeeded' as const],
    handle: () => Promise.reject(Object.assign(new Error('No'), advice)),
  })
  const world = await startWorld({
    handlers: { later: failing({ retryAfterMs: 600_000 }), never: failing({ permanent: true }) },
  })
  await world.run({})
  expect((await afterFailures(world, 'later', 1)).delayMs).toBe(600_000)
  expect(await rowsWhen(world, 'status=dead', 1)).toMatchObject([{ handler: 'never', failures: 1 }])
  expect(await world.get('/v1/outbox/stats')).toMatchObject({ pending: 1, scheduled: 0 })
})

test('dead letters are replayed or discarded by filter, with an audit event', async () => {
  const { crm, config } = brittleHandler()
  const world = await startWorld(config)
  const [first, second] = [await world.run({}), await world.run({})]
  await rowsWhen(world, 'status=dead', 2)
  crm.broken = false
  await world.run({})
  await rowsWhen(world, 'handler=crm&status=done', 1)

  const replay = (body: object) => world.post('/v1/outbox/replay', { status: 'dead', ...body })
  expect(await replay({ dryRun: true })).toEqual({ matched: 2 })
  expect(await replay({ dryRun: true, until: first.createdAt })).toEqual({ matched: 0 })
  expect(await audit(world)).toEqual([])

  expect(await replay({ runId: first.id })).toEqual({ matched: 1 })
  await rowsWhen(world, 'handler=crm&status=done', 2)
  expect(await world.post('/v1/outbox/discard', { status: 'dead' })).toEqual({ matched: 1 })
  expect(await rows(world, 'status=discarded')).toMatchObject([{ runId: second.id }])
  expect(crm.delivered).toHaveLength(2)
  expect(await audit(world)).toMatchObject([
    {
      type: 'outbox.replayed',
      data: { filter: { runId: first.id }, matched: 1, by: 'RUNLORE_API_KEY' },
    },
    { type: 'outbox.discarded', data: { matched: 1 } },
  ])
  expect(await audit(world, 'type=outbox.discarded')).toHaveLength(1)
})

test("one app's rows are out of another's reach", async () => {
  const world = await startWorld(brittleHandler().config)
  await world.run({})
  const [dead] = await rowsWhen(world, 'status=dead', 1)
  const headers = { 'runlore-app': 'other' }
  const body = { status: 'dead' }
  expect((await world.call('POST', '/v1/outbox/discard', { headers, body })).body.matched).toBe(0)
  expect((await world.call('GET', `/v1/outbox/${dead.eventId}/crm`, { headers })).status).toBe(404)
  expect(await audit(world)).toEqual([])
})

test('a replay that is sent twice with one Idempotency-Key delivers once', async () => {
  const { crm, config } = brittleHandler()
  crm.broken = false
  const world = await startWorld(config)
  await world.run({})
  const send = async (body: object) => {
    await world.drained()
    return world.call('POST', '/v1/outbox/replay', { body, headers: { 'idempotency-key': 'k' } })
  }
  for (let times = 0; times < 2; times++) {
    expect((await send({ status: 'done', handler: 'crm' })).body).toEqual({ matched: 1 })
  }
  expect((await send({ status: 'dead' })).status).toBe(422)
  expect(crm.delivered).toHaveLength(2)
  expect(await audit(world)).toHaveLength(1)
})

test('replaying a dead run retries it', async () => {
  const world = await startWorld({}, { worker: false })
  const run = await world.accept({ userId: 'ada' })
  // What the reaper leaves of a run that has taken its workers down with it.
  await world.sql`update runlore.outbox set crashes = 100 where event_id = ${run.id}`
  await world.runlore.startWorker()
  expect(await world.ended(run)).toMatchObject({ status: 'failed', error: { code: 'dead_letter' } })

  expect(await world.post('/v1/outbox/replay', { status: 'dead' })).toEqual({ matched: 1 })
  expect(await world.ended(run)).toMatchObject({ status: 'succeeded', output: 'Hi.' })
  expect(await world.events(run)).toContainEqual(expect.objectContaining({ type: 'run.retried' }))
  expect(await rows(world, 'status=dead')).toEqual([])
})

/** A hash of every table but the outbox's and the workers' own, less the audit trail. */
async function fingerprint({ sql }: World) {
  // Spans follow from the events, which are compared, but are written later, on a timer.
  const tables = await sql<{ name: string }[]>`
    select tablename as name from pg_tables
    where schemaname = 'runlore' and tablename not in ('outbox', 'workers', 'spans')`
  const hashes: Record<string, unknown> = {}
  for (const { name } of tables) {
    const where = { events: `type <> 'outbox.replayed'`, streams: `kind <> 'app'` }[name] ?? 'true'
    const [row] = await sql.unsafe(
      `select md5(string_agg(t::text, '' order by t::text)) from runlore.${name} t where ${where}`,
    )
    hashes[name] = row
  }
  return hashes
}

test('replaying all finished built-in rows changes no data and calls no model', async () => {
  const { crm, config } = brittleHandler()
  crm.broken = false
  let toolCalls = 0
  const world = await startWorld({
    ...config,
    agents: { assistant: { tools: ['count'] } },
    tools: { count: { inputSchema: { type: 'object' }, execute: () => ++toolCalls } },
  })
  const fact = { op: 'assert', key: 'profile:city', value: 'Oslo', quote: 'I live in Oslo' }
  world.model.script = ({ schemaName, lastUserText, toolResults }) => {
    if (schemaName === 'episode') return { text: '{"title": "Home", "summary": "About Oslo."}' }
    if (schemaName) return { text: JSON.stringify({ facts: [{ ...fact, importance: 'high' }] }) }
    if (lastUserText.includes('Fail')) return { status: 400 }
    return toolResults.length > 0 ? { text: 'Noted.' } : { toolCalls: [{ name: 'count' }] }
  }
  await world.run({ userId: 'ada', sessionId: 'a', input: 'I live in Oslo' })
  await world.run({ userId: 'bob', input: 'Nothing to remember' })
  expect((await world.run({ userId: 'ada', input: 'Fail' })).status).toBe('failed')
  const scheduled = await world.accept({ runAt: '2999-01-01T00:00:00Z' })
  await world.post(`/v1/runs/${scheduled.id}/cancel`)
  await world.post('/v1/users/ada/sessions/a/remember')
  await world.drained()
  expect(await world.facts('ada')).toMatchObject([{ value: 'Oslo' }])

  const observe = async () => ({
    tables: await fingerprint(world),
    modelCalls: world.model.requests.length,
    toolCalls,
    delivered: crm.delivered.length,
    done: (await rows(world, 'status=done')).length,
  })
  await flushUses(world.log)
  const before = await observe()
  expect(await world.post('/v1/outbox/replay', { status: 'done' })).toEqual({
    matched: before.done - before.delivered,
  })
  await world.drained()
  expect(await observe()).toEqual(before)
})
