import { type Beat, replyId, type Stop, type Voice, type Waiting } from '@runlore/runs'
import type { UIMessageChunk } from 'ai'
import { sourcePart } from './sources.ts'
import { createToolChunker } from './tool-chunks.ts'

/** The part of a reply that the client has already, and must not be sent again. */
export interface Held {
  steps: number
  /** A step that asks for tools has come whole. Any other may have been cut off. */
  lastIsWhole: boolean
  /** The state of each tool part, by its call's id. */
  calls: Map<string, string>
  /** Whether it ends with the calls of descendants, which come as a step of their own. */
  endsDelegated: boolean
}

export const NOTHING_HELD: Held = {
  steps: 0,
  lastIsWhole: true,
  calls: new Map(),
  endsDelegated: false,
}

export function startChunk(runId: string): UIMessageChunk {
  return { type: 'start', messageId: replyId(runId), messageMetadata: { runId } }
}

/** Transient, so it goes to `onData` and is no part of the reply. */
export function waitingChunk(data: Waiting): UIMessageChunk {
  return { type: 'data-waiting', data, transient: true }
}

/** Turns a run's beats, in order, into the AI SDK's UI message chunks. */
export function createChunker(held: Held): (beat: Beat) => UIMessageChunk[] {
  const firstStep = held.lastIsWhole ? held.steps + 1 : held.steps
  const tools = createToolChunker(held.calls, held.endsDelegated)
  let speaking: { voice: Voice; id: string } | undefined
  let inStep = false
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
      case 'waiting':
        return [waitingChunk(beat.waiting)]
      case 'step': {
        if (beat.step < firstStep) return []
        const ended = endStep()
        inStep = true
        tools.startStep()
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
      case 'arguments':
        return beat.step < firstStep ? [] : tools.ofArguments(beat)
      case 'retract':
        speaking = undefined
        tools.startStep()
        return inStep ? [{ type: 'reset-step' }] : []
      case 'call': {
        const { chunks, startsStep } = tools.ofCall(beat)
        if (!startsStep) return chunks
        const ended = endStep()
        inStep = true
        return [...ended, { type: 'start-step' }, ...chunks]
      }
      case 'event': {
        if (beat.event.type !== 'model.completed') return []
        const reason = beat.event.data.finishReason
        finishReason = reason === 'length' || reason === 'content-filter' ? reason : 'stop'
        return hush()
      }
      case 'sources':
        return [...hush(), ...beat.sources.map(sourcePart)]
      case 'end': {
        const { stop } = beat
        const taken = stop.reason === 'paused' && stop.approvals.length > 0 ? tools.taken() : []
        const running = stop.reason === 'paused' ? tools.delegating() : []
        return [...hush(), ...taken, ...running, ...endStep(), lastChunk(stop, finishReason)]
      }
    }
  }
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
