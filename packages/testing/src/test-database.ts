import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execute, urlOf } from './execute.ts'
import { cloneDataFolder, cloneOnServer, type Template } from './templates.ts'

const serverUrl =
  process.env.RUNLORE_TEST_EMBEDDED === '1' ? undefined : process.env.TEST_DATABASE_URL

/** The embedded database runs one transaction at a time, so races show only when this is true. */
export const hasRealPostgres: boolean = Boolean(serverUrl)

export interface TestDatabase {
  /** The setting that points Runlore at this database. */
  env: Record<string, string>
  drop(): Promise<void>
}

/** A copy of the template, or without one an empty database. */
export function createTestDatabase(template?: Template): Promise<TestDatabase> {
  return serverUrl ? createOnServer(serverUrl, template) : createDataFolder(template)
}

async function createOnServer(server: string, template?: Template): Promise<TestDatabase> {
  const name = `runlore_test_${randomBytes(8).toString('hex')}`
  if (template) await cloneOnServer(server, template, name)
  else await execute(server, `create database ${name}`)
  return {
    env: { DATABASE_URL: urlOf(server, name) },
    async drop() {
      await execute(server, `drop database if exists ${name} with (force)`)
    },
  }
}

async function createDataFolder(template?: Template): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'runlore-data-'))
  if (template) await cloneDataFolder(template, folder)
  return {
    env: { RUNLORE_DATA_DIR: folder },
    drop: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  }
}
