import { once } from 'node:events'
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { prepareFolders, type Folders } from './folders.ts'
import { PORT, socketAnswers, socketPath } from './socket-file.ts'
import type { ThreadStart } from './database-thread.ts'

const USER = 'postgres'
const DATABASE = 'postgres'

export interface EmbeddedDatabase {
  /** For psql and other libpq clients. */
  url: string
  /** The folder that holds the socket. */
  host: string
  port: number
  user: string
  database: string
  /** False when another opener runs the database. It then lasts only as long as that opener. */
  owned: boolean
  /** Shuts the database down if it is owned, and does nothing otherwise. */
  close(): Promise<void>
}

type Ownership = Pick<EmbeddedDatabase, 'owned' | 'close'>

const attached: Ownership = { owned: false, close: () => Promise.resolve() }

/** Runs the database in `dataDir`, creating it if need be, or attaches to whoever runs it. */
export async function openEmbedded(dataDir: string): Promise<EmbeddedDatabase> {
  try {
    const folders = await prepareFolders(dataDir)
    const host = folders.socketDir
    const ownership = (await socketAnswers(socketPath(host)))
      ? attached
      : await startThread(folders)
    const url = `postgresql:///${DATABASE}?host=${encodeURIComponent(host)}&port=${PORT}&user=${USER}`
    return { url, host, port: PORT, user: USER, database: DATABASE, ...ownership }
  } catch (cause) {
    throw new Error(`Cannot open the embedded database in ${dataDir}: ${firstLine(cause)}`, {
      cause,
    })
  }
}

async function startThread(folders: Folders): Promise<Ownership> {
  const thread = new Worker(
    new URL('./database-thread' + extname(import.meta.url), import.meta.url),
    // The flag silences node:sqlite, and keeps out inherited flags such as --input-type.
    { workerData: folders, execArgv: ['--disable-warning=ExperimentalWarning'] },
  )
  const exited = new Promise<void>((resolve) => thread.once('exit', () => resolve()))
  const [start] = (await Promise.race([
    once(thread, 'message'),
    exited.then(() => Promise.reject(new Error('its thread ended while starting.'))),
  ])) as [ThreadStart]
  if (start === 'attached') return attached

  thread.on('error', (error) => {
    process.emitWarning(`The embedded database in ${folders.dataDir} stopped: ${firstLine(error)}`)
  })
  return {
    owned: true,
    close() {
      thread.postMessage('close')
      return exited
    },
  }
}

function firstLine(error: unknown): string {
  const text = error instanceof Error ? error.message : JSON.stringify(error)
  return text.split('\n', 1).join('')
}
