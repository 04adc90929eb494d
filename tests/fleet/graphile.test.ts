import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { KNOWN_MIGRATION, ownVersion } from '../../packages/outbox/src/graphile/known.ts'
import { createSetting, startNode, startWorld } from '../support/world.ts'

/** How the installed graphile-worker is made to differ from the one that Runlore knows. */
const other = vi.hoisted(() => ({ version: '', options: {} }))
beforeEach(() => void Object.assign(other, { version: '', options: {} }))

vi.mock('graphile-worker', async (original) => {
  const real = await original<typeof import('graphile-worker')>()
  const runTaskList: typeof real.runTaskList = (options, ...rest) => {
    const worker = { ...options.preset?.worker, ...other.options }
    return real.runTaskList({ ...options, preset: { worker } }, ...rest)
  }
  return { ...real, runTaskList }
})

vi.mock('node:module', async (original) => {
  const real = await original<typeof import('node:module')>()
  const createRequire = (from: string) =>
    other.version && from.includes('graphile-worker')
      ? () => ({ version: other.version })
      : real.createRequire(from)
  return { ...(real as object), createRequire }
})

test('another version of graphile-worker is refused at the start', async () => {
  const { env } = await createSetting()
  other.version = '0.19.0'
  await expect(startNode(env)).rejects.toThrow(
    /does not know graphile-worker 0\.19\.0\. Install graphile-worker 0\.18\.0/,
  )
})

test("a later migration of graphile-worker's schema is refused at the start", async () => {
  const { env, sql } = await startWorld({}, { worker: false })
  const [added] = await sql`
    insert into runlore_jobs.migrations (id) select max(id) + 1 from runlore_jobs.migrations
    returning id`
  expect(added).toEqual({ id: KNOWN_MIGRATION + 1 })
  await expect(startNode(env, {}, false)).rejects.toThrow(/migration 21.* Upgrade runlore/)
})

test.for([
  [{ useNodeTime: true }, /^get_job\d*N\//],
  [{ preparedStatements: false }, /_private_jobs/],
] as const)('a worker that meets an unknown statement says so, and stops: %o', async (row) => {
  const [options, statement] = row
  const world = await startWorld({}, { worker: false })
  const logged = vi.spyOn(world.log.logger, 'error')
  const run = await world.accept({})
  other.options = options
  await world.runlore.startWorker()

  await expect
    .poll(() => world.runtime.whyNotReady(), { timeout: 10_000 })
    .toBe('job_queue_refused')
  expect(logged).toHaveBeenCalledExactlyOnceWith(
    { statement: expect.stringMatching(statement) },
    expect.stringContaining('Install graphile-worker 0.18.0'),
  )
  expect((await world.get(`/v1/runs/${run.id}`)).status).toBe('queued')
})

// A worker sends these only now and then, so no other test would miss them.
test.for(['fail_job', 'fail_jobs', 'clear_stale_locks'])('%s is known', (name) => {
  const query = { name: `${name}/runlore_jobs`, text: 'update' }
  expect(ownVersion(query, new Map())).toBe(query)
})

test('no source outside the two graphile folders knows graphile-worker', () => {
  const root = join(import.meta.dirname, '../..')
  const sources = globSync(
    [
      '{apps/*,packages/*,probes}/src/**/*.{ts,tsx,py}',
      'scripts/*.{ts,mjs}',
      'db/functions/**/*.sql',
    ],
    { cwd: root },
  ).filter((file) => !file.endsWith('.test.ts'))
  const knowing = sources.filter((file) =>
    /runlore_jobs|['"]graphile-worker['"/]/.test(readFileSync(join(root, file), 'utf8')),
  )
  expect(new Set(knowing.map((file) => dirname(file)))).toEqual(
    new Set(['db/functions/outbox/graphile', 'packages/outbox/src/graphile']),
  )
})
