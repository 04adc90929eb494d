import { cutText, type EventData, type Json } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import { toolError, type ToolResult } from '@runlore/tools'
import type { Call, Progress } from './progress.ts'

export const RUN_HANDLER = 'run.execute'

export type Ending =
  | { status: 'succeeded'; output: Json }
  | { status: 'failed'; code: string; message: string }
  | { status: 'cancelled'; reason: EventData<'run.cancelled'>['reason'] }

export function failed(code: string, message: string): Ending {
  return { status: 'failed', code, message: cutText(message, 4000) }
}

/** `known` says that the tool's name is the config's, and not just what the model wrote. */
export function resultDraft(
  call: Call,
  { errorCode, ...result }: ToolResult,
  { known = false, ms }: { known?: boolean; ms?: number } = {},
): Draft<'tool.completed'> {
  const { step, index, id: toolCallId, tool } = call
  const data = { step, index, tool: known ? tool : undefined, ms, errorCode }
  return draft('tool.completed', data, { toolCallId, tool, ...result })
}

/**
 * The last commit of a run, however it ends. Every open tool call gets a result, or providers would
 * refuse the session's history from then on. The event that ends the run comes last.
 */
export function endingDrafts(progress: Progress, ending: Ending): Draft[] {
  const { accepted, started } = progress
  if (ending.status === 'succeeded') {
    const succeeded = draft('run.succeeded', {}, { output: ending.output })
    if (!started?.data.memory || accepted.userId === null) return [succeeded]
    const request = { messageIds: [accepted.id], agent: accepted.data.agent }
    return [draft('memory.extraction_requested', request, null), succeeded]
  }

  const why = ending.status === 'failed' ? `failed (${ending.code})` : 'was cancelled'
  const results = progress.calls.flatMap((call) => {
    if (call.state === 'done') return []
    const result =
      call.state === 'requested'
        ? toolError('not_run', `The run ${why} before this call was made.`)
        : toolError(
            'outcome_unknown',
            `The run ${why} during this call. It may have had its effect.`,
          )
    return resultDraft(call, result)
  })
  return [
    ...results,
    ending.status === 'failed'
      ? draft('run.failed', { code: ending.code }, { message: ending.message })
      : draft('run.cancelled', { reason: ending.reason }, null),
  ]
}

export function ofRun(runId: string, drafts: Draft[]): Draft[] {
  return drafts.map((each) => (each.scope ? each : { causeId: runId, ...each, runId }))
}
