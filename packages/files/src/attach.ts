// db/functions/files/attach.sql does the same for runlore.enqueue_run.
import {
  estimateInputTokens,
  type FileInfo,
  invalidField,
  isId,
  isTextFile,
  type MessageContent,
  readFileSource,
  toBase64,
} from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { type FileDraft, fileDraft } from './draft.ts'
import { ANY_BYTES } from './media-type.ts'
import { type FilesById, findFiles, readBytes } from './read.ts'

export type Part = Exclude<MessageContent, string>[number]

/** A stored part that stands for a file. */
export interface FileReference extends Part {
  fileId: string
  /** If its bytes came in the part: what stood before their base64, which may be nothing. */
  inline?: string
}

export const FILE_GONE = '[An attached file is no longer available.]'

/** Of a longer text, a model is given the name, and reads what it needs. */
const MAX_TEXT_BYTES = 300_000

export function isShortText({ mediaType, bytes }: FileInfo): boolean {
  return isTextFile(mediaType) && bytes <= MAX_TEXT_BYTES
}

export function isReference(part: Part): part is FileReference {
  const { type, fileId } = part
  const isFile = type === 'file' || (type === 'image' && 'inline' in part)
  return isFile && typeof fileId === 'string' && isId(fileId) && !('data' in part || 'url' in part)
}

export function sourceField({ type }: Part): 'image' | 'data' {
  return type === 'image' ? 'image' : 'data'
}

export function fileIdsIn(content: MessageContent | null | undefined): string[] {
  if (!Array.isArray(content)) return []
  return content.filter(isReference).map(({ fileId }) => fileId.toLowerCase())
}

export interface AttachOptions {
  /** Those that the message may name. */
  usable: FilesById
  /** Where the parts are in the request. Without it, a note stands for a file that is not usable. */
  field?: string | undefined
  /** Any text may stand in a recorded part, so only what can be given back unchanged is taken out. */
  isRecorded?: boolean
  /** What an earlier version of the message has stored. The same bytes are not stored again. */
  earlier?: EarlierFile[] | undefined
}

export interface EarlierFile extends FileInfo {
  content: Buffer
}

export interface Attached<Content> {
  content: Content
  /** For the data of the message's event. */
  data: { tokens: number; files: string[] | undefined }
  /** To be committed after that event, as caused by it. */
  stored: FileDraft[]
}

/** A message as it is stored: its inline attachments are files, and those it names are checked. */
export function attach<Content extends MessageContent>(
  content: Content,
  options: AttachOptions,
): Attached<Content> {
  const { usable, field } = options
  const stored: FileDraft[] = []
  const given: MessageContent = content
  if (typeof given === 'string') {
    return { content, data: { tokens: estimateInputTokens(given), files: undefined }, stored }
  }

  const measured: Part[] = []
  const parts = given.map((part, index): Part => {
    measured[index] = part
    if (!isReference(part)) return storeInline(part, options, stored)
    const file = usable.get(part.fileId.toLowerCase())
    if (file) {
      if (isShortText(file))
        measured[index] = { type: 'file', mediaType: file.mediaType, data: file.bytes }
      // The file's own name stays with the file, and so goes when that is deleted.
      const { filename, ...unnamed } = part
      return { ...(filename === file.name ? unnamed : part), fileId: file.id }
    }
    if (field === undefined) return (measured[index] = { type: 'text', text: FILE_GONE })
    throw invalidField(`${field}.${index}.fileId`, "there is no such file, or it is another user's")
  })
  const files = fileIdsIn(parts)
  const tokens = estimateInputTokens(measured)
  return {
    content: parts as Content,
    data: { tokens, files: files.length > 0 ? files : undefined },
    stored,
  }
}

function storeInline(part: Part, options: AttachOptions, stored: FileDraft[]): Part {
  const { [sourceField(part)]: text, filename: name = null, ...rest } = part
  const isAttachment = (part.type === 'file' || part.type === 'image') && !('fileId' in part)
  if (!isAttachment || typeof text !== 'string') return part
  const source = readFileSource(text)
  if (!source || 'url' in source || (typeof name !== 'string' && name !== null)) return part
  const { bytes, header } = source
  const inline = header.replace(/(?<!;base64),$/i, ';base64,')
  if (options.isRecorded && text !== inline + toBase64(bytes)) return part

  const own = typeof part['mediaType'] === 'string' ? part['mediaType'] : ''
  const mediaType =
    part.type === 'image'
      ? source.mediaType || own || 'image/*'
      : own || source.mediaType || ANY_BYTES
  const same = options.earlier?.find(
    (file) => file.name === name && file.mediaType === mediaType && file.content.equals(bytes),
  )
  const file = same ?? fileDraft('inline', { name, mediaType }, bytes)
  if ('type' in file) stored.push(file)
  return { ...rest, type: part.type, fileId: file.id, inline }
}

/** Those of a message's files that came inline. */
export async function readEarlierFiles(
  log: Log,
  app: string,
  ids: string[] = [],
): Promise<EarlierFile[]> {
  const earlier: EarlierFile[] = []
  for (const file of (await findFiles(log, app, ids)).values()) {
    const content = file.origin === 'inline' && (await readBytes(log, file))
    if (content) earlier.push({ ...file, content })
  }
  return earlier
}
