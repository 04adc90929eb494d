import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { keyOf } from '../../packages/schedules/src/start.ts'
import { tempFolder } from '../support/process.ts'
import { createSetting, startNode } from '../support/world.ts'
import { holdRuns, hourly, startAtHalfPast } from './support.ts'

const allow = { ifRunning: 'allow' }

test('three workers start one run for each tick, and none for the past', async () => {
  const world = await startAtHalfPast()
  await Promise.all([startNode(world.env), startNode(world.env)])
  const names = ['a', 'b', 'c']
  const run = { ...hourly.run, userId: 'ann', metadata: { kind: 'report' } }
  for (const name of names) await world.put(name, { ...allow, run })

  expect(await world.countsAt('00:31', ...names)).toEqual([0, 0, 0])
  expect(await world.countsAt('01:00', ...names)).toEqual([1, 1, 1])
  expect(await world.countsAt('02:00', ...names)).toEqual([2, 2, 2])
  expect(await world.ended((await world.runsOf('a'))[0]!)).toMatchObject({
    schedule: 'a',
    status: 'succeeded',
    userId: 'ann',
    metadata: { kind: 'report' },
  })
})

test('on the embedded database, ticks come as time passes', async () => {
  const { DATABASE_URL: _, ...env } = (await createSetting()).env
  const often = { ...hourly, cron: '* * * * * *' }
  const node = await startNode({ ...env, RUNLORE_DATA_DIR: tempFolder() }, { schedules: { often } })
  await node.ok('PUT', '/v1/schedules/other', { ...often, ifMissed: 'all', ...allow })
  for (const name of ['often', 'other']) {
    const succeeded = () => node.get(`/v1/runs?schedule=${name}&status=succeeded`)
    await waitFor(async () => (await succeeded()).data.length >= 2)
  }
  expect(await node.post('/v1/schedules/other/trigger')).toMatchObject({ schedule: 'other' })
})

test('after downtime, ifMissed says how many ticks are made up for', async () => {
  const world = await startAtHalfPast({}, { worker: false })
  const names = ['latest', 'all', 'skip']
  for (const ifMissed of names) await world.put(ifMissed, { ifMissed, ...allow })
  await world.setClock('04:30')
  await world.runlore.startWorker()

  expect(await world.countsAt('04:31', ...names)).toEqual([1, 4, 0])
  // A tick that is a few seconds late has not been missed.
  expect(await world.countsAt('05:00:08', ...names)).toEqual([2, 5, 1])
})

test('after years, only the last 1,000 ticks are kept', async () => {
  const world = await startAtHalfPast()
  holdRuns(world)
  await world.put('all', { cron: '* * * * *', timezone: 'Europe/Oslo', ifMissed: 'all' })
  await world.setClock('2050-01-01T00:00:01Z')
  await waitFor(async () => (await world.get('/v1/schedules/all')).pendingTicks === 999)
  expect(await world.runsOf('all')).toHaveLength(1)
})

test('ifRunning says whether a tick starts beside an unfinished run', async () => {
  const world = await startAtHalfPast()
  const release = holdRuns(world)
  await world.put('skip')
  await world.put('allow', allow)
  expect(await world.countsAt('01:00', 'skip', 'allow')).toEqual([1, 1])
  expect(await world.countsAt('02:00', 'skip', 'allow')).toEqual([1, 2])

  release()
  await world.ended((await world.runsOf('skip'))[0]!)
  expect(await world.countsAt('02:00:20', 'skip')).toEqual([1])
  expect(await world.countsAt('03:00', 'skip')).toEqual([2])
})

test('with "all" and "skip", missed ticks run one after another, and no more pile up', async () => {
  const world = await startAtHalfPast()
  await startNode(world.env)
  const release = holdRuns(world)
  await world.put('all', { ifMissed: 'all' })
  await world.put('witness', allow)
  await world.setClock('03:30')
  await waitFor(async () => (await world.get('/v1/schedules/all')).pendingTicks === 2)
  await world.setClock('04:00')
  await waitFor(async () => {
    const seen =
      await world.sql`select from runlore.schedules where seen_until >= '2040-01-01 04:00Z'`
    return seen.length === 2
  })

  release()
  await world.rested()
  const runs = await world.runsOf('all')
  expect(runs).toHaveLength(3)
  for (const index of [1, 2])
    expect(runs[index]!.createdAt >= runs[index - 1]!.finishedAt!).toBe(true)
})

test('of triggers that race with each other and with a tick, one starts a run', async () => {
  const world = await startAtHalfPast()
  const other = await startNode(world.env)
  holdRuns(world)
  const names = ['a', 'b', 'c', 'd']
  for (const name of names) await world.put(name)
  await world.put('allow', allow)
  await world.rested()
  const triggers = (name: string) =>
    Promise.all(
      [world, other, world, other].map((node) =>
        node.call('POST', `/v1/schedules/${name}/trigger`),
      ),
    )

  await world.setClock('01:00')
  // A PUT has the workers look at once.
  const [, ...replies] = await Promise.all([world.put('waker'), ...names.map(triggers)])
  const refused = replies.flat().filter(({ status }) => status !== 202)
  expect(refused.length).toBeGreaterThanOrEqual(12)
  for (const { body } of refused) expect(body).toMatchObject({ status: 409, code: 'conflict' })
  expect(new Set((await triggers('allow')).map(({ body }) => body.id)).size).toBe(4)
  expect(await world.countsAt('01:00:20', ...names, 'allow')).toEqual([1, 1, 1, 1, 5])
})

test('a pause is not made up for, and new times do not fire for the past', async () => {
  const world = await startAtHalfPast({}, { worker: false })
  const all = { ifMissed: 'all', ...allow }
  const names = ['resumed', 'paused', 'moved', 'same', 'reworded', 'remade']
  for (const name of names)
    await world.put(name, { ...all, paused: /^(resumed|paused)/.test(name) })
  await world.setClock('02:30')
  await world.put('resumed', all)
  await world.put('moved', { ...all, cron: '0 0-5 * * *' })
  await world.put('same', all)
  await world.put('reworded', { ...all, run: { ...hourly.run, input: 'Be brief' } })
  await world.ok('DELETE', '/v1/schedules/remade')
  await world.put('remade', all)
  await world.put('deleted', all)
  await world.ok('DELETE', '/v1/schedules/deleted')
  await world.runlore.startWorker()

  expect(await world.countsAt('02:31', ...names)).toEqual([0, 0, 0, 2, 2, 0])
  expect(await world.countsAt('03:00', ...names, 'deleted')).toEqual([1, 0, 1, 3, 3, 1, 0])
})

test('a refused tick is shown, holds up no other, and starts once it can', async () => {
  const world = await startAtHalfPast()
  const defineAgent = () => world.ok('PUT', '/v1/agents/clerk', { instructions: 'Count.' })
  await defineAgent()
  await world.put('broken', { run: { agent: 'clerk', input: 'Count' } })
  await world.put('sound')
  await world.ok('DELETE', '/v1/agents/clerk')
  await world.setClock('01:00')

  const error = await waitFor(async () => (await world.get('/v1/schedules/broken')).error)
  expect(error).toMatchObject({ code: 'unknown_agent', message: expect.stringContaining('clerk') })
  expect(await world.get('/v1/metrics')).toContain('\nrunlore_schedules_failing 1\n')
  expect((await world.call('POST', '/v1/schedules/broken/trigger')).body.code).toBe('unknown_agent')
  await waitFor(async () => (await world.runsOf('sound')).length === 1)

  await defineAgent()
  expect(await world.countsAt('01:10', 'broken')).toEqual([1])
  expect(await world.get('/v1/schedules/broken')).toMatchObject({ error: null, pendingTicks: 0 })
})

test('a tick waits for room in the queue, but not for a session that it is to reject', async () => {
  const world = await startAtHalfPast({ limits: { queuedRuns: 1 } })
  const errorOf = (name: string) =>
    waitFor(async () => (await world.get(`/v1/schedules/${name}`)).error)
  const queued = await world.accept({ runAt: '2999-01-01T00:00:00Z' })
  await world.put('full')
  await world.setClock('01:00')
  expect(await errorOf('full')).toMatchObject({ code: 'queue_full' })
  await world.post(`/v1/runs/${queued.id}/cancel`)
  expect(await world.countsAt('01:10', 'full')).toEqual([1])

  await world.ok('DELETE', '/v1/schedules/full')
  await world.drained()
  const release = holdRuns(world)
  const session = { userId: 'ann', sessionId: 'chat' }
  const talking = await world.accept(session)
  await waitFor(async () => (await world.get(`/v1/runs/${talking.id}`)).status === 'running')
  await world.put('polite', { run: { ...hourly.run, ...session, ifBusy: 'reject' } })
  await world.countsAt('02:00')
  expect(await errorOf('polite')).toMatchObject({ code: 'session_busy' })
  release()
  await world.ended(talking)
  expect(await world.countsAt('02:10', 'polite')).toEqual([0])
})

test("a caller cannot take a tick's key", async () => {
  const world = await startAtHalfPast()
  await world.put('a')
  const key = keyOf('a', '2040-01-01T01:00:00.000Z')
  const post = (given: string) =>
    world.call('POST', '/v1/runs', { body: hourly.run, headers: { 'idempotency-key': given } })
  expect((await post(key)).status).toBe(400)
  expect((await post(key.replace(/ +/g, ' '))).status).toBe(202)
  expect(await world.countsAt('01:00', 'a')).toEqual([1])
  const taken = await world.sql`
    select from runlore.idempotency_keys where key_hash = runlore.hash(${key})`
  expect(taken).toHaveLength(1)
})

test('a tick that a dead worker left half done starts once, even if its key has been freed', async () => {
  const world = await startAtHalfPast({}, { worker: false })
  const fields = { ifMissed: 'all', ...allow, run: { ...hourly.run, userId: 'ann' } }
  await world.put('accepted', fields)
  await world.put('unaccepted', fields)
  // One dies before it has accepted its run, and the other before it has recorded that.
  await world.sql.unsafe(`
    create function public.die() returns trigger language plpgsql as $$ begin raise 'dead'; end $$;
    create trigger die before update on runlore.schedules for each row
      when (old.starting is not null and new.starting is null) execute function public.die();
    create trigger die before insert on runlore.runs for each row
      when (new.schedule = 'unaccepted') execute function public.die()`)
  await world.setClock('01:00')
  const dying = await world.runlore.startWorker()
  await world.ended(await waitFor(async () => (await world.runsOf('accepted'))[0]))
  await dying.stop()
  await world.ok('DELETE', '/v1/users/ann')
  expect(await world.sql`select from runlore.idempotency_keys`).toHaveLength(0)
  expect(await world.sql`select from runlore.schedules where starting is not null`).toHaveLength(2)

  await world.sql`drop function public.die cascade`
  await world.runlore.startWorker()
  await world.countsAt('01:10')
  const runs = await world.sql`select schedule from runlore.runs order by 1`
  expect(runs).toEqual([{ schedule: 'accepted' }, { schedule: 'unaccepted' }])
})
