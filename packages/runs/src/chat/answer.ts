import { type ClientToolResult, type Limits, Problem } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { SessionAddress } from '@runlore/sessions'
import { giveToolResult } from '../answers.ts'
import { answerApproval } from '../approvals.ts'
import type { Progress } from '../progress.ts'

export interface Answers {
  /** `dismissed`: the user closed the question. That denies it, if it was theirs to answer. */
  approvals: { id: string; approved: boolean; reason?: string | undefined; dismissed?: boolean }[]
  results: ClientToolResult[]
}

/** A client resends old answers too. These are the ones that the run still waits for. */
export function awaitedAnswers(progress: Progress, { approvals, results }: Answers): Answers {
  return {
    approvals: approvals.filter(({ id, dismissed }) =>
      progress.approvals.some((open) => open.id === id && (!dismissed || open.data.by === 'user')),
    ),
    results: results.filter(({ toolCallId }) =>
      progress.calls.some(({ id, state }) => id === toolCallId && state === 'withClient'),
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
  runId: string,
  { approvals, results }: Answers,
): Promise<void> {
  for (const result of results) {
    const options = { limits }
    await giveToolResult(log, { app, id: runId }, result, options).catch(unlessTooLate)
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
