import { type ClientToolResult, type Limits, Problem } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { SessionAddress } from '@runlore/sessions'
import { giveToolResult } from '../answers.ts'
import { answerApproval } from '../approvals.ts'
import { type Progress, progressOf } from '../progress.ts'
import { readRunEvents } from '../read.ts'
import { delegatedId } from './calls.ts'

export interface Answers {
  /** `dismissed`: the user closed the question. That denies it, if it was theirs to answer. */
  approvals: { id: string; approved: boolean; reason?: string | undefined; dismissed?: boolean }[]
  results: ClientToolResult[]
}

/** Those that a run's tree still waits for, with the run that each result is for. */
export interface AwaitedAnswers {
  approvals: Answers['approvals']
  results: { runId: string; result: ClientToolResult }[]
}

/** A run, and those of its descendants that it has no result from. */
export async function readOpenTree(log: Log, runId: string): Promise<Progress[]> {
  const progress = progressOf(await readRunEvents(log, runId))
  const below = await Promise.all(progress.children.map(({ id }) => readOpenTree(log, id)))
  return [progress, ...below.flat()]
}

/** A client resends old answers too. */
export function awaitedAnswers(tree: Progress[], { approvals, results }: Answers): AwaitedAnswers {
  const asked = tree.flatMap((progress) => progress.approvals)
  const given = new Map(results.map((result) => [result.toolCallId, result]))
  return {
    approvals: approvals.filter(({ id, dismissed }) =>
      asked.some((open) => open.id === id && (!dismissed || open.data.by === 'user')),
    ),
    results: tree.flatMap(({ accepted: { id: runId, data }, calls }) =>
      calls.flatMap(({ id, state }) => {
        const result =
          state === 'withClient' && given.get(data.ancestors ? delegatedId(runId, id) : id)
        return result ? [{ runId, result: { ...result, toolCallId: id } }] : []
      }),
    ),
  }
}

export function waitsForUser({ approvals, calls }: Progress): boolean {
  return (
    approvals.some(({ data }) => data.by === 'user') ||
    calls.some(({ state }) => state === 'withClient')
  )
}

export async function giveAnswers(
  { log, limits }: { log: Log; limits: Limits },
  { app, userId }: SessionAddress,
  { approvals, results }: AwaitedAnswers,
): Promise<void> {
  for (const { runId, result } of results) {
    await giveToolResult(log, { app, id: runId }, result, { limits }).catch(unlessTooLate)
  }
  for (const { id, approved, reason } of approvals) {
    const answerer = { app, endUser: userId }
    await answerApproval(log, id, { approved, reason }, answerer).catch(unlessTooLate)
  }
}

/** Someone else has answered, or the time is up. The run's stream tells the client which. */
function unlessTooLate(error: unknown): void {
  if (!(error instanceof Problem && error.code === 'conflict')) throw error
}
