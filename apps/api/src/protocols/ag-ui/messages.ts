import type { Event, Message } from '@runlore/contracts'
import {
  callsOf,
  createCallFinder,
  replyId,
  type ShownCall,
  type Turn,
  type Voice,
  wordsOf,
} from '@runlore/runs'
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
export function toMessages({ messages, runId, events }: Turn): AgUiMessage[] {
  const all = messages.flatMap(saidMessage)
  if (!runId) return all
  const findCall = createCallFinder(runId)
  for (const event of events) {
    const call = findCall(event)
    if (event.type === 'model.completed') all.push(...stepMessages(runId, event))
    else if (call) addCallEvent(all, call, event)
  }
  return all
}

function saidMessage({ id, role, content, author }: Message): AgUiMessage[] {
  const parts = shownParts(content)
  const hasFiles = role === 'user' && parts.some(({ type }) => type === 'file')
  const text = parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
  const named = author === null ? {} : { name: author }
  const said = { id, role, ...named, content: hasFiles ? parts.map(toContentPart) : text }
  return role === 'tool' || said.content.length === 0 ? [] : [said]
}

/** Adds a result, or a descendant's call, which joins the calls of the step that has started it. */
export function addCallEvent(messages: AgUiMessage[], call: ShownCall, event: Event): void {
  if (event.type === 'tool.completed' && event.content) {
    const content = asText(event.content.output)
    messages.push({ id: event.id, role: 'tool', toolCallId: call.id, content })
  }
  const place = messages.findLastIndex(({ toolCalls }) => toolCalls?.length)
  const step = messages[place]
  if (!call.isDelegated || !step?.toolCalls || step.toolCalls.some(({ id }) => id === call.id))
    return
  messages[place] = { ...step, toolCalls: [...step.toolCalls, toToolCall(call)] }
}

function toToolCall({ id, tool, input }: Pick<ShownCall, 'id' | 'tool' | 'input'>): ToolCall {
  return { id, type: 'function', function: { name: tool, arguments: JSON.stringify(input) } }
}

type ToolCall = NonNullable<AgUiMessage['toolCalls']>[number]

export function stepMessages(runId: string, event: Event<'model.completed'>): AgUiMessage[] {
  const [reasoning, text] = [wordsOf(event, 'reasoning'), wordsOf(event, 'text')]
  const toolCalls = callsOf(event).map(toToolCall)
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
