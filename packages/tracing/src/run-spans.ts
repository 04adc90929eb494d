import type { EventContent, EventData, EventType } from '@runlore/contracts'
import { modelAttributes } from './model-attributes.ts'
import { type LogSpan, requestSpanId, spanIdOf } from './span.ts'

/** As much of an event as spans need. `at` is in milliseconds. */
export type RunEvent<T extends EventType = EventType> = {
  [K in T]: { id: string; type: K; at: number; data: EventData<K>; content: EventContent<K> | null }
}[T]

interface Walk {
  accepted: RunEvent<'run.accepted'>
  spans: LogSpan[]
  /** Of a root run. It is exported when the run first ends, so that it can have the output. */
  request: LogSpan | undefined
  /** A run has one for its acceptance, and one more for each retry. */
  agent: LogSpan
  wait: LogSpan | undefined
  /** By step and index. */
  calls: Map<string, LogSpan>
  previousAt: number
}

/**
 * The spans of one run, from its events. A span depends only on the events up to the one that ends
 * it, so any process, at any later time, makes the same one.
 */
export function runSpans(events: RunEvent[]): LogSpan[] {
  const [accepted, ...rest] = events
  if (accepted?.type !== 'run.accepted') return []
  const request = accepted.data.ancestors ? undefined : requestSpan(accepted)
  const agent = agentSpan(accepted, accepted)
  const walk: Walk = {
    accepted,
    spans: request ? [request, agent] : [agent],
    request,
    agent,
    wait: undefined,
    calls: new Map(),
    previousAt: accepted.at,
  }
  waitFor(walk, accepted, 'outbox')
  for (const event of rest) {
    if (event.type === 'score.recorded') continue
    apply(walk, event)
    walk.previousAt = event.at
  }
  return walk.spans
}

function requestSpan({ id, at, data, content }: RunEvent<'run.accepted'>): LogSpan {
  return {
    spanId: requestSpanId(id),
    parentSpanId: data.traceparent?.slice(36, 52),
    name: `accept_run ${data.agent}`,
    kind: 'request',
    start: at,
    end: at,
    attributes: { 'runlore.priority': data.priority, 'runlore.run_at': data.runAt },
    input: content?.input,
  }
}

function agentSpan({ id, data, content }: RunEvent<'run.accepted'>, from: RunEvent): LogSpan {
  return {
    spanId: spanIdOf(from.id),
    parentSpanId: data.parentCallId ? spanIdOf(data.parentCallId) : requestSpanId(id),
    name: `invoke_agent ${data.agent}`,
    kind: 'agent',
    start: from.at,
    attributes: { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': data.agent },
    input: content?.input,
  }
}

function apply(walk: Walk, event: RunEvent): void {
  switch (event.type) {
    case 'run.started':
    case 'run.resumed':
      // It was not waiting, so the worker that had it has died or is shutting down.
      walk.wait ??= add(walk, waitSpan(spanIdOf(event.id, 'takeover'), walk.previousAt, 'takeover'))
      walk.wait.attributes['runlore.worker.id'] = event.data.worker
      return endWait(walk, event)
    case 'run.waiting':
      return waitFor(walk, event, event.data.waitingFor)
    case 'run.woken':
      return waitFor(walk, event, 'outbox')
    case 'run.retried':
      walk.agent = agentSpan(walk.accepted, event)
      walk.spans.push(walk.agent)
      return waitFor(walk, event, 'outbox')
    case 'run.routed':
      walk.agent.attributes['runlore.routed_to'] = event.data.agent
      addChat(walk, event, { 'runlore.intent': event.data.intent })
      return waitFor(walk, event, 'outbox')
    case 'run.succeeded':
    case 'run.failed':
    case 'run.cancelled':
      return endRun(walk, event)
    case 'model.completed':
    case 'model.failed':
      return addStep(walk, event)
    case 'tool.started':
      return void startCall(walk, event)
    case 'tool.completed': {
      // A call that was denied, or never made, has no tool.started.
      const call = walk.calls.get(keyOf(event)) ?? startCall(walk, event)
      Object.assign(call, { error: event.data.errorCode, output: event.content?.output })
      return end(call, event)
    }
    case 'memory.recalled': {
      const attributes = { 'runlore.memory.items': event.data.items.length }
      const span = { spanId: spanIdOf(event.id), start: walk.previousAt, attributes }
      return end(add(walk, { ...span, name: 'memory.recall', kind: 'recall' }), event)
    }
  }
}

type Child = Omit<LogSpan, 'parentSpanId'>

function add(walk: Walk, child: Child): LogSpan {
  const span = { ...child, parentSpanId: walk.agent.spanId }
  walk.spans.push(span)
  return span
}

function end(span: LogSpan, { id, at }: RunEvent): void {
  span.end = at
  span.endedBy = id
}

function waitSpan(spanId: string, start: number, what: string): Child {
  const attributes = { 'runlore.waiting_for': what }
  return { spanId, name: `wait ${what}`, kind: 'wait', start, attributes }
}

function waitFor(walk: Walk, event: RunEvent, what: string): void {
  endWait(walk, event)
  walk.wait = add(walk, waitSpan(spanIdOf(event.id, 'wait'), event.at, what))
}

function endWait(walk: Walk, event: RunEvent): void {
  if (walk.wait) end(walk.wait, event)
  walk.wait = undefined
}

function endRun(
  walk: Walk,
  event: RunEvent<'run.succeeded' | 'run.failed' | 'run.cancelled'>,
): void {
  const { agent, request } = walk
  endWait(walk, event)
  // A run whose input was erased no longer knows its calls, and ends without their results.
  for (const call of walk.calls.values()) if (!call.endedBy) end(call, event)
  end(agent, event)
  agent.attributes['runlore.run.status'] = event.type.slice('run.'.length)
  if (event.type === 'run.succeeded') agent.output = event.content?.output
  else if (event.type === 'run.failed') agent.error = event.data.code
  else agent.attributes['runlore.cancel_reason'] = event.data.reason
  if (request && !request.endedBy)
    Object.assign(request, { endedBy: event.id, output: agent.output })
}

function addStep(walk: Walk, event: RunEvent<'model.completed' | 'model.failed'>): void {
  const { step, attempt } = event.data
  const span = addChat(walk, event, { 'runlore.step': step, 'runlore.attempt': attempt })
  if (event.type === 'model.failed') {
    span.error = event.data.code
    return
  }
  span.start = Math.max(event.at - event.data.ms, walk.previousAt)
  span.attributes['gen_ai.response.finish_reasons'] = [event.data.finishReason]
  span.error = event.data.rejected ? 'output_rejected' : undefined
  span.output = event.content?.parts
}

function addChat(
  walk: Walk,
  event: RunEvent<'model.completed' | 'model.failed' | 'run.routed'>,
  more: LogSpan['attributes'],
): LogSpan {
  const attributes = Object.assign(modelAttributes(event.data), more)
  const model = attributes['gen_ai.request.model']
  const span = add(walk, {
    spanId: spanIdOf(event.id),
    name: model ? `chat ${String(model)}` : 'chat',
    kind: 'model',
    start: walk.previousAt,
    attributes,
  })
  end(span, event)
  return span
}

type CallEvent = RunEvent<'tool.started' | 'tool.completed'>

function keyOf({ data }: CallEvent): string {
  return `${data.step} ${data.index}`
}

function startCall(walk: Walk, event: CallEvent): LogSpan {
  // A name that only the model has written may be anything, so the event's data does not have it.
  const { tool, step } = event.data
  const span = add(walk, {
    spanId: spanIdOf(event.id),
    name: tool ? `execute_tool ${tool}` : 'execute_tool',
    kind: 'tool',
    start: event.at,
    attributes: {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': tool,
      'runlore.step': step,
    },
    input: event.type === 'tool.started' ? event.content?.input : undefined,
  })
  walk.calls.set(keyOf(event), span)
  return span
}
