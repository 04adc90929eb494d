import type { Event } from '@runlore/contracts'
import type { Beat, ShownCall } from '@runlore/runs'
import type { UIMessageChunk } from 'ai'
import { errorText } from '../content.ts'

type BeatOf<Kind> = Extract<Beat, { kind: Kind }>

export interface ToolChunker {
  /** A model's step begins, or begins again. */
  startStep(): void
  ofArguments(beat: BeatOf<'arguments'>): UIMessageChunk[]
  /**
   * Descendants' calls get a step of their own. A client sends its answers by itself only when every
   * call of the last step is answered, and the call that has started the descendant is still running.
   */
  ofCall(beat: BeatOf<'call'>): { chunks: UIMessageChunk[]; startsStep: boolean }
  /**
   * A client that sends results by itself overlooks an open approval, which is `providerExecuted`.
   * Unless the step's results are so too, it sends them again for as long as the approval is open.
   */
  taken(): UIMessageChunk[]
  /** The calls whose child runs go on. So marked, they keep no client from sending its results. */
  delegating(): UIMessageChunk[]
}

/** `held` has the state of each tool part that the client has, by its call's id. */
export function createToolChunker(held: Map<string, string>, endsDelegated: boolean): ToolChunker {
  const shown = new Set(held.keys())
  const streaming = new Set<string>()
  let inDelegatedStep = endsDelegated
  let results: { step: number; chunk: UIMessageChunk }[] = []
  let lastStep = 0
  const withChild = new Map<string, ShownCall>()

  // `providerExecuted` keeps the client's onToolCall from a call that it must not answer now.
  function show({ id, tool, input }: ShownCall, providerExecuted: boolean): UIMessageChunk {
    shown.add(id)
    return { type: 'tool-input-available', toolCallId: id, toolName: tool, input, providerExecuted }
  }

  function chunksOf({ call, event, settled }: BeatOf<'call'>): UIMessageChunk[] {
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
      case 'tool.started': {
        // The client would add a second part for a call that it has in an earlier step.
        const isLeftBehind = inDelegatedStep && !call.isDelegated && !event.data.client
        if (state === 'input-available' || (isLeftBehind && shown.has(toolCallId))) return []
        return [show(call, settled && !!event.data.client)]
      }
      case 'tool.completed':
        return [
          ...(shown.has(toolCallId) ? [] : [show(call, true)]),
          resultChunk(event, toolCallId),
        ]
    }
  }

  return {
    startStep() {
      inDelegatedStep = false
      streaming.clear()
      results = []
    },
    ofArguments({ toolCallId, tool: toolName, text: inputTextDelta }) {
      const delta: UIMessageChunk = { type: 'tool-input-delta', toolCallId, inputTextDelta }
      if (streaming.has(toolCallId)) return [delta]
      streaming.add(toolCallId)
      return [{ type: 'tool-input-start', toolCallId, toolName }, delta]
    },
    ofCall(beat) {
      const { call, event } = beat
      lastStep = call.step
      if (event.type === 'tool.started' && event.data.childRunId) withChild.set(call.id, call)
      else withChild.delete(call.id)
      if (event.type === 'tool.completed' && event.content) {
        results.push({ step: call.step, chunk: resultChunk(event, call.id) })
      }
      const startsStep = call.isDelegated && !inDelegatedStep && !shown.has(call.id)
      inDelegatedStep ||= startsStep
      return { chunks: chunksOf(beat), startsStep }
    },
    delegating: () =>
      inDelegatedStep ? [] : Array.from(withChild.values(), (call) => show(call, true)),
    taken: () =>
      results.flatMap(({ step, chunk }) =>
        step === lastStep &&
        (chunk.type === 'tool-output-available' || chunk.type === 'tool-output-error')
          ? [{ ...chunk, providerExecuted: true }]
          : [],
      ),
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
