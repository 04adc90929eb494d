import {
  type AgentDefinition,
  findJson,
  hasEnded,
  type Json,
  type JsonObject,
  type WaitingFor,
} from '@runlore/contracts'
import { type Ending, failed } from '../ending.ts'
import type { Call, Progress } from '../progress.ts'

export type Action =
  | { kind: 'callModel' }
  | { kind: 'startTools'; calls: Call[] }
  | { kind: 'runTools'; calls: Call[] }
  | { kind: 'waitForModel'; failures: number; atLeastMs: number; atMostMs: number }
  | { kind: 'wait'; waitingFor: WaitingFor; until: string | undefined }
  | { kind: 'handOver' }
  | { kind: 'finish'; ending: Ending }
  | { kind: 'nothing' }

/** How often the model may correct an answer that does not match the outputSchema. */
const MAX_CORRECTIONS = 2
const MAX_ROUTINGS = 5
/** How often the prompt is shrunk for a model that finds it too long. */
export const MAX_OVERFLOWS = 4
/** How often in a row a reply may be of no use. Each is paid for, so this is no outage to ride out. */
const MAX_BAD_REPLIES = 3

/** What a run does next. Resuming after a crash or a wait is this same question, asked again. */
export function nextAction(progress: Progress, agent: AgentDefinition): Action {
  const { calls } = progress
  if (hasEnded(progress.status)) return { kind: 'nothing' }

  if (progress.routings > MAX_ROUTINGS) {
    return finish(
      failed(
        'no_route',
        `The run was routed ${progress.routings} times. The routes may form a circle.`,
      ),
    )
  }
  if (!progress.started) return { kind: 'handOver' }

  const fatal = calls.find((call) => call.fatal !== undefined)
  const ready = calls.filter(({ state }) => state === 'requested' || state === 'approved')
  if (ready.length > 0 && !fatal) return { kind: 'startTools', calls: ready }
  const ours = calls.filter(({ state }) => state === 'started' || state === 'interrupted')
  if (ours.length > 0) return { kind: 'runTools', calls: ours }
  if (fatal) return finish(failed('tool_failed', `The tool "${fatal.tool}" failed: ${fatal.fatal}`))
  if (calls.some(({ state }) => state !== 'done')) return waitForOthers(progress)

  // An input that has joined the run gets its reply, whatever would have ended the run before it.
  const ending = progress.unread.length > 0 ? undefined : endingOf(progress, agent)
  return ending ? finish(ending) : (afterFailure(progress, agent) ?? { kind: 'callModel' })
}

/** How the run ends, if its last reply is to be the last. */
function endingOf(progress: Progress, agent: AgentDefinition): Ending | undefined {
  const { reply, calls } = progress
  if (reply?.content && calls.length === 0 && !reply.data.rejected) {
    const text = reply.content.answer ?? joinText(reply.content.parts)
    return { status: 'succeeded', output: agent.outputSchema ? (findJson(text) as Json) : text }
  }
  if (progress.rejections > MAX_CORRECTIONS) {
    const cause = reply?.data.finishReason === 'length' ? ` It ${reachedLimit(agent)}` : ''
    const message = `The answer does not match the outputSchema: ${reply?.content?.problem}`
    return failed('invalid_output', cause ? `${message}.${cause}` : message)
  }
  if (progress.cutOffs >= MAX_BAD_REPLIES) {
    const message = `${progress.cutOffs} times in a row, a tool call ${reachedLimit(agent)}`
    return failed('model_failed', message)
  }
  if (progress.steps - progress.answeredAt < agent.maxSteps) return undefined
  const message = `Agent "${agent.name}" gave no answer within maxSteps (${agent.maxSteps}).`
  return failed('max_steps', message)
}

function reachedLimit({ maxOutputTokens }: AgentDefinition): string {
  const limit = maxOutputTokens ?? "not set, so the provider's or a budget's default"
  return `was cut off at maxOutputTokens (${limit}). Raise that, then retry.`
}

/** Calls that this worker has announced. If it left now, their outcome would be unknown. */
export function hasCallsInHand({ calls }: Progress): boolean {
  return calls.some(({ state }) => state === 'started')
}

/** It says that it waits for what a person can do something about, if there is any such thing. */
function waitForOthers({ calls, approvals }: Progress): Action {
  const withClient = calls.filter(({ state }) => state === 'withClient')
  const deadlines = [...approvals.map(({ data }) => data), ...withClient].flatMap(
    ({ expiresAt }) => expiresAt ?? [],
  )
  const waitingFor =
    approvals.length > 0 ? 'approval' : withClient.length > 0 ? 'client' : 'children'
  return { kind: 'wait', waitingFor, until: deadlines.sort()[0] }
}

function afterFailure(progress: Progress, agent: AgentDefinition): Action | undefined {
  const [first] = progress.failures
  const last = progress.failures.at(-1)
  if (!first || !last || progress.waited) return undefined
  const sentUpTo = last.data.prompt?.upTo ?? last.seq
  if (!last.data.retryable && progress.unread.some(({ seq }) => seq > sentUpTo)) return undefined
  const { code, retryable, retryAfterMs = 0, contextTooLong, historyRefused, badReply } = last.data
  const giveUp = finish(failed(code, last.content?.message ?? ''))
  // The next prompt is another one, so there is nothing to wait for.
  const overflows = last.data.prompt ? progress.overflows : countOf(progress, 'contextTooLong')
  if (historyRefused || (contextTooLong && overflows <= MAX_OVERFLOWS)) return undefined
  if (badReply) return countOf(progress, 'badReply') < MAX_BAD_REPLIES ? undefined : giveUp

  const triedMs = Date.parse(last.at) - Date.parse(first.at) - progress.inLineMs
  const leftMs = agent.retryForSeconds * 1000 - triedMs
  if (!retryable || leftMs <= retryAfterMs) return giveUp
  const failures = progress.failures.length
  return { kind: 'waitForModel', failures, atLeastMs: retryAfterMs, atMostMs: leftMs }
}

function countOf({ failures }: Progress, kind: 'badReply' | 'contextTooLong'): number {
  return failures.filter(({ data }) => data[kind]).length
}

function finish(ending: Ending): Action {
  return { kind: 'finish', ending }
}

export function joinText(parts: JsonObject[]): string {
  return parts.map((part) => (part['type'] === 'text' ? (part['text'] as string) : '')).join('')
}
