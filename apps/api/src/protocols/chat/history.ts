import type { Event } from '@runlore/contracts'
import { createCallFinder, replyId, type ShownCall, type Turn, wordsOf } from '@runlore/runs'
import { errorText, shownParts } from '../content.ts'
import type { UiMessage, UiPart } from './request.ts'
import { sourcePart } from './sources.ts'

/** With the ids and the parts that the stream gave them. A run's whole reply is one message. */
export function toUiMessages(turn: Turn): UiMessage[] {
  return [...saidMessages(turn), ...replyMessages(turn)]
}

export function saidMessages({ messages }: Turn): UiMessage[] {
  return messages.flatMap(({ id, role, content, author }) => {
    const parts = shownParts(content)
    if (role === 'tool' || parts.length === 0) return []
    return [{ id, role, parts, ...(author !== null && { metadata: { author } }) }]
  })
}

/** None, until the run has finished a step. */
export function replyMessages({ runId, events, sources }: Turn): UiMessage[] {
  const steps = events.filter((event) => event.type === 'model.completed')
  if (!runId || !steps.some((step) => step.content)) return []
  const calls = Map.groupBy(callsIn(runId, events), ({ call }) => call.step)
  const parts = steps.flatMap((step) => stepParts(step, calls.get(step.data.step) ?? []))
  return [
    {
      id: replyId(runId),
      role: 'assistant',
      metadata: { runId },
      parts: [...parts, ...sources.map(sourcePart)],
    },
  ]
}

interface CallStory {
  call: ShownCall
  events: Event[]
}

function callsIn(runId: string, events: Event[]): CallStory[] {
  const findCall = createCallFinder(runId)
  const stories = new Map<string, CallStory>()
  for (const event of events) {
    const call = findCall(event)
    if (!call) continue
    const key = `${call.step} ${call.id}`
    stories.set(key, { call, events: [...(stories.get(key)?.events ?? []), event] })
  }
  return Array.from(stories.values())
}

function stepParts(step: Event<'model.completed'>, calls: CallStory[]): UiPart[] {
  const words = (['reasoning', 'text'] as const)
    .map((type) => ({ type, text: wordsOf(step, type), state: 'done' }))
    .filter(({ text }) => text)
  const own = calls.filter(({ call }) => !call.isDelegated).map(toolPart)
  const delegated = calls.filter(({ call }) => call.isDelegated).map(toolPart)
  const start = { type: 'step-start' }
  return [start, ...words, ...own, ...(delegated.length > 0 ? [start, ...delegated] : [])]
}

function toolPart({ call: { id, tool, input }, events }: CallStory): UiPart {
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
