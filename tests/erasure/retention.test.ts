import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { RunloreConfig } from '@runlore/cli'
import { retentionSchema, type ToolCall } from '@runlore/contracts'
import { applyIfDue, applyRetention } from '@runlore/erasure'
import { draft, rebuild } from '@runlore/log'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { readConfig } from '../../apps/cli/src/runtime.ts'
import {
  ANN,
  DAY,
  EMBEDDER,
  expectCleanRebuild,
  type Memory,
  startMemory,
  tablesWith,
} from '../memory/support.ts'
import { audit } from '../operations/support.ts'
import { runlore, tempFolder } from '../support/process.ts'
import { anyInput } from '../support/script.ts'
import { startNode, startWorld } from '../support/world.ts'
import { pending } from '../tools/support.ts'
import { exported, imported } from '../transfer/files.ts'
import { prices } from '../usage/support.ts'

const config: RunloreConfig = {
  prices,
  agents: {
    assistant: { tools: ['note'] },
    lead: { agents: ['assistant'] },
    clerk: { tools: ['refund'] },
  },
  tools: {
    note: anyInput((_input: unknown, { state, userId }: ToolCall) => {
      if (userId) Object.assign(state, { 'user:seen': true, 'app:seen': true, here: 'Scribble' })
      return 'Scribble'
    }),
    refund: { ...anyInput(() => 'Done.'), needsApproval: true },
  },
}

/** Each run calls its agent's tool, and then answers. */
async function start() {
  const world = await startMemory(config, { env: EMBEDDER })
  world.scripts.agent = ({ tools, toolResults }) =>
    toolResults.length > 0
      ? { text: 'Noted.', reasoning: 'Pondering' }
      : { toolCalls: [{ name: tools[0]!, input: { input: 'Go' } }] }
  return world
}

const apply = (world: Pick<Memory, 'log'>, retention: object, more: object = {}) =>
  applyRetention(world.log, retentionSchema.parse(retention), { by: 'test', ...more })

/** Of what was done before the clock was moved. Later, upkeep may make calls at any time. */
const UNTIL = new Date(Date.now() + (DAY / 2) * 1000).toISOString()
const totals = async (world: Pick<Memory, 'get'>) =>
  (await world.get(`/v1/usage?groupBy=day,user,agent,model,purpose&until=${UNTIL}`)).data

const statusOf = async (world: Memory, path: string) => (await world.call('GET', path)).status

/** The tables that have rows, but for those that hold what is not a run's or a user's. */
async function tablesInUse({ sql }: Memory) {
  const tables = await sql`select tablename from pg_tables where schemaname = 'runlore'`
  const scans = tables.map(({ tablename: name }) => `select '${name}' as name from runlore.${name}`)
  const own = [
    'migrations',
    'event_types',
    'subscriptions',
    'workers',
    'agents',
    'agent_definitions',
    'limits',
    'trace_salt',
  ]
  const rows = await sql.unsafe(scans.join(' union '))
  return rows
    .map(({ name }) => String(name))
    .filter((name) => !own.includes(name))
    .sort()
}

test('runsDays takes ended runs that have no session, and their usage stays', async () => {
  const world = await start()
  const send = { body: { agent: 'lead', input: 'Walrus' }, headers: { 'idempotency-key': 'once' } }
  const old = (await world.call('POST', '/v1/runs?wait=50', send)).body
  await world.post(`/v1/runs/${old.id}/scores`, { name: 'Walrus', value: 1 })
  const waiting = await world.accept({ agent: 'clerk' })
  await pending(world, waiting)
  const turn = await world.chat('chat', 'I live in Oslo')
  await world.advanceClock(20 * DAY)
  const recent = await world.run({})
  await world.advanceClock(11 * DAY)
  // As schema 11 stored them.
  await world.sql`
    insert into runlore.spans
    values (${old.id}, 'a', null, 'b', 'default', 'chat', runlore.now(), runlore.now(), '{}')`
  const before = await totals(world)

  expect(await apply(world, {})).toEqual({ runs: 0, sessions: 0, events: 0 })
  expect(await apply(world, { runsDays: 30 }, { app: 'other' })).toMatchObject({ runs: 0 })
  expect(await apply(world, { runsDays: 30 }, { dryRun: true })).toMatchObject({ runs: 1 })
  expect(await statusOf(world, `/v1/runs/${old.id}`)).toBe(200)
  expect(await apply(world, { runsDays: 30 })).toMatchObject({ runs: 1, sessions: 0 })

  expect(await statusOf(world, `/v1/runs/${old.id}`)).toBe(404)
  const { data: left } = await world.get('/v1/runs')
  expect(left.map(({ id }: { id: string }) => id)).toEqual([recent.id, turn.id, waiting.id])
  expect(await tablesWith(world, old.id)).toEqual([])
  expect(await tablesWith(world, 'Walrus')).toEqual([])
  expect(await audit(world, 'type=retention.applied')).toMatchObject([
    { data: { runs: 1, by: 'test' } },
  ])
  expect(await totals(world)).toEqual(before)
  await world.sql`truncate runlore.usage`
  await rebuild(world.log, { by: 'test' })
  expect(await totals(world)).toEqual(before)
  expect((await world.call('POST', '/v1/runs', send)).body.id).not.toBe(old.id)
})

test('an idle session goes, and by default what was remembered from it stays', async () => {
  const world = await start()
  await world.chat('old', 'I live in Oslo', { metadata: { note: 'Scribble' } })
  await world.say('old', ['I like tea', 'I like jazz'])
  await world.say('unremembered', ['Scribble'], { memory: 'none' })
  await world.remember('old')
  await world.accept({ userId: 'ann', sessionId: 'planned', runAt: '2999-01-01T00:00:00Z' })
  await world.say('active', ['Hello'])
  await world.advanceClock(20 * DAY)
  await world.say('active', ['Hello again'])
  await world.upkeep()
  await world.advanceClock(11 * DAY)
  const [before, facts] = [await totals(world), await world.values()]

  expect(await apply(world, { idleSessionsDays: 30 })).toMatchObject({ sessions: 2, runs: 0 })
  const { data: sessions } = await world.get('/v1/sessions')
  expect(sessions.map(({ id }: { id: string }) => id).sort()).toEqual(['active', 'planned'])
  for (const text of ['Scribble', 'Pondering', 'unremembered', 'tool.started']) {
    expect(
      (await tablesWith(world, text)).filter((name) => name !== 'runlore.event_types'),
      text,
    ).toEqual([])
  }
  expect(await totals(world)).toEqual(before)
  expect(await world.values()).toEqual(facts)
  expect(await world.found('Oslo')).toContain('I live in Oslo')
  expect(await world.found('Noted')).toContain('Noted.')
  expect((await world.get(`${ANN}/state`)).state).toEqual({ 'user:seen': true })
  await expectCleanRebuild(world)
  expect(await apply(world, { idleSessionsDays: 30 })).toMatchObject({ events: 0 })

  const target = await startMemory(config)
  const file = await exported(world)
  await imported(target, file)
  expect(await imported(target, file)).toMatchObject({ added: 0 })
  expect(await target.values()).toEqual(facts)
  expect(await target.found('Oslo')).toContain('I live in Oslo')
  expect(await totals(target)).toEqual(before)
  await expectCleanRebuild(target)

  await world.erase('')
  expect(await tablesWith(world, 'Oslo')).toEqual([])
})

test('without keepMemories, what was made from it goes, and later sessions keep their own', async () => {
  const world = await start()
  await world.chat('old', 'I live in Oslo. I like tea')
  await world.remember('old')
  await world.post(`${ANN}/memories`, { key: 'profile:name', value: 'Ann' })
  await world.consolidate()
  await world.advanceClock(20 * DAY)
  await world.chat('new', 'I like tea. Where do I live?')
  await world.remember('new')
  await world.upkeep()
  const report = await world.consolidate()
  await world.advanceClock(11 * DAY)
  const before = await totals(world)

  await apply(world, { idleSessionsDays: 30, keepMemories: false })
  expect(await totals(world)).toEqual(before)
  expect((await world.values('?status=all')).sort()).toEqual(['Ann', 'tea'])
  expect(await tablesWith(world, 'Oslo')).toEqual([])
  expect(await world.episodes()).toHaveLength(1)
  expect(await world.found('Noted', { kinds: ['message'] })).toContain('Noted.')
  expect(await statusOf(world, `${ANN}/consolidations/${report.id}`)).toBe(200)
  await expectCleanRebuild(world)

  const target = await startMemory(config)
  await imported(target, await exported(world))
  expect((await target.values()).sort()).toEqual(['Ann', 'tea'])
  expect(await totals(target)).toEqual(before)
})

test('once all has expired, only sums of usage and the audit trail are left', async () => {
  const world = await start()
  world.scripts.agent = () => ({ text: 'Noted.' })
  for (const per of ['app', 'user', 'session', 'run']) {
    const period = per === 'app' || per === 'user' ? 'day' : 'total'
    await world.ok('PUT', `/v1/budgets/${per}`, { per, period, limitTokens: 1e9 })
  }
  const headers = { 'idempotency-key': 'once' }
  await world.call('POST', '/v1/runs?wait=50', {
    body: { agent: 'assistant', input: 'Hi' },
    headers,
  })
  await world.chat('old', 'I live in Oslo')
  await world.remember('old')
  await world.post('/v1/users/bob/sessions/s/messages', {
    memory: 'none',
    messages: [{ role: 'user', content: 'Hi' }],
  })
  await world.search('Oslo')
  await world.drained()
  await world.runtime.drain()
  await waitFor(async () => (await world.sql`select from runlore.memory_uses`).length > 0)
  await waitFor(async () => (await world.sql`select from runlore.reservations`).length === 0)
  expect(await tablesInUse(world)).toEqual(
    expect.arrayContaining(['budget_accounts', 'idempotency_keys', 'vectors']),
  )
  await world.advanceClock(31 * DAY)

  await apply(world, { runsDays: 30, idleSessionsDays: 30, keepMemories: false })
  const types = await world.sql`select distinct type from runlore.events order by 1`
  expect(types.map(({ type }) => type)).toEqual([
    'budget.defined',
    'retention.applied',
    'usage.summed',
  ])
  // Ann's stream has her usage, with what is known of her index. Bob, who had none, is gone.
  expect((await tablesInUse(world)).filter((name) => name !== 'spans')).toEqual([
    'contents',
    'definitions',
    'events',
    'memory_users',
    'session_counts',
    'streams',
    'tombstones',
    'usage',
    'vector_spaces',
  ])
  // The worker, which does this, has stopped.
  await world.sql`select runlore.fold_session_counts()`
  expect(await world.sql`select change from runlore.session_counts`).toEqual([{ change: 0 }])
  expect(
    await world.sql`select from runlore.streams where user_name = 'bob' or kind = 'session'`,
  ).toHaveLength(0)
})

test('what a caller has erased stays erased for an import, after its events have gone', async () => {
  const world = await start()
  await world.say('whole', ['I live in Oslo'])
  await world.say('part', [{ id: 'a', content: 'I like jazz' }, 'Hello'])
  const file = await exported(world)
  const receipt = await world.erase('/sessions/whole')
  await world.erase('/sessions/part/messages/a')
  await world.advanceClock(31 * DAY)
  await apply(world, { idleSessionsDays: 30, keepMemories: false })
  expect(await world.sql`select from runlore.events where type = 'message.recorded'`).toHaveLength(
    0,
  )
  expect(await world.get(`/v1/erasures/${receipt.id}`)).toMatchObject({ status: 'done' })

  await imported(world, file)
  await world.drained()
  for (const text of ['Oslo', 'jazz', 'whole'])
    expect(await tablesWith(world, text), text).toEqual([])
})

test('an import brings back no expired session, so it undoes no later erasure', async () => {
  const world = await start()
  await world.say('clinic', [{ content: 'I like jazz', payload: 'Walrus' }])
  await world.say('kept', [{ content: 'Hello', payload: 'Walrus' }])
  const file = await exported(world)
  await world.erase('/sessions/kept?keepMemories=true')
  await world.advanceClock(31 * DAY)
  await world.say('new', ['I like jazz'])
  await apply(world, { idleSessionsDays: 30, keepMemories: false })
  await world.erase(`/memories/${(await world.facts('ann'))[0].id}`)

  await imported(world, file)
  expect(await world.values()).toEqual([])
  await world.erase('')
  await imported(world, file)
  await world.drained()
  expect((await world.get('/v1/users')).data).toEqual([])
  for (const text of ['clinic', 'Walrus', 'jazz'])
    expect(await tablesWith(world, text), text).toEqual([])
})

test('an app whose erased run has expired can still be exported and imported', async () => {
  const world = await start()
  const run = await world.run({})
  const earlier = await exported(world)
  await world.ok('DELETE', `/v1/runs/${run.id}`)
  await world.drained()
  await world.advanceClock(31 * DAY)
  await apply(world, { runsDays: 30 })
  expect(await imported(world, earlier)).toMatchObject({ added: 0 })
  const target = await startMemory(config)
  await imported(target, await exported(world))
  expect(await totals(target)).toEqual(await totals(world))
})

test('a value that an expired message had ended does not hold again', async () => {
  const world = await start()
  await world.post(`${ANN}/memories`, { key: 'profile:city', value: 'Oslo' })
  await world.say('lasting', ['I like tea'])
  await world.say('old', ['I moved to Bergen. I no longer like tea'])
  await world.advanceClock(31 * DAY)
  await world.say('lasting', ['Hello'])
  await apply(world, { idleSessionsDays: 30, keepMemories: false })
  expect(await world.facts('ann', '?status=all')).toMatchObject([
    { value: 'Oslo', status: 'retracted' },
    { value: 'tea', status: 'retracted' },
  ])
  await expectCleanRebuild(world)
})

test('a recent consolidation of expired memories keeps its report', async () => {
  const world = await start()
  await world.say('old', ['Hello'])
  await world.advanceClock(200 * DAY)
  const { id } = await world.consolidate()
  await apply(world, { idleSessionsDays: 30, keepMemories: false })
  expect(await world.get(`${ANN}/consolidations/${id}`)).toMatchObject({ status: 'done' })
})

test('a kept reply still leaves memory when what its child had recalled is erased', async () => {
  const agents = { asker: { agents: ['finder'] }, finder: { tools: ['search_memory'] } }
  const world = await startMemory({ agents, memory: { recallTokens: 0 } })
  world.scripts.agent = ({ tools: [name = ''], toolResults }) =>
    toolResults.length > 0
      ? { text: 'It is Zebra.' }
      : {
          toolCalls: [{ name, input: name === 'finder' ? { input: 'Go' } : { query: 'password' } }],
        }
  await world.say('source', [{ id: 'a', content: 'My password is Zebra' }])
  await world.chat('old', 'What was it?', { agent: 'asker' })
  await world.advanceClock(31 * DAY)
  await world.say('source', ['Hello'])
  await apply(world, { idleSessionsDays: 30 })
  expect(await world.found('Zebra', { kinds: ['message'] })).toContain('It is Zebra.')
  await world.erase('/sessions/source/messages/a')
  expect(await world.found('Zebra')).toEqual([])
})

test('a long session goes in batches, and a pass that is cut off is taken up again', async () => {
  const world = await start()
  await world.chat('long', 'Hello')
  const messages = Array.from({ length: 900 }, (_, n) => `Scribble ${n}`)
  for (const part of [messages, messages, messages])
    await world.record('long', part, { memory: 'none' })
  await world.advanceClock(31 * DAY)
  await world.upkeep()
  const before = await totals(world)
  const count = async () =>
    (await world.sql`select from runlore.events where type = 'message.recorded'`).length
  const policy = { idleSessionsDays: 30, keepMemories: false }

  const beforeBatch = async () => {
    if ((await count()) < 2700) throw new Error('Stopped.')
  }
  await expect(apply(world, policy, { beforeBatch })).rejects.toThrow('Stopped.')
  expect(await count()).toBeGreaterThanOrEqual(700)
  expect(await statusOf(world, `${ANN}/sessions/long`)).toBe(404)
  expect(await totals(world)).toEqual(before)

  await apply(world, policy)
  expect(await tablesWith(world, 'Scribble')).toEqual([])
  expect(await totals(world)).toEqual(before)
  await expectCleanRebuild(world)
})

test('a commit to a stream that retention has deleted is refused', async () => {
  const world = await start()
  const { id } = await world.run({})
  await world.advanceClock(2 * DAY)
  await apply(world, { runsDays: 1 })
  const events = [draft('run.retried', {}, null, { runId: id })]
  expect(await world.log.commit({ stream: { id }, events })).toEqual({
    status: 'refused',
    reason: 'erased',
  })
})

test('one of the workers applies it, once a day', async () => {
  const retention = { runsDays: 1, outboxDays: 1 }
  const world = await startWorld()
  const first = await world.run({})
  await world.run({ userId: 'ann' })
  await world.drained()
  await world.advanceClock(2 * DAY)
  const second = await world.run({})
  await Promise.all([startNode(world.env, { retention }), startNode(world.env, { retention })])
  await waitFor(async () => (await audit(world, 'type=outbox.pruned')).length > 0)
  expect((await world.call('GET', `/v1/runs/${first.id}`)).status).toBe(404)
  await waitFor(
    async () =>
      (
        await world.sql`
    select from runlore.retention_passes where due_at > runlore.now() + interval '23 hours'`
      ).length > 0,
  )

  await world.sql`update runlore.runs set finished_at = finished_at - interval '2 days' where id = ${second.id}`
  await applyIfDue(world.log, retentionSchema.parse(retention), new AbortController().signal)
  expect(await audit(world, 'type=retention.applied')).toHaveLength(1)
  await world.advanceClock(DAY)
  await waitFor(async () => (await audit(world, 'type=retention.applied')).length === 2)
})

test("`runlore prune` applies the config's retention at once", async () => {
  const world = await startWorld()
  await world.run({})
  await world.run({ userId: 'ann' })
  await world.drained()
  await world.advanceClock(3 * DAY)
  const cwd = tempFolder()
  const prune = async (...flags: string[]) =>
    (await runlore(['prune', ...flags], { cwd, env: world.env })).stdout
  writeFileSync(
    join(cwd, 'runlore.config.mjs'),
    'export default { retention: { runsDays: 2, outboxDays: 2 } }',
  )

  expect(await prune('--dry-run')).toContain('Would delete runs: 1, sessions: 0.')
  expect(JSON.parse(await prune('--json'))).toMatchObject({ runs: 1, sessions: 0 })
  expect((await world.get('/v1/outbox?handler=run.execute')).data).toEqual([])
  expect((await world.get('/v1/runs')).data).toMatchObject([{ userId: 'ann' }])
})

test.for([
  [{ runsDays: 0 }, 'retention.runsDays: must be more than 0'],
  [{ idleSessionsDays: '90' }, 'retention.idleSessionsDays'],
  [{ runDays: 90 }, 'runDays'],
] as const)('the retention %j is refused', ([retention, message]) => {
  expect(() => readConfig({ retention })).toThrow(message)
})
