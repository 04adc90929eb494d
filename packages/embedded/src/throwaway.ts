import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { clearTimeout, setTimeout } from 'node:timers'
import { Worker } from 'node:worker_threads'
import { prepareFolders } from './folders.ts'
import { socketPath } from './socket-file.ts'
import type { Order } from './throwaway-thread.ts'

/** The build leaves a migrated cluster here. Without it, an empty one is made, which takes seconds. */
const SNAPSHOT = join(import.meta.dirname, 'test-database.tar.gz')
/** A database takes hundreds of megabytes, so one that nobody wants is not kept for long. */
const KEEP_MS = 10_000

export interface ThrowawayDatabase {
  /** `openEmbedded` attaches to it by this folder, which holds nothing but its socket. */
  dataDir: string
  /** Disconnects its clients, and removes the folder. */
  release: () => Promise<void>
}

const spare = new Map<Worker, NodeJS.Timeout>()

/**
 * A database in memory. Starting one is slow, so this may be one that the process has released,
 * with all that was in it then.
 */
export async function borrowDatabase(): Promise<ThrowawayDatabase> {
  const { dataDir, socketDir } = await prepareFolders(await mkdtemp(join(tmpdir(), 'runlore-')))
  const thread = takeSpare() ?? startThread()

  async function removeFolders(): Promise<void> {
    for (const folder of [socketDir, dataDir]) await rm(folder, { recursive: true, force: true })
  }

  await order(thread, { socket: socketPath(socketDir) }).catch(async (cause: unknown) => {
    await removeFolders()
    throw new Error('The embedded database did not start.', { cause })
  })
  return {
    dataDir,
    async release() {
      await order(thread, { socket: undefined }).finally(removeFolders)
      keepSpare(thread)
    },
  }
}

function startThread(): Worker {
  const file = new URL('./throwaway-thread' + extname(import.meta.url), import.meta.url)
  // A test runner's flags are not meant for it.
  const thread = new Worker(file, { workerData: SNAPSHOT, execArgv: [] })
  return thread.on('error', () => spare.delete(thread))
}

async function order(thread: Worker, message: Order): Promise<void> {
  if (thread.threadId === -1) throw new Error('The embedded database has stopped.')
  thread.postMessage(message)
  await once(thread, 'message')
}

function takeSpare(): Worker | undefined {
  const [thread] = spare.keys()
  if (!thread) return undefined
  clearTimeout(spare.get(thread))
  spare.delete(thread)
  thread.ref()
  return thread
}

function keepSpare(thread: Worker): void {
  const end = (): void => void (spare.delete(thread) && thread.terminate())
  spare.set(thread, setTimeout(end, KEEP_MS).unref())
  thread.unref()
}
