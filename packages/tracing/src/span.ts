import { hash } from 'node:crypto'
import type { Span } from '@runlore/contracts'

/** A span as the log tells it. Times are the database's, in milliseconds. */
export interface LogSpan {
  spanId: string
  parentSpanId: string | undefined
  name: string
  kind:
    | 'request'
    | 'agent'
    | 'wait'
    | 'model'
    | 'tool'
    | 'operation'
    | 'recall'
    | 'compaction'
    | 'work'
  start: number
  /** These two are undefined while it lasts. The process that commits `endedBy` exports it. */
  end?: number
  endedBy?: string
  /** A code, never a message. */
  error?: string | undefined
  attributes: Record<string, Span['attributes'][string] | undefined>
  /** Where in the log its text is. That is read only for an export that may have it. */
  input?: TextSource
  output?: TextSource & { finishReason?: string | undefined }
  text?: SpanText
}

/** A field of an event's content. */
interface TextSource {
  eventId: string
  field: string
}

/** User text. It is never stored. */
export interface SpanText {
  input?: unknown
  output?: unknown
  callId?: string
}

/** Whose the spans of a run or of a piece of memory work are. */
export interface Owner {
  app: string
  traceId: string
  traceparent: string | undefined
  /** The agent of the root run, or the handler of work that no run asked for. */
  traceName: string
  runId: string | null
  userAlias: string | null
  sessionStream: string | null
  /** The caller's own ids. Like user text, they are never stored. */
  userId: string | null
  sessionId: string | null
}

/**
 * The span of an event: `invoke_agent` for run.accepted and run.retried, `chat` for model.completed
 * and model.failed, `execute_tool` for tool.started. A `facet` names another span that it begins.
 */
export function spanIdOf(eventId: string, facet?: string): string {
  if (facet) return hash('sha256', `${eventId} ${facet}`).slice(0, 16)
  // The first half of a UUIDv7 is the time, and the second is random.
  return eventId.slice(19, 23) + eventId.slice(24)
}

/** The root of a run's trace. */
export function requestSpanId(runId: string): string {
  return spanIdOf(runId, 'request')
}

/** What may be stored, and sent without the operator's leave. */
export function attributesOf(span: LogSpan, { app, runId }: Owner): Span['attributes'] {
  const attributes: Span['attributes'] = { 'runlore.app': app }
  if (runId) attributes['runlore.run.id'] = runId
  if (span.error) attributes['error.type'] = span.error
  for (const key in span.attributes) {
    const value = span.attributes[key]
    if (value !== undefined) attributes[key] = value
  }
  return attributes
}
