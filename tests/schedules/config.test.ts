import type { RunloreConfig } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { wire } from '../../apps/cli/src/create-runlore.ts'
import { createSetting, startNode } from '../support/world.ts'
import { hourly, startAtHalfPast } from './support.ts'

const always = { ...hourly, ifMissed: 'all', ifRunning: 'allow' } as const
const tagged = (tag: string) => ({ ...always, run: { ...hourly.run, metadata: { tag } } })

/** Its own process has no worker, so the test decides which configs are running. */
async function startFleet() {
  const world = await startAtHalfPast({}, { worker: false })
  return {
    ...world,
    async deploy(schedules: RunloreConfig['schedules']) {
      const node = await startNode(world.env, { schedules }, false)
      return node.runlore.startWorker()
    },
    /** Waits until these are the schedules, each with its tag. */
    listed: (tags: Record<string, string>) =>
      waitFor(async () => {
        const { data } = await world.get('/v1/schedules')
        const found = data.map((each: { name: string; run: { metadata: { tag: string } } }) => [
          each.name,
          each.run.metadata.tag,
        ])
        return JSON.stringify(found) === JSON.stringify(Object.entries(tags))
      }),
  }
}

test('a config with a bad schedule does not start, and says why', async () => {
  const { env } = await createSetting()
  const workflows = {
    report: { inputSchema: z.object({ day: z.string() }), run: async () => null },
  }
  const mistakes: [string, object][] = [
    ['cron: must have five fields', { cron: 'nightly' }],
    ['cron: "0 0 30 2 *" never fires', { cron: '0 0 30 2 *' }],
    ['timezone: "Oslo" is not an IANA time zone', { timezone: 'Oslo' }],
    ['run.agent: no process has registered "nobody"', { run: { agent: 'nobody', input: 'Hi' } }],
    [
      "run.input: does not match the workflow's inputSchema: day",
      { run: { agent: 'report', input: {} } },
    ],
    ['run.runAt: cannot be used', { run: { ...hourly.run, runAt: '2999-01-01T00:00:00Z' } }],
  ]
  for (const [message, fields] of mistakes) {
    const start = async () => {
      const schedules = { nightly: { ...hourly, ...fields } }
      const { runlore } = wire({ workflows, schedules }, { env })
      await runlore.ready().finally(() => runlore.close())
    }
    await expect(start()).rejects.toThrow(`The config is invalid. schedules.nightly.${message}`)
  }
})

test("a config's schedule is the default app's, and cannot be changed over HTTP", async () => {
  const world = await startFleet()
  await world.deploy({ a: hourly })
  expect(await world.get('/v1/schedules/a')).toMatchObject({ source: 'config', version: null })
  expect((await world.call('PUT', '/v1/schedules/a', { body: hourly })).body.code).toBe('conflict')
  expect((await world.call('DELETE', '/v1/schedules/a')).body.code).toBe('conflict')

  const headers = { 'runlore-app': 'shop' }
  expect((await world.call('GET', '/v1/schedules/a', { headers })).status).toBe(404)
  expect((await world.call('PUT', '/v1/schedules/a', { headers, body: hourly })).status).toBe(200)
  expect(await world.countsAt('01:00', 'a')).toEqual([1])
})

test('a deploy with downtime loses no tick, and fires none for a new schedule', async () => {
  const world = await startFleet()
  await (await world.deploy({ kept: tagged('old'), removed: tagged('old') })).stop()
  await world.setClock('02:30')
  const second = await world.deploy({ added: tagged('new'), kept: tagged('new') })
  await world.listed({ added: 'new', kept: 'new' })
  expect(await world.countsAt('02:31', 'added', 'kept', 'removed')).toEqual([0, 2, 0])

  await second.stop()
  await world.deploy({ removed: tagged('back') })
  await world.listed({ removed: 'back' })
  expect(await world.countsAt('03:00', 'added', 'kept', 'removed')).toEqual([0, 2, 1])
})

test('in a rolling deploy the newest worker decides, also when an old one starts again', async () => {
  const world = await startFleet()
  const before = { kept: tagged('old'), removed: tagged('old') }
  const old = await world.deploy(before)
  await world.deploy({ added: tagged('new'), kept: tagged('new') })
  await world.listed({ added: 'new', kept: 'new', removed: 'old' })
  expect(await world.countsAt('01:00', 'added', 'kept', 'removed')).toEqual([1, 1, 1])

  const restarted = await world.deploy(before)
  await world.listed({ added: 'new', kept: 'old', removed: 'old' })
  await Promise.all([old.stop(), restarted.stop()])
  await world.listed({ added: 'new', kept: 'new' })
  expect(await world.countsAt('02:00', 'added', 'kept', 'removed')).toEqual([2, 2, 1])
  expect((await world.runsOf('kept')).map(({ metadata }) => metadata['tag'])).toEqual([
    'new',
    'new',
  ])
})

test("a config takes a name over, and gives it back to the app's own definition", async () => {
  const world = await startFleet()
  await world.put('a', tagged('http'))
  const worker = await world.deploy({ a: tagged('config') })
  expect(await world.countsAt('01:00', 'a')).toEqual([1])
  await worker.stop()
  await world.deploy({})
  await world.listed({ a: 'http' })
  await waitFor(async () => (await world.sql`select from runlore.schedules`).length === 1)
  await world.countsAt('02:00')
  expect((await world.runsOf('a')).map(({ metadata }) => metadata['tag'])).toEqual([
    'config',
    'http',
  ])
})

test("a scratch app's worker neither fires nor changes schedules", async () => {
  const world = await startFleet()
  await (await world.deploy({ a: hourly })).stop()
  await world.put('b')
  await world.setClock('01:00')
  const snapshot = () => world.sql`select s::text from runlore.schedules s order by 1`
  const before = await snapshot()

  const options = { env: world.env, scratchApp: 'scratch:test' }
  const { runlore } = wire({ schedules: { a: always, c: always } }, options)
  onTestFinished(() => runlore.close())
  await (await runlore.startWorker()).stop()
  expect(await snapshot()).toEqual(before)
  expect(await world.sql`select from runlore.runs`).toHaveLength(0)
})
