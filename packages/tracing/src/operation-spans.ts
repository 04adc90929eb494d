import { type LogSpan, spanIdOf } from './span.ts'
import { add, end, type RunEvent, type Walk } from './walk.ts'

type Outcome = RunEvent<'operation.completed' | 'operation.failed'>

/** An operation's name may be a user's text, so it is the span's input and not its name. */
function addOperation(
  walk: Walk,
  event: RunEvent<'operation.started'> | Outcome,
  start: number,
): LogSpan {
  return add(walk, {
    spanId: spanIdOf(event.id),
    name: `workflow.${event.data.kind}`,
    kind: 'operation',
    start,
    attributes: { 'runlore.event.id': event.id },
    input: { eventId: event.id, field: 'name' },
  })
}

export function startOperation(walk: Walk, event: RunEvent<'operation.started'>): void {
  const span = addOperation(walk, event, event.at)
  span.attributes['runlore.children'] = event.data.children
  walk.calls.set(event.id, span)
}

export function endOperation(walk: Walk, event: Outcome): void {
  const { start = '', ms = 0, attempt } = event.data
  const span =
    walk.calls.get(start) ?? addOperation(walk, event, Math.max(event.at - ms, walk.agent.start))
  walk.calls.delete(start)
  span.attributes['runlore.attempt'] = attempt
  if (event.type === 'operation.failed') span.error = event.data.code
  else if (event.data.failed) span.error = 'child_failed'
  else span.output = { eventId: event.id, field: 'output' }
  end(span, event)
}
