import { rebuild } from '@runlore/log'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { createKey } from '../../packages/accounts/src/index.ts'
import { applyRetention } from '../../packages/erasure/src/retention.ts'
import { startWorld } from '../support/world.ts'
import { exported, imported } from '../transfer/files.ts'
import { holdRuns, hourly, startAtHalfPast } from './support.ts'

test('a schedule is defined, read, listed and deleted, and the audit trail says so', async () => {
  const world = await startAtHalfPast({}, { worker: false })
  expect(await world.put('b')).toEqual({
    ...hourly,
    name: 'b',
    source: 'api',
    version: 1,
    updatedAt: expect.stringMatching(/^2040-01-01T00:3/),
    timezone: 'UTC',
    ifMissed: 'latest',
    ifRunning: 'skip',
    paused: false,
    next: [1, 2, 3, 4, 5].map((hour) => `2040-01-01T0${hour}:00:00.000Z`),
    pendingTicks: 0,
    error: null,
  })
  await world.put('a')
  await world.put('a', { cron: '30 2 * * *', timezone: 'Europe/Oslo' })
  const { version, next } = await world.get('/v1/schedules/a?after=2027-03-27T02:30:00+01:00')
  expect([version, ...next.slice(0, 2)]).toEqual([
    2,
    '2027-03-28T01:00:00.000Z',
    '2027-03-29T00:30:00.000Z',
  ])
  expect((await world.get('/v1/schedules/a?after=9999-12-31T23:59:59Z')).next).toEqual([])

  const first = await world.get('/v1/schedules?limit=1')
  const second = await world.get(`/v1/schedules?limit=1&cursor=${first.nextCursor}`)
  expect([first.data, second]).toMatchObject([
    [{ name: 'a' }],
    { data: [{ name: 'b' }], nextCursor: null },
  ])

  expect((await world.call('DELETE', '/v1/schedules/a')).status).toBe(204)
  for (const [method, path] of [
    ['GET', ''],
    ['DELETE', ''],
    ['POST', '/trigger'],
  ] as const) {
    expect((await world.call(method, `/v1/schedules/a${path}`)).status).toBe(404)
  }
  expect((await world.get('/v1/audit')).data).toMatchObject([
    { type: 'schedule.defined', data: { name: 'b' }, content: { definition: hourly } },
    { type: 'schedule.defined' },
    { type: 'schedule.defined' },
    { type: 'schedule.deleted', data: { name: 'a', by: 'RUNLORE_API_KEY' } },
  ])
})

test('a bad definition is refused, with the field at fault', async () => {
  const report = { inputSchema: z.object({ day: z.string() }), run: async () => null }
  const world = await startWorld({ workflows: { report } }, { worker: false })
  const mistakes: [string, object][] = [
    ['cron', { cron: '0 25 * * *' }],
    ['cron', { cron: '0 0 31 2 *' }],
    ['timezone', { timezone: 'Mars/Olympus' }],
    ['ifMissed', { ifMissed: 'first' }],
    ['run', { run: undefined }],
    ['run.agent', { run: { agent: 'nobody', input: 'Hello' } }],
    ['run.input', { run: { agent: 'assistant', input: { day: 'Monday' } } }],
    ['run.input', { run: { agent: 'report', input: { day: 1 } } }],
    ['run.runAt', { run: { ...hourly.run, runAt: '2999-01-01T00:00:00Z' } }],
  ]
  for (const [field, fields] of mistakes) {
    const { body } = await world.call('PUT', '/v1/schedules/a', { body: { ...hourly, ...fields } })
    expect(body).toMatchObject({ status: 400, errors: [{ field }] })
  }
  expect((await world.get('/v1/schedules')).data).toEqual([])
})

test("an app's key reads and triggers its own schedules, and changes none", async () => {
  const world = await startAtHalfPast()
  const { key } = await createKey(world.log, 'shop')
  await world.put('theirs')
  await world.call('PUT', '/v1/schedules/own', { body: hourly, headers: { 'runlore-app': 'shop' } })
  const asShop = (method: string, path: string, body?: object) =>
    world.call(method, `/v1/${path}`, { key, body })

  expect((await asShop('GET', 'schedules')).body.data).toMatchObject([{ name: 'own' }])
  expect((await asShop('PUT', 'schedules/own', hourly)).status).toBe(403)
  expect((await asShop('DELETE', 'schedules/own')).status).toBe(403)
  expect((await asShop('POST', 'schedules/theirs/trigger')).status).toBe(404)
  expect(await world.countsAt('01:00', 'own')).toEqual([0])
  const [run] = (await asShop('GET', 'runs')).body.data
  expect((await asShop('GET', `runs/${run.id}?wait=50`)).body.schedule).toBe('own')
  expect((await asShop('POST', 'schedules/own/trigger')).status).toBe(202)
})

test('a trigger works while paused, and a repeated one gives the same run', async () => {
  const world = await startWorld()
  holdRuns(world)
  await world.ok('PUT', '/v1/schedules/a', { ...hourly, paused: true })
  const trigger = (key: string) =>
    world.call('POST', '/v1/schedules/a/trigger', { headers: { 'idempotency-key': key } })

  const replies = [...(await Promise.all([trigger('k'), trigger('k')])), await trigger('k')]
  const { id } = replies[0]!.body
  for (const reply of replies) expect(reply).toMatchObject({ status: 202, body: { id } })
  expect((await trigger('other')).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining(id),
  })
})

test('a rebuild and retention bring back no tick', async () => {
  const world = await startAtHalfPast()
  await world.put('a', { cron: '0 1,2 1 1 *', ifMissed: 'all', ifRunning: 'allow' })
  expect(await world.countsAt('02:30', 'a')).toEqual([2])
  await world.drained()
  await world.setClock('2040-02-01T00:00Z')
  await applyRetention(world.log, { runsDays: 1, keepMemories: true }, { by: 'test' })
  expect(await world.sql`select from runlore.idempotency_keys`).toHaveLength(0)

  expect((await rebuild(world.log, { check: false, by: 'test' })).differences).toEqual([])
  await world.put('a', { cron: '0 1,2 1 1 *', ifMissed: 'all' })
  expect(await world.countsAt('2040-02-02T00:00Z', 'a')).toEqual([0])
})

test('an imported schedule fires from then on, and no old tick again', async () => {
  const [source, target] = await Promise.all([startAtHalfPast(), startAtHalfPast()])
  await source.put('a', { ifMissed: 'all', ifRunning: 'allow' })
  expect(await source.countsAt('02:30', 'a')).toEqual([2])
  await source.drained()
  const file = await exported(source)

  await target.setClock('05:30')
  await imported(target, file)
  expect(await target.get('/v1/schedules/a')).toMatchObject({ version: 1, ifMissed: 'all' })
  await waitFor(async () => (await target.sql`select from runlore.schedules`).length === 1)
  expect(await target.countsAt('05:31', 'a')).toEqual([2])
  await imported(target, file)
  expect(await target.countsAt('06:00', 'a')).toEqual([3])
})

test("an erased user's receipt names the schedules that hold their id", async () => {
  const theirs = { ...hourly, paused: true, run: { ...hourly.run, userId: 'walrus' } }
  const world = await startWorld({ schedules: { inConfig: theirs, other: hourly } })
  await world.ok('PUT', '/v1/schedules/overHttp', theirs)
  const named = async (app = 'default') =>
    (await world.call('DELETE', '/v1/users/walrus', { headers: { 'runlore-app': app } })).body
      .stillNamedIn

  const inConfig = { kind: 'schedule', name: 'inConfig' }
  expect(await named()).toEqual([inConfig, { kind: 'schedule', name: 'overHttp' }])
  expect(await named('shop')).toEqual([])
  expect((await world.get('/v1/schedules/overHttp')).run.userId).toBe('walrus')
  await world.ok('DELETE', '/v1/schedules/overHttp')
  expect(await named()).toEqual([inConfig])
  await world.drained()
  expect(JSON.stringify(await world.get('/v1/audit'))).not.toContain('walrus')
})
