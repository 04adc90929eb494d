import { setMaxListeners } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { API_KEY, type Client, createClient } from './client.ts'
import { type Database, startDatabase } from './database.ts'
import { createFleet, type Fleet } from './fleet.ts'
import { type Model, startModel } from './model.ts'

export interface Targets {
  fleet: Fleet
  model: Model
  database: Database
  /** The file in which the tools record their calls. */
  ledger: string
}

/** A migrated Postgres, a model and a fleet that is yet to be started, all gone after `work`. */
export async function withTargets<T>(
  settings: Record<string, string>,
  work: (targets: Targets) => Promise<T>,
): Promise<T> {
  const database = await startDatabase()
  const model = await startModel()
  const folder = await mkdtemp(join(tmpdir(), 'runlore-crash-'))
  const ledger = join(folder, 'ledger')
  const fleet = createFleet(folder, {
    ...model.env,
    ...settings,
    DATABASE_URL: database.url,
    RUNLORE_API_KEY: API_KEY,
    RUNLORE_CONFIG: join(import.meta.dirname, 'config.ts'),
    CRASH_LEDGER: ledger,
  })
  try {
    await fleet.command('migrate')
    await database.prepare()
    return await work({ fleet, model, database, ledger })
  } finally {
    fleet.kill()
    await Promise.all([model.close(), database.destroy()])
    await rm(folder, { recursive: true, force: true })
  }
}

export function clientOf({ fleet }: Targets, giveUp: AbortSignal): Client {
  setMaxListeners(0, giveUp)
  const urls = fleet.apis.map(({ url }) => url)
  return createClient(urls, giveUp)
}
