import { createRequire } from 'node:module'
import { SetupError } from '@runlore/contracts'
import { migrate, type MigrationReport, type Sql, type Transaction } from '@runlore/log'
import { runMigrations } from 'graphile-worker'
import { SCHEMA, silent } from './job-queue.ts'
import { KNOWN_MIGRATION, KNOWN_VERSION, REINSTALL } from './known.ts'
import { asPgPool, send } from './pg-pool.ts'

/** Every process starts with this, since all of them write to graphile-worker's private tables. */
export async function migrateDatabase(
  sql: Sql,
  mode: 'upgrade' | 'install',
): Promise<MigrationReport> {
  refuseUnknownPackage()
  await refuseUnknownSchema(sql)
  return migrate(sql, mode, migrateJobs)
}

function refuseUnknownPackage(): void {
  // It exports neither its version nor its package.json, which is one folder above its entry.
  const entry = createRequire(import.meta.url).resolve('graphile-worker')
  const { version } = createRequire(entry)('../package.json') as { version: string }
  if (version === KNOWN_VERSION) return
  throw new SetupError(`This runlore does not know graphile-worker ${version}. ${REINSTALL}`)
}

async function refuseUnknownSchema(sql: Sql): Promise<void> {
  const [table] = await sql`
    select from pg_catalog.pg_tables where schemaname = ${SCHEMA} and tablename = 'migrations'`
  const [newer] = table
    ? await sql<{ id: number }[]>`
        select id from runlore_jobs.migrations where id > ${KNOWN_MIGRATION} order by id desc`
    : []
  if (!newer) return
  throw new SetupError(
    `The schema ${SCHEMA} has graphile-worker's migration ${newer.id}, and this runlore knows ` +
      `only those up to ${KNOWN_MIGRATION}. Upgrade runlore, or if another program has migrated ` +
      'that schema, restore it from a backup.',
  )
}

/** Inside our transaction instead of its own. */
async function migrateJobs(transaction: Transaction): Promise<void> {
  const pgPool = asPgPool(async (query) => {
    if (/^(begin|commit|rollback)$/.test(query.text)) return []
    // It finds out that it is not installed by failing to read its own table.
    return transaction.savepoint((savepoint) => send(savepoint, query))
  })
  await runMigrations({ pgPool, schema: SCHEMA, logger: silent })
}
