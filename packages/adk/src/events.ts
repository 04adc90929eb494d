// An ADK event is one message: its words for memory, and the whole event as its payload.
import { createEvent, type Event, getFunctionResponses } from '@google/adk'
import type { JsonObject, Message, NewMessage } from '@runlore/client'
import { toState } from './state.ts'

/** The event is JSON text, which Runlore does not repair. */
const PAYLOAD = 'adkJs'
/** How ADK tells an event from any other object. JSON drops it. */
const SIGNATURE = Symbol.for('google.adk.event')

export function toWords(event: Event): NewMessage {
  const parts = event.content?.parts ?? []
  const text = parts.flatMap((part) => (part.text && !part.thought ? part.text : [])).join('\n')
  const role = event.author === 'user' ? 'user' : 'assistant'
  return {
    id: event.id || undefined,
    role: !text && getFunctionResponses(event).length > 0 ? 'tool' : role,
    content: text || null,
    author: event.author?.slice(0, 256) || null,
    createdAt: new Date(event.timestamp ?? Date.now()).toISOString(),
  }
}

export function toMessage(event: Event): NewMessage {
  return {
    ...toWords(event),
    payload: { [PAYLOAD]: JSON.stringify(event) },
    stateDelta: toState(event.actions?.stateDelta ?? {}),
  }
}

export function toEvent(message: Message): Event {
  const stored = (message.payload as JsonObject | null)?.[PAYLOAD]
  if (typeof stored === 'string') {
    return Object.assign(JSON.parse(stored) as Event, { [SIGNATURE]: true })
  }

  // A run's message, or one recorded by another program, is shown as its text.
  const { id, role, content } = message
  const text = Array.isArray(content)
    ? content.flatMap((part) => (part.type === 'text' ? String(part['text']) : [])).join('\n')
    : content
  return createEvent({
    id,
    invocationId: message.runId ?? '',
    author: role === 'user' ? role : (message.author ?? role),
    timestamp: Date.parse(message.createdAt),
    ...(text && { content: { role: role === 'user' ? role : 'model', parts: [{ text }] } }),
  })
}
