import type { EventType } from '@runlore/contracts'
import { endOperation, startOperation } from './operation-spans.ts'
import { type LogSpan, requestSpanId, spanIdOf } from './span.ts'
import { addChat, addCompaction, addStep, endCall, startCall } from './step-spans.ts'
import { add, type Child, end, type RunEvent, type Walk } from './walk.ts'

/** They come from outside at any moment, and say nothing of what the run was doing then. */
const ASIDES = new Set<EventType>(['score.recorded', 'run.steered', 'signal.received'])

export function mayEndSpans(type: EventType): boolean {
  return type !== 'run.accepted' && !ASIDES.has(type)
}

/**
 * Takes a walk through the next events of its run, or begins one if they are the run's first. A
 * span depends only on the events up to the one that ends it, so any process, at any later time,
 * makes the same one.
 */
export function walkOn(from: Walk | undefined, events: RunEvent[]): Walk | undefined {
  let walk = from
  for (const event of events) {
    if (event.type === 'run.accepted') walk = startWalk(event)
    if (!walk || !mayEndSpans(event.type)) continue
    apply(walk, event)
    walk.previousAt = event.at
  }
  return walk
}

function startWalk(accepted: RunEvent<'run.accepted'>): Walk {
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
  return walk
}

function requestSpan({ id, at, data }: RunEvent<'run.accepted'>): LogSpan {
  return {
    spanId: requestSpanId(id),
    parentSpanId: data.traceparent?.slice(36, 52),
    name: `accept_run ${data.agent}`,
    kind: 'request',
    start: at,
    end: at,
    attributes: { 'runlore.priority': data.priority, 'runlore.run_at': data.runAt },
    input: { eventId: id, field: 'input' },
  }
}

function agentSpan({ id, data }: RunEvent<'run.accepted'>, from: RunEvent): LogSpan {
  return {
    spanId: spanIdOf(from.id),
    parentSpanId: data.parentCallId ? spanIdOf(data.parentCallId) : requestSpanId(id),
    name: `invoke_agent ${data.agent}`,
    kind: 'agent',
    start: from.at,
    attributes: { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': data.agent },
    input: { eventId: id, field: 'input' },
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
    case 'tool.completed':
      return endCall(walk, event)
    case 'operation.started':
      return startOperation(walk, event)
    case 'operation.completed':
    case 'operation.failed':
      return endOperation(walk, event)
    case 'context.compacted':
      return addCompaction(walk, event)
    case 'memory.recalled':
    case 'knowledge.recalled': {
      const name = event.type === 'memory.recalled' ? 'memory.recall' : 'knowledge.recall'
      const attributes = { 'runlore.memory.items': event.data.items.length }
      const span = { spanId: spanIdOf(event.id), start: walk.previousAt, attributes }
      return end(add(walk, { ...span, name, kind: 'recall' }), event)
    }
  }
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
  const { agent, request, finishReason } = walk
  endWait(walk, event)
  // A run whose input was erased no longer knows its calls, and ends without their results.
  for (const call of walk.calls.values()) end(call, event)
  walk.calls.clear()
  end(agent, event)
  agent.attributes['runlore.run.status'] = event.type.slice('run.'.length)
  if (event.type === 'run.succeeded')
    agent.output = { eventId: event.id, field: 'output', finishReason }
  else if (event.type === 'run.failed') agent.error = event.data.code
  else agent.attributes['runlore.cancel_reason'] = event.data.reason
  if (request && !request.endedBy)
    Object.assign(request, { endedBy: event.id, output: agent.output })
}
