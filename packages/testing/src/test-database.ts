import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import postgres from 'postgres'

const serverUrl =
  process.env.RUNLORE_TEST_EMBEDDED === '1' ? undefined : process.env.TEST_DATABASE_URL

/** The embedded database runs one transaction at a time, so races show only when this is true. */
export const hasRealPostgres: boolean = Boolean(serverUrl)

export interface TestDatabase {
  /** The setting that points Runlore at this database. */
  env: Record<string, string>
  drop(): Promise<void>
}

export function createTestDatabase(): Promise<TestDatabase> {
  return serverUrl ? createOnServer(serverUrl) : createDataFolder()
}

async function createOnServer(server: string): Promise<TestDatabase> {
  const name = `runlore_test_${randomBytes(8).toString('hex')}`
  await execute(server, `create database ${name}`)
  const url = new URL(server)
  url.pathname = name
  return {
    env: { DATABASE_URL: url.href },
    async drop() {
      await execute(server, `drop database if exists ${name} with (force)`)
    },
  }
}

async function createDataFolder(): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'runlore-data-'))
  return {
    env: { RUNLORE_DATA_DIR: folder },
    drop: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  }
}

/** Runs SQL on a connection of its own. */
export async function execute(server: string, statement: string): Promise<postgres.Row[]> {
  const sql = postgres(server, { max: 1, onnotice: () => {} })
  try {
    return await sql.unsafe(statement)
  } finally {
    await sql.end()
  }
}
