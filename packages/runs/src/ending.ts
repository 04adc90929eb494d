import {
  cutText,
  type Event,
  type EventContent,
  type EventData,
  type Json,
} from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import { toolError, type ToolResult } from '@runlore/tools'
import type { Call, Progress } from './progress.ts'

export const RUN_HANDLER = 'run.execute'

export type Ending =
  | { status: 'succeeded'; output: Json }
  | { status: 'failed'; code: string; message: string; stack?: string; handled?: number }
  | { status: 'cancelled'; reason: EventData<'run.cancelled'>['reason'] }

export function failed(code: string, message: string): Ending {
  return { status: 'failed', code, message: cutText(message, 4000) }
}

/** `known` says that the tool's name is the config's, and not just what the model wrote. */
export function resultDraft(
  call: Call,
  { errorCode, failRun, ...result }: ToolResult,
  { known = false, ms }: { known?: boolean; ms?: number } = {},
): Draft<'tool.completed'> {
  const { step, index, id: toolCallId, tool } = call
  const data = { step, index, tool: known ? tool : undefined, ms, errorCode, failRun }
  return draft('tool.completed', data, { toolCallId, tool, ...result })
}

type Resolution = EventData<'approval.resolved'>['status']

/** Closes an approval. A refusal is also the call's result, which the model is then told. */
export function resolutionDrafts(
  progress: Progress,
  { id: approvalId, data: { step, index } }: Event<'approval.requested'>,
  status: Resolution,
  answer: EventContent<'approval.resolved'> = {},
): Draft[] {
  const resolved = draft('approval.resolved', { step, index, approvalId, status }, answer)
  const call = progress.calls[index]
  if (!call || status === 'approved' || status === 'cancelled') return [resolved]
  const message =
    status === 'expired'
      ? 'The call was not made: its approval expired.'
      : `The call was not made: it was denied.${answer.reason ? ` Reason: ${answer.reason}` : ''}`
  return [resolved, resultDraft(call, toolError(`approval_${status}`, message), { known: true })]
}

/**
 * The last commit of a run, however it ends. Every open tool call gets a result, or providers would
 * refuse the session's history from then on. The event that ends the run comes last.
 */
export function endingDrafts(progress: Progress, ending: Ending): Draft[] {
  const { accepted, started, approvals, children } = progress
  const ids = children.map(({ id }) => id)
  const hasChildren = children.length + progress.openCalls > 0
  const abandoned = hasChildren ? [draft('run.children_abandoned', { children: ids }, null)] : []
  const remembers =
    started?.data.memory && accepted.userId !== null && ending.status !== 'cancelled'
  const messageIds = [accepted, ...progress.steering].map(({ id }) => id)
  const extraction = remembers
    ? [draft('memory.extraction_requested', { messageIds, agent: progress.agent }, null)]
    : []
  if (ending.status === 'succeeded') {
    const succeeded = draft('run.succeeded', {}, { output: ending.output })
    return [...(remembers ? extraction : abandoned), succeeded]
  }

  const why = ending.status === 'failed' ? `failed (${ending.code})` : 'was cancelled'
  const results = progress.calls.flatMap((call) => {
    if (call.state === 'done') return []
    const result = ['requested', 'held', 'approved'].includes(call.state)
      ? toolError('not_run', `The run ${why} before this call was made.`)
      : toolError('outcome_unknown', `The run ${why} during this call. It may have had its effect.`)
    return resultDraft(call, result, { known: call.known })
  })
  return [
    ...approvals.flatMap((approval) => resolutionDrafts(progress, approval, 'cancelled')),
    ...abandoned,
    ...results,
    ...extraction,
    ending.status === 'failed'
      ? draft(
          'run.failed',
          { code: ending.code, handled: ending.handled },
          { message: ending.message, stack: ending.stack },
        )
      : draft('run.cancelled', { reason: ending.reason }, null),
  ]
}

/** The drafts become the run's, but for those of another stream, and a child's acceptance. */
export function ofRun(runId: string, drafts: Draft[]): Draft[] {
  return drafts.map((each) => (each.scope ? each : { causeId: runId, runId, ...each }))
}
