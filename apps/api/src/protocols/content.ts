import { type Input, isJsonObject, type Json, type MessageContent } from '@runlore/contracts'

export type InputPart = Exclude<Input, string>[number]

/** A message's words and files, as both chat protocols show them. */
export type ShownPart =
  | { type: 'text'; text: string }
  | { type: 'file'; url: string; mediaType: string; filename?: string }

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
    const source = type === 'image' ? part['image'] : type === 'file' && part['data']
    if (typeof source !== 'string') return []
    const mediaType = typeof part['mediaType'] === 'string' ? part['mediaType'] : 'image/*'
    const url = URL.canParse(source) ? source : `data:${mediaType};base64,${source}`
    return [{ type: 'file', url, mediaType, ...(typeof filename === 'string' && { filename }) }]
  })
}

export function asText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** The message of a tool's error result. */
export function errorText(output: Json): string {
  const error = isJsonObject(output) ? output['error'] : undefined
  return asText((isJsonObject(error) ? error['message'] : undefined) ?? output)
}
