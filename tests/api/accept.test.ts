import { runSchema } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { startNode, startWorld } from '../support/world.ts'

const body = { agent: 'assistant', input: 'Hello', userId: 'ada' }

test('the event, its content, its outbox row and its job are one transaction', async () => {
  const world = await startWorld({}, { worker: false })
  const reply = await world.call('POST', '/v1/runs', { body: { ...body, metadata: { a: 1 } } })
  expect(reply.status).toBe(202)
  expect(runSchema.strict().parse(reply.body).status).toBe('queued')
  expect(await world.get(`/v1/runs/${reply.body.id}`)).toEqual(reply.body)
  const writers = await world.sql`
    select xmin::text from runlore.events union all select xmin::text from runlore.contents
    union all select xmin::text from runlore.outbox where handler = 'run.execute'
    union all select xmin::text from runlore_jobs._private_jobs
      where payload->>'handler' = 'run.execute'`
  expect(writers).toEqual(Array(4).fill(writers[0]))
})

test.for([{}, { userId: 'ada' }, { userId: 'ada', sessionId: 's', ifBusy: 'reject' }])(
  'the same request and key, 20 times at once on two servers, is one run: %j',
  async (where) => {
    const world = await startWorld({}, { worker: false })
    const other = await startNode(world.env, {}, false)
    const options = {
      body: { agent: 'assistant', input: 'Hi', ...where },
      headers: { 'idempotency-key': 'k' },
    }
    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, n) =>
        (n % 2 ? world : other).call('POST', '/v1/runs', options),
      ),
    )
    expect(replies.map(({ status }) => status)).toEqual(Array(20).fill(202))
    expect(new Set(replies.map((reply) => reply.body.id)).size).toBe(1)
    expect(await world.sql`select from runlore.runs`).toHaveLength(1)
    expect(await world.sql`select from runlore.streams`).toHaveLength(1)
  },
)

test('a key belongs to one request of one app, in whatever order its fields come', async () => {
  const world = await startWorld({}, { worker: false })
  const send = (request: object, headers = {}) =>
    world.call('POST', '/v1/runs', {
      body: request,
      headers: { 'idempotency-key': 'k', ...headers },
    })
  expect((await send({ ...body, agent: 'nobody' })).body.code).toBe('unknown_agent')
  const { id } = (await send({ ...body, context: { a: 1, b: 2 } })).body
  expect((await send({ context: { b: 2, a: 1 }, ...body })).body.id).toBe(id)
  expect(await send(body)).toMatchObject({ status: 422, body: { code: 'idempotency_key_reused' } })
  expect((await send(body, { 'runlore-app': 'other' })).status).toBe(202)
})

test('a full queue answers 429, but not to a repeat or to another app', async () => {
  const world = await startWorld({ limits: { queuedRuns: 3 } }, { worker: false })
  const send = (headers = {}) => world.call('POST', '/v1/runs', { body, headers })
  const first = await send({ 'idempotency-key': 'k' })
  await Promise.all([send(), send()])
  const full = await send()
  expect(full).toMatchObject({ status: 429, body: { code: 'queue_full' } })
  expect(full.headers.get('retry-after')).toMatch(/^\d+$/)
  expect((await send({ 'idempotency-key': 'new' })).status).toBe(429)
  expect((await send({ 'idempotency-key': 'k' })).body.id).toBe(first.body.id)
  expect((await send({ 'runlore-app': 'other' })).status).toBe(202)
  await world.runlore.startWorker()
  await world.drained()
  expect((await send()).status).toBe(202)
})

test('?wait gives 202 when its time is up, and 200 once the run has ended', async () => {
  const world = await startWorld({}, { worker: false })
  const options = { body, headers: { 'idempotency-key': 'k' } }
  const early = await world.call('POST', '/v1/runs?wait=0.1', options)
  expect(early).toMatchObject({ status: 202, body: { status: 'queued' } })
  const waiting = [
    world.call('POST', '/v1/runs?wait=50', options),
    world.call('GET', `/v1/runs/${early.body.id}?wait=50`),
  ]
  await world.runlore.startWorker()
  for (const reply of await Promise.all(waiting)) {
    expect(reply).toMatchObject({ status: 200, body: { status: 'succeeded', output: 'Hi.' } })
  }
})

test('runs are listed newest first, in pages, by each filter', async () => {
  const world = await startWorld({ agents: { broken: { model: 'nowhere:model' } } })
  const a = await world.run({ userId: 'a+b@example.com', sessionId: 's', metadata: { 'x.y': 7 } })
  await world.advanceClock(10)
  const b = await world.run({ userId: '张三', sessionId: 's', metadata: { plan: 'pro', on: true } })
  const c = await world.run({ agent: 'broken' })
  const list = async (query: Record<string, string>) =>
    (await world.get(`/v1/runs?${new URLSearchParams(query).toString()}`)).data
  expect(await list({})).toEqual([c, b, a])
  const cases: [Record<string, string>, unknown[]][] = [
    [{ status: 'succeeded' }, [b, a]],
    [{ status: 'failed' }, [c]],
    [{ agent: 'broken' }, [c]],
    [{ errorCode: 'model_not_configured' }, [c]],
    [{ userId: 'a+b@example.com' }, [a]],
    [{ sessionId: 's' }, [b, a]],
    [{ sessionId: 's', userId: '张三' }, [b]],
    [{ parentRunId: a.id }, []],
    [{ 'metadata.x.y': '7' }, [a]],
    [{ 'metadata.plan': 'pro', 'metadata.on': 'true' }, [b]],
    [{ 'metadata.plan': 'pro\0' }, []],
    [{ 'metadata.__proto__': 'x' }, []],
    [{ since: b.createdAt }, [c, b]],
    [{ until: b.createdAt }, [a]],
  ]
  for (const [query, runs] of cases) expect(await list(query), JSON.stringify(query)).toEqual(runs)
  expect((await world.get('/v1/runs?until=2020-01-01T00:00:00+02:00')).data).toEqual([])
})

test('paging neither skips nor repeats events, or runs made in one instant', async () => {
  const world = await startWorld()
  async function all(path: string) {
    const ids: string[] = []
    for (let cursor = ''; ;) {
      const page = await world.get(`${path}?limit=2${cursor}`)
      ids.push(...page.data.map((item: { id: string }) => item.id))
      if (page.nextCursor === null) return ids
      cursor = `&cursor=${page.nextCursor}`
    }
  }
  const runs = await world.sql`
    select runlore.enqueue_run(${JSON.stringify(body)}::text::jsonb) as id
    from generate_series(1, 7)`
  expect((await all('/v1/runs')).sort()).toEqual(runs.map(({ id }) => id as string).sort())
  const run = await world.ended({ id: runs[0]!['id'] })
  const events: { id: string }[] = await world.events(run)
  expect(events.length).toBeGreaterThan(4)
  expect(await all(`/v1/runs/${run.id}/events`)).toEqual(events.map(({ id }) => id))
})
