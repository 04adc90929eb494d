import { readChunks } from '@runlore/files'
import type { Log } from '@runlore/log'
import type { EventRow } from './export-events.ts'
import type { FileRecord } from './format.ts'

export function hasBytes({ type, stream, content }: EventRow): boolean {
  return type === 'file.stored' && stream !== null && content !== null
}

/** A file's bytes, a line at a time. Returns its event, which is erased if the file was meanwhile. */
export async function* chunkRecords(
  log: Log,
  event: EventRow,
): AsyncGenerator<FileRecord<'chunk'>[], EventRow> {
  const file = { id: event.id, bytes: event.data['bytes'] as number }
  let [place, read] = [0, 0]
  for await (const chunk of readChunks(log, file)) {
    read += chunk.length
    yield [{ kind: 'chunk', eventId: file.id, place: place++, base64: chunk.toString('base64') }]
  }
  if (read === file.bytes) return event
  const [{ erasedBy }] = await log.sql<[{ erasedBy: string }]>`
    select coalesce(runlore.erasure_of(array[${file.id}::uuid]), runlore.expiry()) as erased_by`
  return { ...event, content: null, erasedBy }
}
