import { randomUUID } from 'node:crypto'
import type { Queryable } from '@runlore/log'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import postgres from 'postgres'
import { expect, onTestFinished, test } from 'vitest'
import { download } from '../files/support.ts'
import { badRunRequests, oddRunRequests } from '../support/bad-requests.ts'
import { startWorld, type World } from '../support/world.ts'

async function enqueue(sql: Queryable, change: object = {}): Promise<string> {
  const request = JSON.stringify({ agent: 'assistant', input: 'Hello', ...change })
  const [row] = await sql`select runlore.enqueue_run(${request}::text::jsonb) as id`
  return row!['id']
}

/** An application's own connection. */
function connect(world: World) {
  const sql = postgres(world.env['DATABASE_URL']!, { max: 1, onnotice: () => {} })
  onTestFinished(() => sql.end({ timeout: 0 }))
  return sql
}

test('a rollback leaves nothing, and a commit exactly one run for each call', async () => {
  const world = await startWorld()
  const where = { userId: 'ada', sessionId: 's' }
  const rolledBack = world.sql.begin(async (sql) => {
    await enqueue(sql, { ...where, idempotencyKey: 'k' })
    throw new Error('changed my mind')
  })
  await expect(rolledBack).rejects.toThrow('changed my mind')
  expect(
    await world.sql`select from runlore.streams union all select from runlore.outbox`,
  ).toHaveLength(0)

  const ids = await world.sql.begin(async (sql) => [
    await enqueue(sql, { ...where, input: 'One', idempotencyKey: 'k' }),
    await enqueue(sql, { ...where, input: 'Two' }),
  ])
  for (const id of ids)
    expect(await world.ended({ id })).toMatchObject({ status: 'succeeded', ...where })
  expect((await world.get('/v1/runs')).data).toHaveLength(2)
  const asked = world.model.requests.filter((request) => !request.schemaName)
  expect(asked.map(({ messages }) => messages.length)).toEqual([1, 3])
})

test.runIf(hasRealPostgres)(
  'an open transaction delays no other session, even of its new user',
  async () => {
    // Before any worker or job has existed, when the job queue has the least set up.
    const world = await startWorld({}, { worker: false })
    const caller = connect(world)
    await caller`begin`
    const id = await enqueue(caller, { userId: 'ada', sessionId: 'held', idempotencyKey: 'k' })
    const body = { agent: 'assistant', input: 'Hello', userId: 'ada', sessionId: 'held' }
    const sameKey = world.call('POST', '/v1/runs', { body, headers: { 'idempotency-key': 'k' } })
    const sameSession = world.accept(body)
    const keyElsewhere = Array.from({ length: 12 }, () =>
      world.call('POST', '/v1/runs', {
        body: { ...body, sessionId: randomUUID() },
        headers: { 'idempotency-key': 'k' },
      }),
    )

    await world.runlore.startWorker()
    const others = await Promise.all([
      world.run({ agent: 'demo', userId: 'ada', input: 'I live in Oslo.' }),
      world.run({ userId: 'bob' }),
      world.run({}),
      enqueue(world.sql, { userId: 'ada' }).then((id) => world.ended({ id })),
    ])
    expect(others.map(({ status }) => status)).toEqual(Array(4).fill('succeeded'))
    await waitFor(async () => (await world.facts('ada')).length === 1)

    await caller`commit`
    expect((await sameKey).body.id).toBe(id)
    for (const reply of await Promise.all(keyElsewhere)) expect(reply.status).toBe(422)
    expect((await world.ended(await sameSession)).status).toBe('succeeded')
    expect((await world.get('/v1/runs?sessionId=held')).data).toHaveLength(2)
  },
)

test.runIf(hasRealPostgres)(
  'a key held by a transaction that rolls back goes to whoever waits',
  async () => {
    const world = await startWorld()
    await world.run({ userId: 'ada', sessionId: 's' })
    const caller = connect(world)
    await caller`begin`
    const request = { userId: 'ada', sessionId: 's', idempotencyKey: 'k' }
    const lost = await enqueue(caller, request)
    const waiting = enqueue(connect(world), request)
    expect((await world.run({ userId: 'ada' })).status).toBe('succeeded')
    await caller`rollback`
    expect(await waiting).not.toBe(lost)
    expect((await world.ended({ id: await waiting })).status).toBe('succeeded')
  },
)

test('it refuses what the API refuses, and names the same field', async () => {
  const { sql } = await startWorld({}, { worker: false })
  const own: [string, object][] = [
    ['app', { app: 'scratch:x' }],
    ['idempotencyKey', { idempotencyKey: '' }],
  ]
  for (const [field, change] of [...badRunRequests, ...own]) {
    const error = await enqueue(sql, change).catch((thrown: unknown) => thrown)
    expect.soft(error, JSON.stringify(change)).toMatchObject({
      code: '22023',
      message: expect.stringMatching(`^(unknown_)?${field}(\\.type)?: `),
    })
  }
  await expect(sql`select runlore.enqueue_run(null)`).rejects.toThrow('body: ')
  expect(await sql`select from runlore.streams`).toHaveLength(0)
})

test('it accepts what the API accepts, as the same request', async () => {
  const world = await startWorld({}, { worker: false })
  for (const change of oddRunRequests) {
    const key = `订单-${randomUUID()}`
    const id = await enqueue(world.sql, { ...change, idempotencyKey: key })
    const body = { agent: 'assistant', input: 'Hello', ...change }
    const repeat = await world.call('POST', '/v1/runs', {
      body,
      headers: { 'idempotency-key': Buffer.from(key).toString('latin1') },
    })
    expect.soft(repeat.body.id, JSON.stringify(change)).toBe(id)
    const [[bySql, sqlFile], [byHttp, httpFile]] = [
      await world.events({ id }),
      await world.events(await world.accept(change)),
    ]
    // An attachment has become a file of its own on each side.
    expect(bySql.content).toEqual(
      JSON.parse(JSON.stringify(byHttp.content).replace(httpFile?.id, sqlFile?.id)),
    )
    expect([sqlFile?.data, sqlFile?.content]).toEqual([httpFile?.data, httpFile?.content])
    if (httpFile) expect(await download(world, sqlFile)).toEqual(await download(world, httpFile))
    expect.soft(bySql.data.runAt).toBe(byHttp.data.runAt)
    expect.soft(bySql.data.tokens, JSON.stringify(change)).toBe(byHttp.data.tokens)
  }
})

test('a reused key and a busy session have SQLSTATEs of their own', async () => {
  const { sql } = await startWorld({}, { worker: false })
  const where = { userId: 'ada', sessionId: 's' }
  await enqueue(sql, { ...where, idempotencyKey: 'k' })
  await expect(enqueue(sql, { idempotencyKey: 'k' })).rejects.toMatchObject({ code: '23505' })
  await expect(enqueue(sql, { ...where, ifBusy: 'reject' })).rejects.toMatchObject({
    code: '55006',
  })
})

test.runIf(hasRealPostgres)('a role needs two grants, and gains nothing else by them', async () => {
  const world = await startWorld({}, { worker: false })
  const sql = connect(world)
  const role = sql(`shop_${randomUUID().slice(0, 8)}`)
  const refused = async (query: string) => {
    await sql`savepoint attempt`
    await expect(sql.unsafe(query)).rejects.toMatchObject({ code: '42501' })
    await sql`rollback to attempt`
  }
  // Never committed, so the role does not outlive the test.
  await sql`begin`
  await sql`create role ${role}`
  await sql`grant usage on schema runlore to ${role}`
  await sql`set local role ${role}`
  await refused(`select runlore.enqueue_run('{"agent": "assistant", "input": "Hi"}')`)
  await sql`reset role`
  await sql`grant execute on function runlore.enqueue_run to ${role}`
  await sql`set local role ${role}`
  expect(await enqueue(sql, { userId: 'ada' })).toHaveLength(36)
  await refused('select from runlore.readable_events')
  await refused(`select runlore.commit('[{"scopes": [], "events": []}]')`)
})

test('a new run reads none of the backlog, even if the queue was analysed while empty', async () => {
  const { sql } = await startWorld({}, { worker: false })
  const enqueue = `select count(runlore.enqueue_run('{"agent": "demo", "input": "Hi"}'))
    from generate_series(1, 200)`
  await sql.unsafe(enqueue)
  await sql`delete from runlore_jobs._private_jobs where id < 200`
  await sql`vacuum analyze runlore_jobs._private_jobs`
  const read = await sql.begin(async (transaction) => {
    await transaction.unsafe(enqueue)
    const [row] = await transaction`
      select (seq_tup_read + idx_tup_fetch)::integer as read
      from pg_stat_xact_user_tables where relname = '_private_jobs'`
    return row!['read']
  })
  expect(read).toBeLessThan(1000)
})

test.for([
  '2999-03-01 09:00:00+00:00',
  '2999-03-01 10:00:00+01',
  '2999-03-01 14:30:00.000000+0530',
  '2999-03-01t09:00:00z',
])('%s is a time, here as over HTTP', async (runAt) => {
  const world = await startWorld({}, { worker: false })
  await Promise.all([enqueue(world.sql, { runAt }), world.accept({ runAt })])
  const at = '2999-03-01T09:00:00.000Z'
  expect(await world.sql`select due_at from runlore.runs`).toEqual([{ dueAt: at }, { dueAt: at }])
})

test("the config's limits hold here too, but a repeated request needs no room", async () => {
  const world = await startWorld({ limits: { queuedRuns: 2, jsonValues: 20 } }, { worker: false })
  const context = { list: Array.from({ length: 20 }, () => 0) }
  await expect(enqueue(world.sql, { context })).rejects.toThrow('limits.jsonValues')
  const first = await enqueue(world.sql, { idempotencyKey: 'k' })
  await world.accept({})

  await expect(enqueue(world.sql)).rejects.toMatchObject({
    code: '53400',
    message: expect.stringContaining('queue_full'),
  })
  expect(await enqueue(world.sql, { idempotencyKey: 'k' })).toBe(first)
})
