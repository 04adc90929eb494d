// promptOf leaves a reference where a file goes. Once the files have been read, they take its place.
import type { FileInfo } from '@runlore/contracts'
import {
  FILE_GONE,
  type FileReference,
  type FileUser,
  findUsableFiles,
  isReference,
  isShortText,
  type Part,
  readBytes,
  type StoredFile,
} from '@runlore/files'
import type { Log } from '@runlore/log'
import type { StoredMessage, StoredPart } from '@runlore/models'
import type { NeutralPrompt } from './prompt-of.ts'
import { READ_FILE } from './tools.ts'

/** By id, for as long as none of them is erased. Undefined for one that is gone. */
export type KnownFiles = Map<string, (StoredFile & { base64?: string | undefined }) | undefined>

/** A provider would refuse the whole prompt for a file of another kind, which may be for a tool. */
const SHOWN = /^(image\/(?!svg)|audio\/|video\/|application\/pdf\b)/i

export function canBeShown(file: FileInfo): boolean {
  return isShortText(file) || SHOWN.test(file.mediaType)
}

export function nameOnly(fileId: string): StoredPart {
  return { type: 'file', fileId, nameOnly: true } as unknown as StoredPart
}

export function withNamesOnly(messages: StoredMessage[]): StoredMessage[] {
  return mapReferences(messages, ({ fileId }) => nameOnly(fileId))
}

/** It reads only what `known` lacks, and so nothing for a prompt without files. */
export async function withFiles(
  log: Log,
  user: FileUser,
  prompt: NeutralPrompt,
  known: KnownFiles,
): Promise<NeutralPrompt> {
  const references = prompt.messages.flatMap(referencesIn)
  if (references.length === 0) return prompt
  const ids = references.map(({ fileId }) => fileId).filter((id) => !known.has(id))
  const found = await findUsableFiles(log, user, ids)
  for (const id of ids) known.set(id, found.get(id))
  for (const reference of references) {
    const file = known.get(reference.fileId)
    if (!file || !isSent(reference, file) || file.base64 !== undefined) continue
    const bytes = await readBytes(log, file)
    known.set(file.id, bytes && { ...file, base64: bytes.toString('base64') })
  }

  const namesAny = references.some((reference) => {
    const file = known.get(reference.fileId)
    return file && !isSent(reference, file)
  })
  const offersReader = namesAny && !prompt.tools.some(({ name }) => name === READ_FILE.name)
  return {
    ...prompt,
    messages: mapReferences(prompt.messages, (reference) => partOf(reference, known)),
    tools: offersReader ? [...prompt.tools, READ_FILE] : prompt.tools,
  }
}

function isSent(reference: FileReference, file: FileInfo): boolean {
  if (reference['nameOnly']) return false
  return reference.inline !== undefined || canBeShown(describedBy(reference, file))
}

/** A part may say otherwise than its file, but an inline one was the source of both. */
function describedBy({ inline, filename, mediaType }: FileReference, file: FileInfo): FileInfo {
  return {
    ...file,
    ...(typeof filename === 'string' && { name: filename }),
    ...(typeof mediaType === 'string' && inline === undefined && { mediaType }),
  }
}

function partOf(reference: FileReference, known: KnownFiles): StoredPart {
  const file = known.get(reference.fileId)
  if (!file) return { type: 'text', text: FILE_GONE }
  const { id: fileId, name, mediaType, bytes } = describedBy(reference, file)
  if (!isSent(reference, file)) {
    const what = `${name ? ` ${JSON.stringify(name)}` : ''} (${mediaType}, ${bytes} bytes)`
    const how = `read_file has it: ${JSON.stringify({ fileId })}`
    return { type: 'text', text: `[Attached file${what}, not shown here. ${how}]` }
  }
  const { providerOptions } = reference as Pick<StoredPart, 'providerOptions'>
  return {
    type: 'file',
    data: { type: 'data', data: file.base64 ?? '' },
    mediaType,
    ...(name !== null && { filename: name }),
    ...(providerOptions && { providerOptions }),
  }
}

function referencesIn({ role, content }: StoredMessage): FileReference[] {
  if (role === 'system') return []
  return content.flatMap((part) => itemsOf(part) ?? (part as Part)).filter(isReference)
}

/** A tool's result may show files too. */
function itemsOf(part: StoredPart): Part[] | undefined {
  const items = part.type === 'tool-result' && part.output.type === 'content' && part.output.value
  return Array.isArray(items) ? (items as Part[]).filter(Boolean) : undefined
}

function mapReferences(
  messages: StoredMessage[],
  change: (reference: FileReference) => StoredPart,
): StoredMessage[] {
  const changed = (part: Part): object => (isReference(part) ? change(part) : part)
  return messages.map((message) => {
    if (message.role === 'system' || referencesIn(message).length === 0) return message
    const content = message.content.map((part) => {
      const value = itemsOf(part)?.map(changed)
      return value ? { ...part, output: { type: 'content', value } } : changed(part as Part)
    })
    return { ...message, content: content as StoredPart[] }
  })
}
