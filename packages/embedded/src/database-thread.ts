// PGlite blocks its thread for the length of each query, so it gets a thread of its own.
import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { parentPort, workerData, type MessagePort } from 'node:worker_threads'
import { tryLockFolder, type FolderLock } from './folder-lock.ts'
import type { Folders } from './folders.ts'
import { openPglite } from './open-pglite.ts'
import { socketAnswers, socketPath } from './socket-file.ts'
import { startWireServer } from './wire/server.ts'

const OWNER_START_TIMEOUT_MS = 120_000
const IDLE_IN_TRANSACTION_MS = 30_000

/** The thread's one message to its parent. */
export type ThreadStart = 'owned' | 'attached'

/** Returns undefined once another owner serves. If that one dies first, the lock comes free. */
async function lockUnlessServed(dataDir: string, path: string): Promise<FolderLock | undefined> {
  const deadline = performance.now() + OWNER_START_TIMEOUT_MS
  while (performance.now() < deadline) {
    const lock = tryLockFolder(dataDir)
    if (lock) return lock
    if (await socketAnswers(path)) return undefined
    // Two openers can make each other fail; uneven pauses part them.
    await sleep(50 + Math.random() * 50)
  }
  throw new Error('another process holds it but does not answer. Stop that process and try again.')
}

async function serve({ dataDir, socketDir }: Folders, parent: MessagePort): Promise<void> {
  const path = socketPath(socketDir)
  const lock = await lockUnlessServed(dataDir, path)
  if (!lock) return parent.postMessage('attached' satisfies ThreadStart)
  try {
    await rm(path, { force: true })
    const pglite = await openPglite(dataDir)
    const server = await startWireServer(pglite, path, IDLE_IN_TRANSACTION_MS)
    parent.postMessage('owned' satisfies ThreadStart)

    await once(parent, 'message')
    await server.stop()
    await pglite.close()
  } finally {
    lock.release()
  }
}

if (parentPort) {
  await serve(workerData as Folders, parentPort)
  // Ends this thread alone, which a timer left by PGlite would otherwise keep alive.
  process.exit()
}
