import { messageOf, SetupError } from '@runlore/contracts'
import { type EmbeddedDatabase, openEmbedded } from '@runlore/embedded'
import {
  explainDatabaseError,
  explainUrlError,
  type Log,
  type LogOptions,
  type MigrationReport,
  openLog,
} from '@runlore/log'
import { migrateDatabase } from '@runlore/outbox'
import type { Logger } from '@runlore/telemetry'
import type { Settings } from './settings.ts'

export type MigrationMode = 'upgrade' | 'install'

export interface Database {
  log: Log
  /** Where it is, without a password. */
  description: string
  migration: MigrationReport
  close(): Promise<void>
}

export async function openDatabase(
  settings: Settings,
  { migration: mode, isCommand }: { migration: MigrationMode; isCommand?: boolean | undefined },
  logger: Logger,
): Promise<Database> {
  const url = settings.DATABASE_URL
  const options = { poolSize: settings.RUNLORE_POOL_SIZE, isCommand }
  const opened =
    url === undefined
      ? await openEmbeddedLog(settings, logger, options)
      : openServerLog(url, settings, logger, options)
  try {
    return { ...opened, migration: await migrateDatabase(opened.log.patient.sql, mode) }
  } catch (error) {
    await opened.close()
    throw explainDatabaseError(error)
  }
}

type Opened = Omit<Database, 'migration'>

function openServerLog(
  url: string,
  settings: Settings,
  logger: Logger,
  options: LogOptions,
): Opened {
  try {
    const address = { url, directUrl: settings.RUNLORE_DIRECT_DATABASE_URL }
    const log = openLog(address, logger, options)
    const { host, port, database } = log.sql.options
    return {
      log,
      description: `Postgres at ${host[0]}:${port[0]}/${database}`,
      close: () => log.close(),
    }
  } catch (error) {
    throw explainUrlError(error)
  }
}

const TEND_MS = 1000
const VACUUM_EVERY_TENDS = 300

async function openEmbeddedLog(
  settings: Settings,
  logger: Logger,
  options: LogOptions,
): Promise<Opened> {
  const folder = settings.RUNLORE_DATA_DIR
  let embedded: EmbeddedDatabase = await openEmbedded(folder).catch((error: unknown) => {
    throw new SetupError(messageOf(error))
  })
  const { host, port, user, database } = embedded
  const log = openLog({ socket: { host, port, user, database } }, logger, options)

  // A process that has only attached takes over when the owner exits. The owner stands in for
  // autovacuum, which PGlite lacks.
  let tends = 0
  let tending: Promise<void> | undefined
  async function tend(): Promise<void> {
    if (!embedded.owned) {
      await embedded.close()
      embedded = await openEmbedded(folder)
    } else if (++tends % VACUUM_EVERY_TENDS === 0) {
      await log.sql`vacuum analyze`
      await log.sql`checkpoint`
    }
  }
  const timer = setInterval(() => {
    tending ??= tend()
      .catch((error: unknown) => logger.warn({ error }, 'could not tend the embedded database'))
      .finally(() => (tending = undefined))
  }, TEND_MS).unref()

  return {
    log,
    description: `embedded, in ${folder}`,
    async close() {
      clearInterval(timer)
      await tending
      await log.close()
      await embedded.close()
    },
  }
}
