// Callers get back what they sent inline, although the log holds only the ids of those files.
import type { Event, MessageContent } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { type FileReference, isReference, type Part, sourceField } from './attach.ts'
import { type FilesById, findFiles, readBytes } from './read.ts'

/** An inline attachment is as it was sent. A part that names a file gains its name and type. */
export async function showFiles(
  log: Log,
  content: MessageContent | null,
  files: FilesById,
): Promise<MessageContent | null> {
  if (!Array.isArray(content)) return content
  const parts: Part[] = []
  for (const part of content) parts.push(isReference(part) ? await show(log, part, files) : part)
  return parts
}

async function show(log: Log, reference: FileReference, files: FilesById): Promise<Part> {
  const { fileId, inline, ...part } = reference
  const file = files.get(fileId)
  if (!file) return { type: 'file', fileId }
  const named = file.name === null ? {} : { filename: file.name }
  if (inline === undefined) return { ...reference, mediaType: file.mediaType, ...named, ...part }
  const bytes = await readBytes(log, file)
  if (!bytes) return { type: 'file', fileId }
  return { ...part, [sourceField(reference)]: inline + bytes.toString('base64'), ...named }
}

/** A sandbox.executed event is shown with the bytes of the files that it has written. */
export async function showEvent(log: Log, event: Event): Promise<Event> {
  if (event.type !== 'sandbox.executed' || !event.content) return event
  const ids = event.content.written.flatMap(({ fileId }) => fileId ?? [])
  const files = await findFiles(log, event.app, ids)
  const written: typeof event.content.written = []
  for (const each of event.content.written) {
    const file = files.get(each.fileId ?? '')
    const base64 = each.base64 ?? (file && (await readBytes(log, file)))?.toString('base64')
    if (base64 !== undefined) written.push({ ...each, base64 })
  }
  return { ...event, content: { ...event.content, written } }
}

export async function showEvents<Page extends { data: Event[] }>(
  log: Log,
  page: Page,
): Promise<Page> {
  const data: Event[] = []
  for (const event of page.data) data.push(await showEvent(log, event))
  return { ...page, data }
}
