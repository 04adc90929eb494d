import type { RunloreConfig } from '@runlore/cli'
import { createTestDatabase, startModelServer } from '@runlore/testing'
import { onTestFinished } from 'vitest'
import { listen } from '../../apps/api/src/index.ts'
import { wire } from '../../apps/cli/src/create-runlore.ts'
import { ADMIN_KEY, createClient } from './client.ts'
import { migrated } from './migrated.ts'

export interface WorldOptions {
  env?: Record<string, string>
  /** False starts none, so that runs stay queued until `world.runlore.startWorker()`. */
  worker?: false | { concurrency?: number; only?: string[] }
}

/** A new database and a scripted model server, and the environment that points Runlore at them. */
export async function createSetting(
  extra: Record<string, string> = {},
  schema: 'migrated' | 'empty' = 'migrated',
) {
  const database = await createTestDatabase(schema === 'migrated' ? migrated : undefined)
  onTestFinished(() => database.drop())
  const model = await startModelServer((request) =>
    request.schemaName === 'facts' ? { text: '{"facts": []}' } : { text: 'Hi.' },
  )
  onTestFinished(() => model.close())
  const env: Record<string, string> = {
    ...database.env,
    ...model.env,
    RUNLORE_API_KEY: ADMIN_KEY,
    RUNLORE_MODEL: 'compatible:chat',
    RUNLORE_DRAIN_SECONDS: '1',
    LOG_LEVEL: process.env['LOG_LEVEL'] ?? 'silent',
    ...extra,
  }
  return { env, model }
}

/** One more Runlore, with its API on a port, inside the test's process. It stops with the test. */
export async function startNode(
  env: Record<string, string>,
  config: RunloreConfig = {},
  worker: WorldOptions['worker'] = {},
) {
  const { runlore, runtime } = wire(config, { env })
  onTestFinished(() => runlore.close())
  await runlore.ready()
  const listener = await listen((request) => runlore.fetch(request), {
    host: '127.0.0.1',
    port: 0,
    portVariable: 'PORT',
  })
  const opened = await runtime
  onTestFinished(async () => {
    await Promise.all([opened.drain(), listener.close()])
  })
  if (worker) await runlore.startWorker(worker)
  const { log } = opened.database
  return { ...createClient(listener.url), runlore, runtime: opened, log, sql: log.sql }
}

/** The production wiring on a database of its own. Only the model is scripted: set `model.script`. */
export async function startWorld(config: RunloreConfig = {}, options: WorldOptions = {}) {
  const { env, model } = await createSetting(options.env)
  const node = await startNode(env, config, options.worker)
  let offsetSeconds = 0

  /** Moves the database's clock on, and with it whatever is scheduled. */
  async function advanceClock(seconds: number) {
    offsetSeconds += seconds
    await node.sql.unsafe(`
      create or replace function runlore.now() returns timestamptz language sql stable as $$
        select date_trunc('milliseconds', statement_timestamp() + interval '${offsetSeconds} s')
      $$`)
    await node.sql`
      update runlore_jobs._private_jobs set run_at = run_at - ${seconds}::float8 * interval '1 s'`
  }

  return { ...node, env, model, advanceClock }
}

export type World = Awaited<ReturnType<typeof startWorld>>
