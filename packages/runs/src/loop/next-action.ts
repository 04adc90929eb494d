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

/** What a run does next. Resuming after a crash or a wait is this same question, asked again. */
export function nextAction(progress: Progress, agent: AgentDefinition): Action {
  const { reply, calls } = progress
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

  const ready = calls.filter(({ state }) => state === 'requested' || state === 'approved')
  if (ready.length > 0) return { kind: 'startTools', calls: ready }
  const ours = calls.filter(({ state }) => state === 'started' || state === 'interrupted')
  if (ours.length > 0) return { kind: 'runTools', calls: ours }
  if (calls.some(({ state }) => state !== 'done')) return waitForOthers(progress)

  if (reply?.content && calls.length === 0 && !reply.data.rejected) {
    const text = reply.content.answer ?? joinText(reply.content.parts)
    const output = agent.outputSchema ? (findJson(text) as Json) : text
    return finish({ status: 'succeeded', output })
  }
  if (progress.rejections > MAX_CORRECTIONS) {
    const problem = reply?.content?.problem
    return finish(
      failed('invalid_output', `The answer does not match the outputSchema: ${problem}`),
    )
  }
  if (progress.steps >= agent.maxSteps) {
    const message = `Agent "${agent.name}" gave no answer within maxSteps (${agent.maxSteps}).`
    return finish(failed('max_steps', message))
  }
  return afterFailure(progress, agent) ?? { kind: 'callModel' }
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
  const { code, retryable, retryAfterMs = 0, contextTooLong } = last.data
  if (contextTooLong && progress.overflows <= MAX_OVERFLOWS) return undefined

  const leftMs = agent.retryForSeconds * 1000 - (Date.parse(last.at) - Date.parse(first.at))
  if (!retryable || leftMs <= retryAfterMs) return finish(failed(code, last.content?.message ?? ''))
  const failures = progress.failures.length
  return { kind: 'waitForModel', failures, atLeastMs: retryAfterMs, atMostMs: leftMs }
}

function finish(ending: Ending): Action {
  return { kind: 'finish', ending }
}

export function joinText(parts: JsonObject[]): string {
  return parts.map((part) => (part['type'] === 'text' ? (part['text'] as string) : '')).join('')
}
