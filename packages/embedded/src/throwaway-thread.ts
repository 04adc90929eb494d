// A database in memory, which serves one socket after another.
import { on } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { parentPort, workerData, type MessagePort } from 'node:worker_threads'
import { PGlite } from '@electric-sql/pglite'
import { vector } from '@electric-sql/pglite-pgvector'
import { startWireServer, type WireServer } from './wire/server.ts'

const IDLE_IN_TRANSACTION_MS = 30_000

/** The socket to serve in place of the last one, or none. Each is answered once it is done. */
export type Order = { socket: string | undefined }

async function serve(snapshot: string, parent: MessagePort): Promise<void> {
  const pglite = await PGlite.create({
    extensions: { vector },
    ...(existsSync(snapshot) && { loadDataDir: new File([readFileSync(snapshot)], snapshot) }),
  })
  let server: WireServer | undefined
  for await (const [{ socket }] of on(parent, 'message') as AsyncIterable<[Order]>) {
    await server?.stop()
    server = socket ? await startWireServer(pglite, socket, IDLE_IN_TRANSACTION_MS) : undefined
    parent.postMessage('done')
  }
}

if (parentPort) await serve(workerData as string, parentPort)
