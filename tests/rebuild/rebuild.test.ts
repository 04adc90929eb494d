import { draft, newId, rebuild } from '@runlore/log'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { runlore } from '../support/process.ts'
import { startWorld, type World } from '../support/world.ts'
import { config, populate, projections } from './populate.ts'

const check = (world: World, app?: string) => rebuild(world.log, { check: true, app, by: 'test' })

test('projection gives the same rows however the events are batched', async () => {
  const world = await startWorld(config)
  await populate(world)
  // A retry pins the definition anew, and so can start a run again with other settings.
  const [earlier, id] = [newId(), newId()]
  const started = (memory: boolean) =>
    draft('run.started', { definition: 'x', worker: id, memory }, null, { runId: id })
  const failed = () => draft('run.failed', { code: 'x' }, { message: 'x' }, { runId: id })
  const retries = Array.from({ length: 20 }, () => [
    failed(),
    draft('run.retried', {}, null, { runId: id }),
    started(false),
  ])
  const accepted = draft('run.accepted', { agent: 'clerk' }, { input: 'x' }, { id, runId: id })
  const stream = { app: 'default', userId: 'ann', sessionId: 'retried' }
  await world.runtime.drain()
  await world.log.commit({ stream, events: [accepted, started(true)] })
  await world.log.commit({ stream, events: [...retries.flat(), failed()] })
  // Out of the order of their ids, so that a piece has to be sorted.
  const input = { input: 'x' }
  const last = draft('run.accepted', { agent: 'clerk' }, input, { id: earlier, runId: earlier })
  const ended = draft('run.cancelled', { reason: 'requested' }, null, { runId: earlier })
  await world.log.commit({ stream, events: [last, ended] })

  const live = await projections(world)
  expect(live['facts']).toHaveLength(3)
  for (const piece of [1, 2, 3, 7, 1000]) {
    await world.sql`select runlore.reproject(array(select id from runlore.streams), ${piece})`
    expect(await projections(world)).toEqual(live)
  }
})

test('--check names what differs and changes nothing; rebuild mends it', async () => {
  const world = await startWorld(config)
  await populate(world)
  const { sql, env } = world
  const sound = await projections(world)
  const calls = world.model.requests.length
  const outbox = await sql`select * from runlore.outbox order by 1, 2`
  expect(await check(world)).toMatchObject({ differences: [] })

  const [run] = await sql`update runlore.runs set steps = 9 where not in_session returning *`
  const [state] = await sql`delete from runlore.state where key = 'user:b' returning stream_id`
  const orphan = newId()
  await sql`insert into runlore.state values (${orphan}, 'k', '1', ${orphan})`
  const damaged = await projections(world)

  const checked = await runlore(['rebuild', '--check', '--json'], { env })
  expect(checked.code).toBe(1)
  expect(new Set(JSON.parse(checked.stdout).differences)).toEqual(
    new Set([
      { table: 'state', streamId: orphan, orphan: true },
      { table: 'runs', streamId: run?.['streamId'] },
      { table: 'state', streamId: state?.['streamId'] },
    ]),
  )
  expect(await check(world, 'other')).toEqual({ streams: 0, events: 0, differences: [] })
  expect(await projections(world)).toEqual(damaged)

  const mended = await runlore(['rebuild'], { env })
  expect(mended).toMatchObject({ code: 0, stdout: expect.stringContaining('mended 3 differences') })
  expect(await projections(world)).toEqual(sound)
  expect(await sql`select * from runlore.outbox order by 1, 2`).toEqual(outbox)
  expect(world.model.requests).toHaveLength(calls)
  expect(await sql`select data from runlore.events where type = 'projections.rebuilt'`).toEqual([
    { data: { by: 'cli', streams: expect.any(Number) } },
  ])
})

test('a rebuild beside working runs finds no difference and fails none', async () => {
  const world = await startWorld(config)
  await populate(world)
  const work = { done: false }
  const runs = Promise.all(
    Array.from({ length: 30 }, (_, n) =>
      world.run({ agent: 'clerk', userId: `u${n % 3}`, sessionId: `s${n % 5}` }),
    ),
  ).finally(() => (work.done = true))
  do {
    expect((await rebuild(world.log, { by: 'test' })).differences).toEqual([])
  } while (!work.done)
  expect(new Set((await runs).map((run) => run.status))).toEqual(new Set(['succeeded']))
})

test.runIf(hasRealPostgres)('a stream that a transaction holds is waited for', async () => {
  const world = await startWorld(config)
  await populate(world)
  const { sql } = world
  await sql`update runlore.runs set steps = 99`
  const damaged = async () => (await sql`select from runlore.runs where steps = 99`).length
  const { rebuilding } = await sql.begin(async (transaction) => {
    await transaction`select from runlore.streams where kind = 'run' for no key update`
    const report = rebuild(world.log, { by: 'test' })
    await waitFor(async () => (await damaged()) === 1)
    return { rebuilding: report }
  })
  await rebuilding
  expect(await damaged()).toBe(0)
})

test('every projection is indexed by stream, or each chunk would scan all of it', async () => {
  const { sql } = await startWorld({}, { worker: false })
  const unindexed = await sql`
    select name from unnest(runlore.projections()) name
    where not exists (
      select from pg_index i
      join pg_attribute a on a.attrelid = i.indrelid and a.attnum = i.indkey[0]
      where i.indrelid = ('runlore.' || name)::regclass and a.attname = 'stream_id'
        and i.indpred is null
    )`
  expect(unindexed).toEqual([])
})
