import type { EventData, EventType } from '@runlore/contracts'
import type { LogSpan } from './span.ts'

/** As much of an event as spans need: no content. `at` is in milliseconds. */
export type RunEvent<T extends EventType = EventType> = {
  [K in T]: { id: string; type: K; at: number; data: Omit<EventData<K>, 'prompt' | 'sources'> }
}[T]

/** All that the events of a run so far mean for the spans of its later ones. */
export interface Walk {
  accepted: RunEvent<'run.accepted'>
  /** In the order in which they began. A span that has ended is not changed, and may be removed. */
  spans: LogSpan[]
  /** Of a root run. It is exported when the run first ends, so that it can have the output. */
  request: LogSpan | undefined
  /** A run has one for its acceptance, and one more for each retry. */
  agent: LogSpan
  wait: LogSpan | undefined
  /** Those that have no result yet, by step and index, or for an operation by its event's id. */
  calls: Map<string, LogSpan>
  previousAt: number
  /** Of the model's last reply. */
  finishReason?: string
}

export type Child = Omit<LogSpan, 'parentSpanId'>

export function add(walk: Walk, child: Child): LogSpan {
  const span = { ...child, parentSpanId: walk.agent.spanId }
  walk.spans.push(span)
  return span
}

export function end(span: LogSpan, { id, at }: RunEvent): void {
  span.end = at
  span.endedBy = id
}
