import { createHash, randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdtemp, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Sql } from 'postgres'
import { urlOf, withConnection } from './execute.ts'

const PREFIX = 'runlore_template_'
const TEMPLATE_LOCK = 0x74_65_6d_70_6c // "templ"
const NO_SUCH_DATABASE = '3D000'

/** Enough for several checkouts on one server. One that is dropped too early is made again. */
export const KEPT_TEMPLATES = 8

/** What test databases start with. It is made once, and then copied for each test. */
export interface Template {
  /** Differs whenever `fill` would give another result. */
  key: string
  /** Fills the empty database that `env` points at, and leaves no connection to it open. */
  fill(env: Record<string, string>): Promise<void>
}

const digest = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 24)

export function cloneOnServer(server: string, template: Template, name: string): Promise<void> {
  // Only its owner may copy a database, so each user has templates of their own.
  const source = PREFIX + digest(`${new URL(server).username} ${template.key}`)
  return withConnection(server, async (sql) => {
    if (await tryToClone(sql, source, name)) return
    // The lock is held until the connection ends, so nobody prunes the template before it is used.
    await sql`select pg_advisory_lock(${TEMPLATE_LOCK}::bigint)`
    if (await tryToClone(sql, source, name)) return
    await pruneTemplates(sql)
    await makeTemplate(sql, server, template, source)
    await sql.unsafe(`create database ${name} template ${source}`)
  })
}

async function tryToClone(sql: Sql, source: string, name: string): Promise<boolean> {
  try {
    await sql.unsafe(`create database ${name} template ${source}`)
    return true
  } catch (error) {
    if ((error as { code?: string }).code === NO_SUCH_DATABASE) return false
    throw error
  }
}

// A template gets its name only when whole. The draft that a killed run leaves is pruned in its turn.
async function makeTemplate(
  sql: Sql,
  server: string,
  template: Template,
  name: string,
): Promise<void> {
  const draft = `${PREFIX}draft_${randomBytes(8).toString('hex')}`
  await sql.unsafe(`create database ${draft}`)
  try {
    await template.fill({ DATABASE_URL: urlOf(server, draft) })
    // Postgres refuses to copy a database that anyone is connected to.
    await sql.unsafe(`alter database ${draft} allow_connections false`)
    await sql.unsafe(`alter database ${draft} rename to ${name}`)
  } finally {
    await sql.unsafe(`drop database if exists ${draft} with (force)`)
  }
}

/** Makes room for one more, by dropping the oldest. */
async function pruneTemplates(sql: Sql): Promise<void> {
  const old = await sql<{ datname: string }[]>`
    select datname from pg_database
    where starts_with(datname, ${PREFIX}) and pg_get_userbyid(datdba) = current_user
    order by oid desc offset ${KEPT_TEMPLATES - 1}`
  for (const { datname } of old) await sql`drop database if exists ${sql(datname)} with (force)`
}

/** The template lies in the temp folder, which `./run test` makes and removes for each run. */
export async function cloneDataFolder(template: Template, folder: string): Promise<void> {
  const source = join(tmpdir(), PREFIX + digest(template.key))
  if (!existsSync(source)) {
    const draft = await mkdtemp(join(tmpdir(), 'runlore-data-'))
    try {
      await template.fill({ RUNLORE_DATA_DIR: draft })
      await rename(draft, source)
    } catch (error) {
      await rm(draft, { recursive: true, force: true })
      // Another process may have finished the same template first.
      if (!existsSync(source)) throw error
    }
  }
  await cp(source, folder, { recursive: true })
}
