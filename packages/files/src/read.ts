import {
  type FileInfo,
  idSchema,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  type RunFile,
  toPage,
} from '@runlore/contracts'
import { eventConditions, type EventQuery, type Log } from '@runlore/log'

export interface StoredFile extends RunFile {
  userId: string | null
}

/** Whose run or session wants a file. It may use that user's files, and those of no user. */
export interface FileUser {
  app: string
  userId?: string | null | undefined
  /** Only that user's uploads, because the request is the end user's own. */
  ownOnly?: boolean | undefined
}

export type FilesById = ReadonlyMap<string, StoredFile>

/** Any user's. Those that have been erased are left out. */
export async function findFiles({ sql }: Log, app: string, ids: string[]): Promise<FilesById> {
  if (ids.length === 0) return new Map()
  const files = await sql<StoredFile[]>`
    select * from runlore.readable_files(${app}, ${ids}::uuid[])`
  return new Map(files.map((file) => [file.id, file]))
}

export async function findFile(log: Log, app: string, id: string): Promise<StoredFile> {
  const [file] = (await findFiles(log, app, [id])).values()
  if (!file) throw notFound('file')
  return file
}

export async function findUsableFiles(log: Log, user: FileUser, ids: string[]): Promise<FilesById> {
  return usableBy(user, await findFiles(log, user.app, ids))
}

export function usableBy({ userId, ownOnly }: FileUser, files: FilesById): FilesById {
  const isUsable = (file: StoredFile): boolean =>
    file.userId === null
      ? !ownOnly
      : file.userId === userId && (!ownOnly || file.origin === 'upload')
  return new Map(Array.from(files).filter(([, file]) => isUsable(file)))
}

export function infoOf({ id, name, mediaType, bytes }: FileInfo): FileInfo {
  return { id, name, mediaType, bytes }
}

/** The files that these events have stored or name, oldest first. */
export async function listFiles(
  { sql }: Log,
  app: string,
  events: EventQuery,
  { limit, cursor }: PageRequest,
): Promise<Page<RunFile>> {
  const after = readCursor(cursor, idSchema) ?? null
  const files = await sql<RunFile[]>`
    select id, name, media_type, bytes, origin from runlore.readable_files(${app}, array(
      select jsonb_array_elements_text(
        case e.type when 'file.stored' then jsonb_build_array(e.id) else e.data->'files' end)::uuid
      from runlore.readable_events e where ${eventConditions(sql, events)} and not e.erased))
    where coalesce(id > ${after}::uuid, true)
    order by id limit ${limit + 1}`
  return toPage(files, limit, (file) => file.id)
}

/** One statement a chunk, so that a slow reader holds nothing. It ends early if the file is erased. */
export async function* readChunks(
  { sql }: Log,
  { id, bytes }: Pick<FileInfo, 'id' | 'bytes'>,
): AsyncGenerator<Buffer, void> {
  for (let place = 0, read = 0; read < bytes; place++) {
    const [chunk] = await sql<{ bytes: Buffer }[]>`
      select bytes from runlore.file_chunks
      where event_id = ${id} and place = ${place}
        and (select not erased from runlore.readable_events where id = ${id})`
    if (!chunk) return
    read += chunk.bytes.length
    yield chunk.bytes
  }
}

/** Undefined if it has been erased meanwhile. */
export async function readBytes(
  log: Log,
  file: Pick<FileInfo, 'id' | 'bytes'>,
): Promise<Buffer | undefined> {
  const chunks: Buffer[] = []
  for await (const chunk of readChunks(log, file)) chunks.push(chunk)
  const whole = Buffer.concat(chunks)
  return whole.length === file.bytes ? whole : undefined
}
