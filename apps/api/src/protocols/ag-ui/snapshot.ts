import { isDeepStrictEqual } from 'node:util'
import { findJson, isJsonObject } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import {
  callsOf,
  type Chat,
  type ChatOutcome,
  readAllTurns,
  readRunEvents,
  runOfReply,
} from '@runlore/runs'
import { stepMessageId, toMessages } from './messages.ts'
import type { AgUiMessage } from './request.ts'

/**
 * The messages that a client which comes back to a run has to start from: the thread's history if it
 * has none, and without a step that it may have only the beginning of.
 */
export async function snapshotFor(
  sent: AgUiMessage[],
  { did, runId }: ChatOutcome,
  chat: Chat,
  log: Log,
): Promise<AgUiMessage[] | undefined> {
  if (did === 'start' || did === 'answer') return undefined
  if (sent.length === 0) {
    return (await readAllTurns(log, chat)).flatMap((turn) =>
      toMessages(turn.runId === runId ? { ...turn, events: [] } : turn),
    )
  }
  if (!runId) return undefined
  const steps = (await readRunEvents(log, runId)).filter(
    (event) => event.type === 'model.completed',
  )
  const calls = new Map(
    steps.map((step) => [stepMessageId(runId, step.data, 'text'), callsOf(step)]),
  )
  const whole = sent.findLastIndex((message) => {
    const made = calls.get(message.id) ?? []
    return (
      made.length > 0 &&
      made.every(({ id, input }) => isDeepStrictEqual(inputIn(message, id), input))
    )
  })
  const kept = sent.filter(({ id }, index) => index <= whole || runOfReply(id) !== runId)
  return kept.length < sent.length ? kept : undefined
}

function inputIn({ toolCalls }: AgUiMessage, toolCallId: string): unknown {
  const call = toolCalls?.find(({ id }) => id === toolCallId)?.['function']
  const json = isJsonObject(call) ? call['arguments'] : undefined
  return typeof json === 'string' ? findJson(json) : undefined
}
