import { isJsonObject, type JsonObject, type ReadableMessage, textOf } from '@runlore/contracts'

export interface StoredMessage {
  role: ReadableMessage['role']
  at: string
  type: string
  content: JsonObject | null
  /** By id, the files that it names. */
  files?: Record<string, Attachment> | null
}

type Attachment = NonNullable<ReadableMessage['attachments']>[number]

/** The AI SDK's parts, and those of providers' own formats, which a caller may have recorded. */
const ATTACHMENT = /^(input_)?(image|file|audio|video|document)(_url)?$/

/** Its words and the names of its attachments, and nothing else. Undefined if it has neither. */
export function readableMessage({
  role,
  at,
  type,
  content,
  files,
}: StoredMessage): ReadableMessage | undefined {
  const said = content?.['input'] ?? content?.['parts'] ?? content?.['content']
  const parts = Array.isArray(said) ? said.filter(isJsonObject) : []
  // A model's parts are pieces of one text. If some of them are drafts, it has an answer beside them.
  const text =
    type === 'model.completed'
      ? (firstText(content?.['answer']) ?? parts.map((part) => textOf([part])).join(''))
      : textOf(said)
  const attachments = parts
    .filter((part) => ATTACHMENT.test(typeOf(part)))
    .map((part) => files?.[firstText(part['fileId']) ?? ''] ?? attachmentOf(part))
  if (text === '' && attachments.length === 0) return undefined
  return {
    role,
    author: firstText(content?.['author']),
    at,
    text,
    attachments: attachments.length > 0 ? attachments : undefined,
  }
}

function attachmentOf(part: JsonObject): Attachment {
  // OpenAI's parts keep their fields one level down, under the name of their type.
  const nested = part[typeOf(part)]
  const { filename, name, title, mediaType, url, image, data } = {
    ...part,
    ...(isJsonObject(nested) && nested),
  }
  return {
    name: firstText(filename, name, title, nameInUrl(firstText(url, image, data))) ?? null,
    mediaType: firstText(mediaType) ?? null,
  }
}

/** Only the end of its path: the rest may be a signature, or a place inside the app. */
function nameInUrl(url = ''): string | undefined {
  return /^https?:/i.test(url) ? URL.parse(url)?.pathname.split('/').at(-1) : undefined
}

function typeOf(part: JsonObject): string {
  return firstText(part['type']) ?? ''
}

function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === 'string' && value !== '')
}
