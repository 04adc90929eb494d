import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { rebuild } from '@runlore/log'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createKey, exportData, revokeKey } from '../../packages/accounts/src/index.ts'
import { config, populate, projections, script } from '../rebuild/populate.ts'
import { userPath } from '../support/client.ts'
import { runlore, spawnRunlore, tempFolder } from '../support/process.ts'
import { createSetting, startNode, startWorld } from '../support/world.ts'
import { exported, imported, linesOf, logOf, say } from './files.ts'

test('an app moves whole from the embedded database to another', async () => {
  const { env: setting, model } = await createSetting()
  const { DATABASE_URL: _, ...rest } = setting
  const env = { ...rest, RUNLORE_DATA_DIR: tempFolder() }
  const source = await startNode(env, config)
  await populate({ ...source, model })
  const key = await createKey(source.log, 'default')
  const revoked = await createKey(source.log, 'default')
  const admin = await createKey(source.log, null)
  await revokeKey(source.log, revoked.id)
  const once = { headers: { 'idempotency-key': 'k' }, body: { agent: 'clerk', input: 'Once' } }
  const first = await source.call('POST', '/v1/runs?wait=50', once)
  await source.drained()

  const path = join(tempFolder(), 'app.jsonl')
  expect(await runlore(['export', '--output', path], { env })).toMatchObject({
    code: 0,
    stderr: '',
  })
  expect(statSync(path).mode & 0o777).toBe(0o600)
  expect(readFileSync(path, 'utf8')).not.toContain(key.key)

  const target = await startWorld({ ...config, agents: { clerk: { instructions: 'Changed.' } } })
  const importing = spawnRunlore(['import', '-', '--json'], { env: target.env })
  importing.child.stdin.end(readFileSync(path))
  const { code, stdout } = await importing.exited
  const events = await logOf(source)
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    { added: events.length, present: 0, withheld: 0, resumed: 0 },
  ])

  expect(await logOf(target)).toEqual(events)
  expect(await projections(target)).toEqual(await projections(source))
  expect((await rebuild(target.log, { check: true, by: 'test' })).differences).toEqual([])
  const status = async ({ key }: { key: string }) =>
    (await target.call('GET', '/v1/runs', { key })).status
  expect([await status(key), await status(revoked), await status(admin)]).toEqual([200, 401, 401])
  expect((await target.call('POST', '/v1/runs', once)).body).toEqual(first.body)
  const definitions = await target.sql`select definition->>'instructions' as text
    from runlore.agent_definitions where definition->>'name' = 'clerk' order by 1`
  expect(definitions).toEqual([{ text: 'Changed.' }, { text: 'You take notes.' }])
  expect(await target.sql`select from runlore.outbox where status <> 'done'`).toHaveLength(0)
  expect(target.model.requests).toEqual([])
})

test('work that was unfinished goes on, and no finished step is repeated', async () => {
  const source = await startWorld(config, { worker: { only: ['run.execute'] } })
  source.model.script = (request) =>
    request.toolResults.length > 0 ? new Promise(() => {}) : script(request)
  const ann = { agent: 'clerk', userId: 'ann', sessionId: 'chat' }
  const failed = await source.run({ agent: 'clerk', input: 'Fail' })
  const running = await source.accept(ann)
  await waitFor(() => source.model.requests.some(({ toolResults }) => toolResults.length > 0))
  const queued = await source.accept({ ...ann, agent: 'assistant' })
  const scheduled = await source.accept({ runAt: '2999-01-01T00:00:00Z' })
  await say(source, 'mail', [{ content: 'I live in Oslo' }], { memory: 'extract' })
  const file = await exported(source)

  const agents = { clerk: { tools: ['note'], instructions: 'Changed.' } }
  const target = await startWorld({ ...config, agents })
  target.model.script = script
  await imported(target, file)
  expect(await target.ended(running)).toMatchObject({ status: 'succeeded', steps: 2 })
  expect(await target.ended(queued)).toMatchObject({ status: 'succeeded' })
  await waitFor(async () => (await target.facts('ann')).length === 1)
  expect(await target.get(`/v1/runs/${scheduled.id}`)).toMatchObject({ status: 'queued' })
  expect(await target.drained()).toMatchObject({ scheduled: 1 })
  expect((await target.get(`${userPath('ann')}/sessions/chat`)).state.notes).toBe(1)
  const steps = target.model.requests.filter(({ tools }) => tools.length > 0)
  expect(steps).toMatchObject([{ system: 'You take notes.' }])
  expect(await imported(target, file)).toMatchObject({ added: 0, resumed: 0 })

  target.model.script = () => ({ text: 'Better.' })
  await target.post(`/v1/runs/${failed.id}/retry`)
  expect(await target.ended(failed)).toMatchObject({ status: 'succeeded' })
})

test("a user's export holds that user's data and nobody else's", async () => {
  const source = await startWorld(config)
  await populate(source)
  await createKey(source.log, 'default')
  const reply = await source.call('GET', `${userPath('张三')}/export`)
  expect(reply.headers.get('content-type')).toBe('application/x-ndjson')
  expect(reply.body).not.toMatch(/"ann"|Oslo|app:|apiKey|helpful assistant/)
  expect((await source.call('GET', `${userPath('nobody')}/export`)).status).toBe(404)
  const headers = { 'runlore-app': 'other' }
  expect((await source.call('GET', `${userPath('ann')}/export`, { headers })).status).toBe(404)

  const target = await startWorld()
  await imported(target, reply.body, 'other')
  const facts = await target.call('GET', `${userPath('张三')}/memories`, { headers })
  expect(facts.body.data).toEqual(await source.facts('张三'))
  expect(facts.body.data).toMatchObject([{ value: 'Hangzhou' }])
})

test('an export shows one moment, and holds no transaction for its reader', async () => {
  const world = await startWorld({}, { worker: false })
  const large = Array.from({ length: 5 }, () => ({ content: 'x'.repeat(1_500_000) }))
  const many = Array.from({ length: 700 }, () => ({ content: 'Before', stateDelta: { a: 1 } }))
  await say(world, 'large', large)
  await say(world, 'many', many)

  const events = await world.sql`select id from runlore.events order by stream_id, seq`
  const work = await world.sql`select from runlore.outbox`
  const pieces: string[] = []
  for await (const piece of exportData(world.log, { app: 'default' })) {
    pieces.push(piece)
    await say(world, 'many', [{ content: 'After' }])
    await say(world, `new${pieces.length}`, [{ content: 'After' }])
    const open = await world.sql`
      select from pg_stat_activity
      where datname = current_database() and state = 'idle in transaction'
        and pid <> pg_backend_pid()`
    expect(open).toHaveLength(0)
  }
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(4_000_000)
  expect(pieces.join('').includes('After')).toBe(false)
  const records = linesOf(pieces.join('')).map((line) => JSON.parse(line))
  const { event = [], work: rows = [] } = Object.groupBy(records, ({ kind }) => kind as string)
  expect(event.map(({ id }) => id)).toEqual(events.map(({ id }) => id))
  expect(rows).toHaveLength(work.length)

  const left = await world.send('GET', `${userPath('ann')}/export`)
  await left.body?.cancel()
  await waitFor(async () => (await world.sql`select from runlore.export_cuts`).length === 0)
})
