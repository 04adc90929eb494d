import { type Draft, draft } from '@runlore/log'
import { backoffMs } from '@runlore/outbox'
import { toolError } from '@runlore/tools'
import type { PinnedAgent } from '../agents.ts'
import { endingDrafts, resolutionDrafts, resultDraft } from '../ending.ts'
import type { Progress } from '../progress.ts'
import type { ClaimedRun, Plan } from './claimed-run.ts'
import { loopDrafts } from './loops.ts'
import { hasCallsInHand, nextAction } from './next-action.ts'

/** Adds to a step's results whatever follows from them without calling out: one commit a step. */
export function withConsequences(run: ClaimedRun, agent: PinnedAgent, results: Draft[]): Plan {
  const plan = planAfter(run, agent, results)
  if (!results.some(({ type }) => type === 'run.accepted')) return plan
  // An erasure names the descendants that exist, so none may be started after it.
  return { ...plan, guard: { ...plan.guard, sources: [run.id] } }
}

function planAfter(run: ClaimedRun, agent: PinnedAgent, results: Draft[]): Plan {
  const drafts = [...results, ...loopDrafts(run.events, results)]
  const unexpired = run.preview(drafts)
  const expired = expiryDrafts(unexpired, run.now())
  drafts.push(...expired)
  const progress = expired.length > 0 ? run.preview(drafts) : unexpired

  const action = nextAction(progress, agent)
  // An intent is no progress: the call that it announces may be what kills the worker.
  const progressed = results.some(({ type }) => type !== 'tool.started')
    ? { progress: true as const }
    : {}

  switch (action.kind) {
    case 'finish':
      return {
        drafts: [...drafts, ...endingDrafts(progress, action.ending)],
        outcome: { status: 'done' },
      }
    case 'waitForModel': {
      const backoff = Math.min(backoffMs(action.failures, 400, 15_000), action.atMostMs)
      const delayMs = Math.ceil(Math.max(backoff, action.atLeastMs))
      drafts.push(draft('run.waiting', { waitingFor: 'model' }, null))
      return { drafts, outcome: { status: 'pending', delayMs, ...progressed } }
    }
    case 'wait': {
      if (run.childrenHaveEnded) break
      const { waitingFor, until } = action
      const hasOlderChildren =
        run.progress.calls.some(({ state }) => state === 'withChild') &&
        progress.children.length > 0
      const startsChild = drafts.some(({ type }) => type === 'run.accepted')
      drafts.push(draft('run.waiting', { waitingFor }, null))
      return {
        drafts,
        outcome: { status: 'parked', wakeAt: until, ...progressed },
        guard: hasOlderChildren && !startsChild ? { liveChildren: true } : {},
      }
    }
    // The other agent has limits and tools of its own, so the run is admitted anew.
    case 'handOver':
      return { drafts, outcome: { status: 'pending', ...progressed } }
  }
  // Between steps nothing is in flight, so another worker can go on with nothing lost.
  const handsBack = !hasCallsInHand(progress) && run.delivery.draining.aborted
  return { drafts, outcome: { status: handsBack ? 'pending' : 'running', ...progressed } }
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
