import type { Event } from '@runlore/contracts'
import { callsOf, replyId, type Turn, type Voice, wordsOf } from '@runlore/runs'
import { asText, type ShownPart, shownParts } from '../content.ts'
import type { AgUiMessage } from './request.ts'

/** Each attempt has its own, so that words that were taken back are never appended to. */
export function stepMessageId(
  runId: string,
  { step, attempt }: { step: number; attempt: number },
  voice: Voice,
): string {
  return replyId(runId, step, attempt, voice)
}

/** With the ids that the stream gave them. */
export function toMessages({ message, events }: Turn): AgUiMessage[] {
  const { id, role, content, runId } = message
  const parts = shownParts(content)
  const hasFiles = role === 'user' && parts.some(({ type }) => type === 'file')
  const text = parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
  const own = { id, role, content: hasFiles ? parts.map(toContentPart) : text }
  const replies = runId ? events.flatMap((event) => replyMessages(runId, event)) : []
  return role === 'tool' || own.content.length === 0 ? replies : [own, ...replies]
}

export function replyMessages(runId: string, event: Event): AgUiMessage[] {
  if (event.type === 'tool.completed' && event.content) {
    const { toolCallId, output } = event.content
    return [{ id: event.id, role: 'tool', toolCallId, content: asText(output) }]
  }
  if (event.type !== 'model.completed') return []

  const [reasoning, text] = [wordsOf(event, 'reasoning'), wordsOf(event, 'text')]
  const toolCalls = callsOf(event).map(({ id, tool, input }) => ({
    id,
    type: 'function',
    function: { name: tool, arguments: JSON.stringify(input) },
  }))
  const messages: AgUiMessage[] = []
  const idOf = (voice: Voice): string => stepMessageId(runId, event.data, voice)
  if (reasoning) messages.push({ id: idOf('reasoning'), role: 'reasoning', content: reasoning })
  if (text || toolCalls.length > 0) {
    const said = { ...(text && { content: text }), ...(toolCalls.length > 0 && { toolCalls }) }
    messages.push({ id: idOf('text'), role: 'assistant', ...said })
  }
  return messages
}

function toContentPart(part: ShownPart): { type: string; [field: string]: unknown } {
  if (part.type === 'text') return part
  const type = /^(image|audio|video)\//.exec(part.mediaType)?.[1] ?? 'document'
  const base64 = /^data:[^,]*;base64,/.exec(part.url)?.[0]
  const source = base64
    ? { type: 'data', value: part.url.slice(base64.length) }
    : { type: 'url', value: part.url }
  return { type, source: { ...source, mimeType: part.mediaType } }
}
