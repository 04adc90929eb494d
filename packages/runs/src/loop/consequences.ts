import type { Draft, Outcome } from '@runlore/log'
import { toolError } from '@runlore/tools'
import { resolutionDrafts, resultDraft } from '../ending.ts'
import type { Progress } from '../progress.ts'
import type { Plan } from './claimed-run.ts'
import { interpret } from './interpret.ts'
import { loopDrafts } from './loops.ts'
import type { StepContext } from './step.ts'

const KEEP: Plan & { outcome: Outcome } = { drafts: [], outcome: { status: 'running' } }

/** Adds to a step's results whatever follows from them without calling out: one commit a step. */
export function withConsequences(step: StepContext, results: Draft[]): Plan {
  const { run } = step
  const drafts = [...results, ...loopDrafts(run.events, results)]
  const unexpired = run.preview(drafts)
  const expired = expiryDrafts(unexpired, run.now())
  drafts.push(...expired)
  const move = interpret(step, expired.length > 0 ? run.preview(drafts) : unexpired)
  const next = 'release' in move ? move.release : KEEP

  // `tool.started` does not reset the crash count. If it did, a tool that kills its worker would be
  // tried for ever. A row that is done keeps the count, for whoever looks at it later.
  const progressed =
    next.outcome.status !== 'done' && results.some(({ type }) => type !== 'tool.started')
  // An erasure names the descendants that exist, so none may be started after it.
  const startsChild = results.some(({ type }) => type === 'run.accepted')
  return {
    drafts: [...drafts, ...next.drafts],
    outcome: { ...next.outcome, ...(progressed && { progress: true }) },
    guard: { ...next.guard, ...(startsChild && { sources: [run.id] }) },
  }
}

function expiryDrafts(progress: Progress, now: number): Draft[] {
  const isOver = (expiresAt: string | undefined): boolean =>
    expiresAt !== undefined && Date.parse(expiresAt) <= now
  const timedOut = toolError(
    'tool_timeout',
    'The client gave no result in time. The call may still have had its effect.',
  )
  return [
    ...progress.approvals
      .filter(({ data }) => isOver(data.expiresAt))
      .flatMap((approval) => resolutionDrafts(progress, approval, 'expired')),
    ...progress.calls
      .filter(({ state, expiresAt }) => state === 'withClient' && isOver(expiresAt))
      .map((call) => resultDraft(call, timedOut, { known: call.known })),
  ]
}
