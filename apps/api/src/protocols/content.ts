import { type Input, isJsonObject, type Json, type MessageContent } from '@runlore/contracts'
import { isReference, type Part } from '@runlore/files'

export type InputPart = Exclude<Input, string>[number]

/** A message's words and files, as both chat protocols show them. */
export type ShownPart =
  | { type: 'text'; text: string }
  | { type: 'file'; url: string; mediaType: string; filename?: string }

const FILE_URL = /^(?:https?:\/\/[^?#]*)?\/v1\/files\/([\da-f-]{36})\/content$/i

/** Both protocols carry a file as a URL, so a stored one goes by the address of its content. */
export function storedFileAt(url: string): InputPart | undefined {
  const fileId = FILE_URL.exec(url)?.[1]
  return fileId === undefined ? undefined : { type: 'file', fileId }
}

/** Plain text is stored as it would be by `POST /v1/runs`. An empty result has no length. */
export function toInput(parts: InputPart[]): Input {
  const kept = parts.filter((part) => part.type !== 'text' || part.text !== '')
  return kept.length === 1 && kept[0]?.type === 'text' ? kept[0].text : kept
}

/** A recorded message may hold any parts. Those that a chat cannot show are left out. */
export function shownParts(content: MessageContent | null): ShownPart[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }]
  return (content ?? []).flatMap((part): ShownPart[] => {
    const { type, text, filename } = part
    if (type === 'text' && typeof text === 'string') return [{ type, text }]
    const mediaType = typeof part['mediaType'] === 'string' ? part['mediaType'] : 'image/*'
    const url = urlOf(part, mediaType)
    if (url === undefined) return []
    return [{ type: 'file', url, mediaType, ...(typeof filename === 'string' && { filename }) }]
  })
}

function urlOf(part: Part, mediaType: string): string | undefined {
  // A file that has been deleted has no type.
  if (isReference(part)) return part['mediaType'] ? `/v1/files/${part.fileId}/content` : undefined
  const source = part.type === 'image' ? part['image'] : part.type === 'file' && part['data']
  if (typeof source !== 'string') return undefined
  return URL.canParse(source) ? source : `data:${mediaType};base64,${source}`
}

export function asText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** The message of a tool's error result. */
export function errorText(output: Json): string {
  const error = isJsonObject(output) ? output['error'] : undefined
  return asText((isJsonObject(error) ? error['message'] : undefined) ?? output)
}
