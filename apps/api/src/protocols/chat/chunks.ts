import type { Event } from '@runlore/contracts'
import { type Beat, type Call, callsOf, replyId, type Stop, type Voice } from '@runlore/runs'
import type { UIMessageChunk } from 'ai'
import { errorText } from '../content.ts'

/** The part of a reply that the client has already, and must not be sent again. */
export interface Held {
  steps: number
  /** A step that asks for tools has come whole. Any other may have been cut off. */
  lastIsWhole: boolean
  /** The state of each tool part, by its call's id. */
  calls: Map<string, string>
}

export const NOTHING_HELD: Held = { steps: 0, lastIsWhole: true, calls: new Map() }

export function startChunk(runId: string): UIMessageChunk {
  return { type: 'start', messageId: replyId(runId), messageMetadata: { runId } }
}

/** Turns a run's beats, in order, into the AI SDK's UI message chunks. */
export function createChunker(held: Held): (beat: Beat) => UIMessageChunk[] {
  const firstStep = held.lastIsWhole ? held.steps + 1 : held.steps
  const tools = createToolChunker(held.calls)
  let speaking: { voice: Voice; id: string } | undefined
  let inStep = false
  let results: Event<'tool.completed'>[] = []
  let finishReason: 'stop' | 'length' | 'content-filter' = 'stop'

  function hush(): UIMessageChunk[] {
    const was = speaking
    speaking = undefined
    return was ? [{ type: `${was.voice}-end`, id: was.id }] : []
  }

  function endStep(): UIMessageChunk[] {
    const was = inStep
    inStep = false
    return was ? [{ type: 'finish-step' }] : []
  }

  return (beat) => {
    switch (beat.kind) {
      case 'step': {
        if (beat.step < firstStep) return []
        const ended = endStep()
        inStep = true
        return [...ended, { type: beat.step <= held.steps ? 'reset-step' : 'start-step' }]
      }
      case 'words': {
        const { step, voice, text } = beat
        if (step < firstStep) return []
        const id = `${voice}-${step}`
        const opening: UIMessageChunk[] =
          speaking?.id === id ? [] : [...hush(), { type: `${voice}-start`, id }]
        speaking = { voice, id }
        return [...opening, { type: `${voice}-delta`, id, delta: text }]
      }
      case 'retract':
        speaking = undefined
        return inStep ? [{ type: 'reset-step' }] : []
      case 'event': {
        const { event } = beat
        if (event.type === 'tool.completed') results.push(event)
        if (event.type !== 'model.completed') return tools(event, beat.settled)
        results = []
        const reason = event.data.finishReason
        finishReason = reason === 'length' || reason === 'content-filter' ? reason : 'stop'
        return [...hush(), ...tools(event, false)]
      }
      case 'end': {
        const { stop } = beat
        const taken = stop.reason === 'paused' && stop.approvals.length > 0 ? results : []
        return [
          ...hush(),
          ...taken.flatMap(takenChunk),
          ...endStep(),
          lastChunk(stop, finishReason),
        ]
      }
    }
  }
}

/**
 * A client that sends results by itself overlooks an open approval, which is `providerExecuted`.
 * Unless the step's results are so too, it sends them again for as long as the approval is open.
 */
function takenChunk(event: Event<'tool.completed'>): UIMessageChunk[] {
  const chunk = event.content && resultChunk(event, event.content.toolCallId)
  const isSent = chunk?.type === 'tool-output-available' || chunk?.type === 'tool-output-error'
  return isSent ? [{ ...chunk, providerExecuted: true }] : []
}

/** A cancelled run is an error too, or a client that sends tool results by itself would loop. */
function lastChunk(stop: Stop, finishReason: 'stop' | 'length' | 'content-filter'): UIMessageChunk {
  switch (stop.reason) {
    case 'succeeded':
      return { type: 'finish', finishReason }
    case 'paused':
      return { type: 'finish', finishReason: 'tool-calls' }
    case 'cancelled':
      return { type: 'error', errorText: 'cancelled: The run was cancelled.' }
    case 'failed':
      return { type: 'error', errorText: `${stop.error.code}: ${stop.error.message}` }
  }
}

function createToolChunker(
  held: Held['calls'],
): (event: Event, settled: boolean) => UIMessageChunk[] {
  const shown = new Set(held.keys())
  let calls: Call[] = []

  // `providerExecuted` keeps the client's onToolCall from a call that it must not answer now.
  function show({ id, tool, input }: Call, providerExecuted: boolean): UIMessageChunk {
    shown.add(id)
    return { type: 'tool-input-available', toolCallId: id, toolName: tool, input, providerExecuted }
  }

  return (event, settled) => {
    if (event.type === 'model.completed') calls = callsOf(event)
    const call = 'index' in event.data ? calls[event.data.index] : undefined
    if (!call) return []
    const toolCallId = call.id
    const state = held.get(toolCallId)
    if (state?.startsWith('output-')) return []

    switch (event.type) {
      case 'approval.requested': {
        if (state) return []
        const { by, expiresAt } = event.data
        const request = { approvalId: event.id, toolCallId, approvalDescriptor: { by, expiresAt } }
        return [show(call, true), { type: 'tool-approval-request', ...request }]
      }
      case 'approval.resolved': {
        if (state === 'input-available') return []
        const { approvalId, status } = event.data
        const answer = { approved: status === 'approved', reason: event.content?.reason }
        return [{ type: 'tool-approval-response', approvalId, ...answer }]
      }
      case 'tool.started':
        return state === 'input-available' ? [] : [show(call, settled && !!event.data.client)]
      case 'tool.completed':
        return [
          ...(shown.has(toolCallId) ? [] : [show(call, true)]),
          resultChunk(event, toolCallId),
        ]
      default:
        return []
    }
  }
}

function resultChunk(event: Event<'tool.completed'>, toolCallId: string): UIMessageChunk {
  const { errorCode } = event.data
  if (errorCode === 'approval_denied') return { type: 'tool-output-denied', toolCallId }
  if (!event.content) return { type: 'tool-output-error', toolCallId, errorText: 'Erased.' }
  const { output } = event.content
  if (errorCode) return { type: 'tool-output-error', toolCallId, errorText: errorText(output) }
  return { type: 'tool-output-available', toolCallId, output }
}
