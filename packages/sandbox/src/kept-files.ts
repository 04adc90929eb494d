import { findFiles, readBytes } from '@runlore/files'
import type { Log } from '@runlore/log'
import type { Files } from './backend.ts'

export interface KeptFiles {
  files: Files
  /** By name, the event that has written each. */
  writtenBy: Map<string, string>
}

/** The stream's current files. Schema 11 stored their bytes in the event that wrote them. */
export async function readKeptFiles(log: Log, app: string, streamId: string): Promise<KeptFiles> {
  const rows = await log.sql<
    { name: string; eventId: string; fileId: string | null; base64: string | null }[]
  >`
    select kept.name, kept.event_id, file."fileId" as file_id, file.base64
    from runlore.readable_events e
    cross join json_to_recordset(e.content->'written') as file (name text, "fileId" uuid, base64 text)
    join runlore.sandbox_files kept
      on kept.stream_id = e.stream_id and kept.name = file.name and kept.event_id = e.id
    where e.id = any (array(
      select event_id from runlore.sandbox_files where stream_id = ${streamId}
    ))`
  const stored = await findFiles(
    log,
    app,
    rows.flatMap(({ fileId }) => fileId ?? []),
  )
  const kept: KeptFiles = { files: new Map(), writtenBy: new Map() }
  for (const { name, eventId, fileId, base64 } of rows) {
    const file = stored.get(fileId ?? '')
    const bytes =
      base64 === null ? file && (await readBytes(log, file)) : Buffer.from(base64, 'base64')
    if (!bytes) continue
    kept.files.set(name, bytes)
    kept.writtenBy.set(name, eventId)
  }
  return kept
}

export function changesBetween(before: Files, after: Files): { written: Files; deleted: string[] } {
  const isNew = ([name, bytes]: [string, Uint8Array]): boolean => {
    const old = before.get(name)
    return !old || Buffer.compare(old, bytes) !== 0
  }
  return {
    written: new Map([...after].filter(isNew).sort(([a], [b]) => (a < b ? -1 : 1))),
    deleted: [...before.keys()].filter((name) => !after.has(name)).sort(),
  }
}
