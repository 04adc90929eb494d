import type { Event } from '@runlore/contracts'
import {
  type Beat,
  callsOf,
  type OpenApproval,
  runOfReply,
  type ShownCall,
  type Stop,
  type Voice,
  type Waiting,
} from '@runlore/runs'
import { spanIdOf } from '@runlore/tracing'
import { z } from 'zod'
import { asText } from '../content.ts'
import { addCallEvent, stepMessageId, stepMessages } from './messages.ts'
import { type AgUiMessage, approvalPayloadSchema } from './request.ts'

export interface AgUiEvent {
  type: string
  [field: string]: unknown
}

export interface Scene {
  /** The ids of the client's request. One run of ours may span several of its runs. */
  ids: { threadId: string; runId: string }
  runId: string
  /** What the client has when the run's events begin. None of it is sent again. */
  messages: AgUiMessage[]
  /** The session's version at the state snapshot. */
  version: number
  /** Whether the client is told each step's model and tokens, which are not for an end user. */
  reportsSteps: boolean
}

export function waitingEvent(value: Waiting): AgUiEvent {
  return { type: 'CUSTOM', name: 'runlore.waiting', value }
}

/** Turns a run's beats, in order, into AG-UI events. */
export function createTranslator(scene: Scene): (beat: Beat) => AgUiEvent[] {
  const { runId } = scene
  const held = heldIn(scene)
  const shown = [...scene.messages]
  let speaking: { voice: Voice; messageId: string } | undefined
  let stepName: string | undefined
  let parentMessageId = ''
  const streaming = new Set<string>()

  function hush(): AgUiEvent[] {
    const was = speaking
    speaking = undefined
    return was ? closing(was.voice, was.messageId) : []
  }

  function endStep(): AgUiEvent[] {
    const was = stepName
    stepName = undefined
    return was ? [{ type: 'STEP_FINISHED', stepName: was }] : []
  }

  function endArguments(): AgUiEvent[] {
    const ended = Array.from(streaming, (toolCallId) => ({ type: 'TOOL_CALL_END', toolCallId }))
    streaming.clear()
    return ended
  }

  function ofEvent(event: Event): AgUiEvent[] {
    if (event.type === 'state.changed') return event.seq > scene.version ? stateDelta(event) : []
    if (event.type !== 'model.completed') return []
    parentMessageId = stepMessageId(runId, event.data, 'text')
    if (event.data.step <= held.steps) return []
    shown.push(...stepMessages(runId, event))
    const unstreamed = callsOf(event).filter(({ id }) => !streaming.has(id))
    return [
      ...hush(),
      ...endArguments(),
      ...unstreamed.flatMap((call) => wholeCall(call, parentMessageId)),
      ...(scene.reportsSteps ? [stepReport(runId, event)] : []),
      ...endStep(),
    ]
  }

  function ofCall({ call, event }: Extract<Beat, { kind: 'call' }>): AgUiEvent[] {
    const { id: toolCallId } = call
    if (held.results.has(toolCallId)) return []
    const isNew = call.isDelegated && !held.calls.has(toolCallId)
    held.calls.add(toolCallId)
    if (isNew || event.type === 'tool.completed') addCallEvent(shown, call, event)
    if (isNew) return wholeCall(call, parentMessageId)
    if (event.type !== 'tool.completed' || !event.content) return []
    const content = asText(event.content.output)
    return [{ type: 'TOOL_CALL_RESULT', messageId: event.id, toolCallId, role: 'tool', content }]
  }

  return (beat) => {
    switch (beat.kind) {
      case 'waiting':
        return [waitingEvent(beat.waiting)]
      case 'step':
        if (beat.step <= held.steps) return []
        stepName = `step ${beat.step}`
        return [{ type: 'STEP_STARTED', stepName }]
      case 'words': {
        const { step, voice, text: delta } = beat
        if (step <= held.steps) return []
        const messageId = stepMessageId(runId, beat, voice)
        const start =
          speaking?.messageId === messageId ? [] : [...hush(), ...opening(voice, messageId)]
        speaking = { voice, messageId }
        return [...start, { type: `${voice.toUpperCase()}_MESSAGE_CONTENT`, messageId, delta }]
      }
      case 'arguments': {
        const { step, toolCallId, tool, text: delta } = beat
        if (step <= held.steps) return []
        const piece = { type: 'TOOL_CALL_ARGS', toolCallId, delta }
        if (streaming.has(toolCallId)) return [piece]
        streaming.add(toolCallId)
        const start = callStart({ id: toolCallId, tool }, stepMessageId(runId, beat, 'text'))
        return [...(speaking?.voice === 'reasoning' ? hush() : []), start, piece]
      }
      // AG-UI cannot take words back, except by saying what all the messages are.
      case 'retract':
        return [...hush(), ...endArguments(), { type: 'MESSAGES_SNAPSHOT', messages: [...shown] }]
      case 'call':
        return ofCall(beat)
      case 'event':
        return ofEvent(beat.event)
      case 'sources': {
        const sources = beat.sources.map(({ space: _, ...source }) => source)
        return [
          {
            type: 'CUSTOM',
            name: 'runlore.sources',
            value: { messageId: parentMessageId, sources },
          },
        ]
      }
      case 'end':
        return [...hush(), ...endStep(), lastEvent(scene, beat.stop)]
    }
  }
}

/** The steps, the calls and the tool results of this run that the client has. */
function heldIn({ runId, messages }: Scene): {
  steps: number
  calls: Set<string>
  results: Set<unknown>
} {
  const isOwn = ({ id }: AgUiMessage): boolean => runOfReply(id) === runId
  const first = messages.findIndex(isOwn)
  const since = first < 0 ? [] : messages.slice(first)
  const last = since.findLast((message) => isOwn(message) && message.toolCalls?.length)
  return {
    steps: Number(last?.id.split(':')[2] ?? 0),
    calls: new Set(since.flatMap(({ toolCalls }) => toolCalls ?? []).map(({ id }) => id)),
    results: new Set(since.map(({ toolCallId }) => toolCallId)),
  }
}

function opening(voice: Voice, messageId: string): AgUiEvent[] {
  if (voice === 'text') return [{ type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' }]
  return [
    { type: 'REASONING_START', messageId },
    { type: 'REASONING_MESSAGE_START', messageId, role: 'reasoning' },
  ]
}

function closing(voice: Voice, messageId: string): AgUiEvent[] {
  const types = voice === 'text' ? ['TEXT_MESSAGE_END'] : ['REASONING_MESSAGE_END', 'REASONING_END']
  return types.map((type) => ({ type, messageId }))
}

function callStart(
  { id, tool }: Pick<ShownCall, 'id' | 'tool'>,
  parentMessageId: string,
): AgUiEvent {
  return { type: 'TOOL_CALL_START', toolCallId: id, toolCallName: tool, parentMessageId }
}

function wholeCall(call: Pick<ShownCall, 'id' | 'tool' | 'input'>, parentId: string): AgUiEvent[] {
  return [
    callStart(call, parentId),
    { type: 'TOOL_CALL_ARGS', toolCallId: call.id, delta: JSON.stringify(call.input) },
    { type: 'TOOL_CALL_END', toolCallId: call.id },
  ]
}

function stepReport(runId: string, { id, data }: Event<'model.completed'>): AgUiEvent {
  const { step, model, ms, usage } = data
  const value = { runId, step, model, ms, ...usage, spanId: spanIdOf(id) }
  return { type: 'CUSTOM', name: 'runlore.step', value }
}

/** `add` also replaces, so a patch applies whether or not the client has the key. */
function stateDelta({ content }: Event<'state.changed'>): AgUiEvent[] {
  const delta = Object.entries(content?.delta ?? {}).map(([key, value]) => ({
    op: 'add',
    path: `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`,
    value,
  }))
  return delta.length > 0 ? [{ type: 'STATE_DELTA', delta }] : []
}

function lastEvent({ ids }: Scene, stop: Stop): AgUiEvent {
  const finished = (outcome: object): AgUiEvent => ({ type: 'RUN_FINISHED', ...ids, outcome })
  switch (stop.reason) {
    case 'failed':
      return { type: 'RUN_ERROR', ...stop.error }
    case 'cancelled':
      return finished({ type: 'cancelled' })
    case 'succeeded':
      return finished({ type: 'success' })
    case 'paused':
      return stop.approvals.length > 0
        ? finished({ type: 'interrupt', interrupts: stop.approvals.map(toInterrupt) })
        : finished({ type: 'success', pendingToolCallIds: stop.toolCallIds })
  }
}

function toInterrupt({ event: { id, data }, toolCallId }: OpenApproval): object {
  const { tool, by, expiresAt } = data
  return {
    id,
    reason: 'tool_call',
    message: by === 'user' ? `Allow ${tool}?` : `An operator must allow ${tool}.`,
    toolCallId,
    responseSchema: z.toJSONSchema(approvalPayloadSchema),
    expiresAt,
    metadata: { by },
  }
}
