import type { Log } from '@runlore/log'
import type { Files } from './backend.ts'
import { foldersOf } from './files.ts'

/** The stream's current files, read from the events that hold them. */
export async function readKeptFiles({ sql }: Log, streamId: string): Promise<Files> {
  const rows = await sql<{ name: string; base64: string }[]>`
    select kept.name, file.base64
    from runlore.readable_events e
    cross join json_to_recordset(e.content->'written') as file (name text, base64 text)
    join runlore.sandbox_files kept
      on kept.stream_id = e.stream_id and kept.name = file.name and kept.event_id = e.id
    where e.id = any (array(
      select event_id from runlore.sandbox_files where stream_id = ${streamId}
    ))`
  const files: Files = new Map(
    rows.map(({ name, base64 }) => [name, Buffer.from(base64, 'base64')]),
  )
  // Two executions at once may have given one name to a file and to a folder.
  for (const folder of foldersOf(files)) files.delete(folder)
  return files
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
