import { createHash } from 'node:crypto'
import {
  cutText,
  type Document,
  type DocumentRequest,
  invalidField,
  isJsonObject,
  MAX_TITLE_CHARS,
  Problem,
} from '@runlore/contracts'
import { formatOf, mediaTypeOfPath, readDocument, type Source } from '@runlore/documents'
import { findFiles, parseMediaType, readBytes, type StoredFile } from '@runlore/files'
import type { Log } from '@runlore/log'
import type { MemoryServices } from '../services.ts'
import { type DocumentRef, getDocument } from './read.ts'
import { findVersion, missingFile, storeVersion } from './store.ts'

/** The command gives a file's `bytes`, and so stores no file. */
export type DocumentInput = DocumentRequest & { bytes?: Uint8Array }

/** When this resolves, search finds the new version, and nothing of the old. */
export async function putDocument(
  services: MemoryServices,
  ref: DocumentRef,
  input: DocumentInput,
  signal: AbortSignal,
): Promise<{ document: Document; changed: boolean }> {
  const { log } = services
  const { text, fileId, url, metadata } = input
  const file = fileId === undefined ? undefined : await findUpload(log, ref.app, fileId)
  const mediaType = mediaTypeOf(ref, input, file)
  const digest = digestOf({ ...input, mediaType })

  const changed = (await findVersion(log.sql, ref))?.digest !== digest
  if (changed) {
    const body = file ? await readBytes(log, file) : (text ?? input.bytes)
    if (body === undefined) throw missingFile()
    const { title, passages } = await read({ mediaType, body }, input.title, signal)
    const content = { id: ref.id, mediaType, title, url, metadata, digest, text }
    await storeVersion(log, ref, { content, passages, fileId: file?.id })
  }
  return { document: await getDocument(services, ref, { withText: false }), changed }
}

async function read(
  source: Source,
  given: string | undefined,
  signal: AbortSignal,
): ReturnType<typeof readDocument> {
  const { title: own, passages } = await readDocument(source, signal)
  const title = given?.trim() || (own && cutText(own, MAX_TITLE_CHARS))
  if (passages.length > 0) return { title, passages }
  if (given?.trim()) return { title, passages: [{ text: given.trim() }] }
  throw new Problem('invalid_request', 'The document has no text.')
}

async function findUpload(log: Log, app: string, id: string): Promise<StoredFile> {
  const [file] = (await findFiles(log, app, [id])).values()
  if (!file) throw missingFile()
  // Any other is erased with its message or its run, which would not reach the document.
  if (file.origin !== 'upload') throw invalidField('fileId', 'must be of a file that was uploaded')
  return file
}

function mediaTypeOf(ref: DocumentRef, input: DocumentInput, file: StoredFile | undefined): string {
  // Uploads often come as application/octet-stream, and Markdown as text/plain.
  const isVague = /^(application\/octet-stream|text\/plain$)/.test(file?.mediaType ?? 'text/plain')
  const named = mediaTypeOfPath(file?.name ?? '') ?? mediaTypeOfPath(ref.id)
  const implied = input.text !== undefined && named === 'application/pdf' ? undefined : named
  const mediaType =
    input.mediaType ?? (isVague ? implied : undefined) ?? file?.mediaType ?? 'text/plain'

  const format = parseMediaType(mediaType) && formatOf(mediaType)
  if (!format) {
    const known = 'text/plain, text/markdown, text/html or application/pdf'
    throw invalidField('mediaType', `is "${mediaType}", and must be ${known}`)
  }
  if (format === 'pdf' && input.text !== undefined) {
    throw invalidField('text', 'cannot hold a PDF. Upload the file, and give its fileId')
  }
  return mediaType
}

function digestOf({ bytes, ...fields }: DocumentInput): string {
  const inOrder = (_: string, value: unknown): unknown =>
    isJsonObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value
  return createHash('sha256')
    .update(JSON.stringify(fields, inOrder))
    .update(bytes ?? '')
    .digest('base64url')
}
