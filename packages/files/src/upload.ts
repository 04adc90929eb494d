import { createHash } from 'node:crypto'
import { type FileInfo, Problem } from '@runlore/contracts'
import { draft, keyReused, type Log, newId } from '@runlore/log'
import { findFile, infoOf } from './read.ts'

const CHUNK_BYTES = 256 * 1024

export interface Upload {
  app: string
  userId: string | undefined
  name: string | null
  mediaType: string
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>
  /** What the sender says that it has, if it does. */
  declaredBytes: number | undefined
  maxBytes: number
  idempotencyKey: string | undefined
}

/** Holds one chunk at a time, and no connection while it waits for the next. */
export async function uploadFile(log: Log, upload: Upload): Promise<FileInfo> {
  const { app, userId, name, mediaType, idempotencyKey: key } = upload
  checkSize(upload.declaredBytes ?? 0, upload.maxBytes)
  const id = newId()
  await log.sql`select runlore.begin_upload(${id}, ${app}, ${userId ?? null})`
  try {
    const { bytes, hash } = await storeChunks(log, id, upload)
    const request = ['file', userId, name, mediaType, hash]
    const result = await log.commit({
      stream: userId === undefined ? { app, ownRun: id } : { app, userId },
      guard: { upload: { id, bytes } },
      events: [draft('file.stored', { bytes, origin: 'upload' }, { name, mediaType }, { id })],
      idempotency: key === undefined ? undefined : { app, key, request },
    })
    if (result.status === 'refused') throw result.reason === 'key_reused' ? keyReused() : ended()
    return infoOf(await findFile(log, app, result.id))
  } finally {
    // If the database is away, a worker does it later.
    await endUploads(log, [id]).catch(() => {})
  }
}

async function storeChunks(
  { sql }: Log,
  id: string,
  upload: Upload,
): Promise<{ bytes: number; hash: string }> {
  const hash = createHash('sha256')
  let [place, bytes] = [0, 0]
  for await (const chunk of chunksOf(upload)) {
    const [{ isOpen }] = await sql<[{ isOpen: boolean }]>`
      select runlore.add_chunk(${id}, ${place++}, ${chunk}) as is_open`
    if (!isOpen) throw ended()
    hash.update(chunk)
    bytes += chunk.length
  }
  return { bytes, hash: hash.digest('hex') }
}

/** Each is in the same buffer, and so is good until the next is asked for. */
async function* chunksOf({ body, maxBytes }: Upload): AsyncGenerator<Buffer> {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
  let [filled, received] = [0, 0]
  for await (const piece of body) {
    checkSize((received += piece.length), maxBytes)
    for (let taken = 0; taken < piece.length;) {
      const part = piece.subarray(taken, taken + CHUNK_BYTES - filled)
      chunk.set(part, filled)
      taken += part.length
      filled = (filled + part.length) % CHUNK_BYTES
      if (filled === 0) yield chunk
    }
  }
  if (filled > 0) yield chunk.subarray(0, filled)
}

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return
  const message = `The file is larger than the limit of ${maxBytes} bytes (limits.fileBytes).`
  throw new Problem('body_too_large', message)
}

function ended(): Problem {
  return new Problem('conflict', 'The upload was dropped: it had stalled, or its user was erased.')
}

/** Deletes the chunks of those that have not become files. */
export async function endUploads({ sql }: Log, ids: string[]): Promise<void> {
  await sql`select runlore.end_uploads(${ids}::uuid[])`
}

export async function endAbandonedUploads({ sql }: Log): Promise<void> {
  await sql`select runlore.end_abandoned_uploads()`
}
