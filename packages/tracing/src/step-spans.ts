import { modelAttributes } from './model-attributes.ts'
import { type LogSpan, spanIdOf } from './span.ts'
import { add, end, type RunEvent, type Walk } from './walk.ts'

export function addStep(walk: Walk, event: RunEvent<'model.completed' | 'model.failed'>): void {
  const { step, attempt } = event.data
  const span = addChat(walk, event, { 'runlore.step': step, 'runlore.attempt': attempt })
  if (event.type === 'model.failed') {
    span.error = event.data.code
    span.attributes['runlore.compaction'] = event.data.compaction
    return
  }
  const { ms, finishReason, rejected } = event.data
  span.start = Math.max(event.at - ms, walk.previousAt)
  span.attributes['gen_ai.response.finish_reasons'] = [finishReason]
  span.error = rejected ? 'output_rejected' : undefined
  span.output = { eventId: event.id, field: 'parts', finishReason }
  walk.finishReason = finishReason
}

export function addChat(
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

export function addCompaction(walk: Walk, event: RunEvent<'context.compacted'>): void {
  const { id, at, data } = event
  const span = add(walk, {
    spanId: spanIdOf(id),
    name: 'context.compact',
    kind: data.model ? 'model' : 'compaction',
    start: Math.max(at - (data.ms ?? Infinity), walk.previousAt),
    attributes: {
      ...(data.model && modelAttributes(data)),
      'runlore.step': data.step,
      'runlore.compaction.stubbed_through': data.stubbedThrough,
      'runlore.compaction.summarized_through': data.summarizedThrough,
      'runlore.compaction.tokens_before': data.tokensBefore,
      'runlore.compaction.tokens_after': data.tokensAfter,
    },
    ...(data.model && { output: { eventId: id, field: 'summary' } }),
  })
  end(span, event)
}

type CallEvent = RunEvent<'tool.started' | 'tool.completed'>

function keyOf({ data }: CallEvent): string {
  return `${data.step} ${data.index}`
}

export function startCall(walk: Walk, event: CallEvent): LogSpan {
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
    ...(event.type === 'tool.started' && { input: { eventId: event.id, field: 'input' } }),
  })
  walk.calls.set(keyOf(event), span)
  return span
}

export function endCall(walk: Walk, event: RunEvent<'tool.completed'>): void {
  // A call that was denied, or never made, has no tool.started.
  const span = walk.calls.get(keyOf(event)) ?? startCall(walk, event)
  walk.calls.delete(keyOf(event))
  span.error = event.data.errorCode
  span.output = { eventId: event.id, field: 'output' }
  end(span, event)
}
