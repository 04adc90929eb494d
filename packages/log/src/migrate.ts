import { SetupError } from '@runlore/contracts'
import type { Queryable, Sql, Transaction } from './connection.ts'
import { errorCode } from './outage.ts'
import { readSchemaFiles, type SchemaFiles } from './schema-files.ts'

const MIGRATION_LOCK = 0x72_75_6e_6c_6f_72 // "runlor"
const OLDEST_POSTGRES = 16

export interface MigrationReport {
  version: number
  applied: string[]
}

interface Installed {
  version: number
  functionsHash: string | null
}

/**
 * `upgrade` brings the schema up to date. `install` fills an empty database but refuses to change
 * one that other processes may be running on. The job queue's schema is the caller's to migrate,
 * on the same connection so that it is under the same lock.
 */
export async function migrate(
  sql: Sql,
  mode: 'upgrade' | 'install',
  migrateJobs: (transaction: Transaction) => Promise<void>,
): Promise<MigrationReport> {
  const files = readSchemaFiles()
  const version = files.migrations.length
  if (!needsWork(await readInstalled(sql), files, mode)) return { version, applied: [] }

  return sql.begin(async (transaction) => {
    await transaction`select pg_advisory_xact_lock(${MIGRATION_LOCK}::bigint)`
    const installed = await readInstalled(transaction)
    if (!needsWork(installed, files, mode)) return { version, applied: [] }

    await prepareDatabase(transaction)
    await migrateJobs(transaction)
    const pending = files.migrations.slice(installed.version)
    for (const [index, { name, text }] of pending.entries()) {
      await transaction.unsafe(text).simple()
      await transaction`
        insert into runlore.migrations (version, name)
        values (${installed.version + index + 1}, ${name})`
    }
    await replaceFunctions(transaction, files)
    await transaction`
      update runlore.migrations set functions_hash = ${files.functionsHash}
      where version = ${version}`
    return { version, applied: pending.map(({ name }) => name) }
  })
}

async function replaceFunctions(sql: Transaction, files: SchemaFiles): Promise<void> {
  const ours = sql`from pg_proc p where pronamespace = 'runlore'::regnamespace and prokind = 'f'`
  const before = await sql<{ row: string }[]>`select ctid::text as row ${ours}`
  // The functions call each other, in no order that their files could follow.
  await sql`set local check_function_bodies = off`
  await sql.unsafe(files.functions).simple()
  // Replacing a function moves its row in the catalog, so one that has not moved is in no file.
  // It stays if it belongs to an extension, or if something of the user's has been built on it.
  const removed = await sql<{ statement: string }[]>`
    select format('drop function %s', oid::regprocedure) as statement ${ours}
      and ctid::text = any (${before.map(({ row }) => row)}::text[])
      and not exists (select from pg_depend where refobjid = p.oid or objid = p.oid and deptype = 'e')`
  for (const { statement } of removed) await sql.unsafe(statement)

  await sql`delete from runlore.event_types`
  await sql`
    insert into runlore.event_types
    select * from json_populate_recordset(null::runlore.event_types, ${files.eventTypes}::text::json)`
}

function needsWork(installed: Installed, files: SchemaFiles, mode: 'upgrade' | 'install'): boolean {
  const known = files.migrations.length
  if (installed.version > known) {
    throw new SetupError(
      `This runlore is older than the database: it knows schema version ${known}, and the ` +
        `database has ${installed.version}. Upgrade runlore.`,
    )
  }
  if (installed.version === known && installed.functionsHash === files.functionsHash) return false
  if (mode === 'upgrade' || installed.version === 0) return true
  throw new SetupError('The database was set up by another version. Run "runlore migrate" first.')
}

async function readInstalled(sql: Queryable): Promise<Installed> {
  const none = { version: 0, functionsHash: null }
  // The catalog itself, because a name lookup is cached from before the wait for the lock.
  const [table] = await sql`
    select from pg_catalog.pg_tables where schemaname = 'runlore' and tablename = 'migrations'`
  if (!table) return none
  const [latest] = await sql<Installed[]>`
    select version, functions_hash from runlore.migrations order by version desc limit 1`
  return latest ?? none
}

async function prepareDatabase(sql: Queryable): Promise<void> {
  const [server] = await sql<[{ major: number; encoding: string }]>`
    select current_setting('server_version_num')::integer / 10000 as major,
      current_setting('server_encoding') as encoding`
  if (server.major < OLDEST_POSTGRES) {
    throw new SetupError(
      `Runlore needs PostgreSQL ${OLDEST_POSTGRES} or newer, and this is ${server.major}.`,
    )
  }
  if (server.encoding !== 'UTF8') {
    throw new SetupError(
      `The database's encoding is ${server.encoding}. ` +
        `Create one with "createdb -E UTF8 -T template0".`,
    )
  }
  await installPgvector(sql)
  // The functions that use pgvector keep this path, so a connection's own does not matter.
  await sql`
    select set_config('search_path', extnamespace::regnamespace::text, true)
    from pg_extension where extname = 'vector'`
  await sql`create schema if not exists runlore`
  await sql`
    create table if not exists runlore.migrations (
      version integer primary key,
      name text not null,
      functions_hash text,
      applied_at timestamptz not null default now()
    )`
}

async function installPgvector(sql: Queryable): Promise<void> {
  const [pgvector] = await sql<{ version: string }[]>`
    select coalesce(installed_version, default_version) as version
    from pg_available_extensions where name = 'vector'`
  if (!pgvector || /^0\.[0-6]\./.test(pgvector.version)) {
    throw new SetupError(
      'This Postgres lacks pgvector 0.7 or newer. Install it ' +
        '(https://github.com/pgvector/pgvector), ' +
        'or unset DATABASE_URL to use the embedded database.',
    )
  }
  try {
    await sql`create extension if not exists vector`
  } catch (error) {
    if (errorCode(error) !== '42501') throw error
    throw new SetupError(
      'This user may not enable pgvector. As a superuser, ' +
        'run "create extension vector" in the database.',
    )
  }
}
