import type { Event } from '@runlore/contracts'
import { type Call, callsOf, replyId, type Turn, wordsOf } from '@runlore/runs'
import { errorText, shownParts } from '../content.ts'
import type { UiMessage, UiPart } from './request.ts'

/** With the ids and the parts that the stream gave them. A run's whole reply is one message. */
export function toUiMessages({ message, events }: Turn): UiMessage[] {
  const { id, role, content, runId } = message
  const own = shownParts(content)
  const first = role === 'tool' || own.length === 0 ? [] : [{ id, role, parts: own }]
  const steps = events.filter((event) => event.type === 'model.completed')
  if (!runId || !steps.some((step) => step.content)) return first
  const parts = steps.flatMap((step) => stepParts(step, events))
  return [...first, { id: replyId(runId), role: 'assistant', metadata: { runId }, parts }]
}

function stepParts(step: Event<'model.completed'>, events: Event[]): UiPart[] {
  const words = (['reasoning', 'text'] as const)
    .map((type) => ({ type, text: wordsOf(step, type), state: 'done' }))
    .filter(({ text }) => text)
  const tools = callsOf(step).flatMap((call) => {
    const own = events.filter(
      ({ data }) => 'index' in data && data.step === call.step && data.index === call.index,
    )
    return own.length > 0 ? [toolPart(call, own)] : []
  })
  return [{ type: 'step-start' }, ...words, ...tools]
}

function toolPart({ id, tool, input }: Call, events: Event[]): UiPart {
  const part: UiPart = { type: `tool-${tool}`, toolCallId: id, input }
  for (const event of events) {
    if (event.type === 'approval.requested') {
      const { by, expiresAt } = event.data
      part.state = 'approval-requested'
      part.approval = { id: event.id, descriptor: { by, expiresAt } }
    } else if (event.type === 'approval.resolved') {
      const { approvalId, status } = event.data
      const answer = { approved: status === 'approved', reason: event.content?.reason }
      part.state = 'approval-responded'
      part.approval = { ...part.approval, id: approvalId, ...answer }
    } else if (event.type === 'tool.started') {
      part.state = 'input-available'
    } else if (event.type === 'tool.completed') {
      Object.assign(part, resultOf(event))
    }
  }
  // The AI SDK's validation allows no approval on a running call, nor a refusal on a failed one.
  const refused = part.approval?.approved === false && part.state === 'output-error'
  if (refused || part.state === 'input-available') delete part.approval
  return part
}

function resultOf({ data, content }: Event<'tool.completed'>): Partial<UiPart> {
  if (data.errorCode === 'approval_denied') return { state: 'output-denied' }
  if (!content) return { state: 'output-error', errorText: 'Erased.' }
  if (data.errorCode) return { state: 'output-error', errorText: errorText(content.output) }
  return { state: 'output-available', output: content.output }
}
