import { existsSync } from 'node:fs'
import { messageOf } from '@runlore/contracts'
import { openEmbedded } from '@runlore/embedded'
import {
  explainDatabaseError,
  explainUrlError,
  hearsNotifications,
  inspectServer,
  type Log,
  openLog,
  type ServerFacts,
} from '@runlore/log'
import { migrateDatabase } from '@runlore/outbox'
import { createLogger } from '@runlore/telemetry'
import { allowForPooler, POOLER_ADVICE } from '../pooler.ts'
import type { Settings } from '../settings.ts'
import { type Check, fail, failFrom, ok, warn } from './check.ts'
import { checkFleet } from './fleet.ts'

/** The database, and if its schema is current, the fleet that it knows of. It writes nothing. */
export async function checkDatabase(settings: Settings): Promise<Check[]> {
  const folder = settings.RUNLORE_DATA_DIR
  if (settings.DATABASE_URL === undefined && !existsSync(folder)) {
    const fix = '"runlore start" creates it. For a real Postgres, set DATABASE_URL.'
    return [warn('database', `There is no embedded database in ${folder} yet.`, fix)]
  }
  const checks: Check[] = []
  try {
    await withLog(settings, async (log, where) => {
      const server = await inspectServer(log.sql)
      const schema = await checkSchema(log, server)
      checks.push(checkServer(server, where), checkPgvector(server), schema)
      checks.push(await checkListen(log))
      if (schema.status === 'ok') checks.push(...(await checkFleet(log)))
    })
  } catch (error) {
    checks.push(failFrom('database', messageOf(explainDatabaseError(error)), 'Check DATABASE_URL.'))
  }
  return checks
}

async function withLog(given: Settings, work: (log: Log, where: string) => Promise<void>) {
  const settings = await allowForPooler(given, () => {})
  const { DATABASE_URL: url, RUNLORE_DATA_DIR: folder } = settings
  if (url !== undefined) {
    const log = openQuietly({ url, directUrl: settings.RUNLORE_DIRECT_DATABASE_URL })
    const { host, port, database } = log.sql.options
    return work(log, `at ${host[0]}:${port[0]}/${database}`).finally(() => log.close())
  }
  const embedded = await openEmbedded(folder)
  const { host, port, user, database } = embedded
  const log = openQuietly({ socket: { host, port, user, database } })
  return work(log, `embedded in ${folder}`)
    .finally(() => log.close())
    .finally(() => embedded.close())
}

function openQuietly(address: Log['address']): Log {
  try {
    return openLog(address, createLogger('silent'), { poolSize: 2 })
  } catch (error) {
    throw explainUrlError(error)
  }
}

function checkServer({ major }: ServerFacts, where: string): Check {
  const detail = `PostgreSQL ${major}, ${where}`
  return major >= 16 ? ok('database', detail) : fail('database', detail, 'Upgrade to 16 or newer.')
}

function checkPgvector({ pgvector }: ServerFacts): Check {
  if (pgvector && !/^0\.[0-6]\./.test(pgvector)) return ok('pgvector', pgvector)
  return fail(
    'pgvector',
    pgvector ? `Version ${pgvector} is too old.` : 'This Postgres does not have it.',
    'Install pgvector 0.7 or newer: https://github.com/pgvector/pgvector',
  )
}

async function checkSchema({ sql }: Log, { installed }: ServerFacts): Promise<Check> {
  if (!installed) return fail('schema', 'It is not installed.', 'Run "runlore migrate".')
  try {
    // Where there is a schema, this mode only compares it.
    const { version } = await migrateDatabase(sql, 'install')
    return ok('schema', `version ${version}`)
  } catch (error) {
    return failFrom('schema', messageOf(explainDatabaseError(error)), 'Run "runlore migrate".')
  }
}

async function checkListen(log: Log): Promise<Check> {
  if (await hearsNotifications(log)) return ok('listen', 'notifications arrive')
  const detail = 'Notifications do not arrive, so workers and live streams poll, which is slower.'
  return warn('listen', detail, POOLER_ADVICE)
}
