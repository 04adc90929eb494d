import { draft, type Outcome } from '@runlore/log'
import { backoffMs } from '@runlore/outbox'
import { childResults } from '../children.ts'
import { endingDrafts } from '../ending.ts'
import type { Progress } from '../progress.ts'
import type { Plan } from './claimed-run.ts'
import { modelStep } from './model-step.ts'
import { hasCallsInHand, nextAction } from './next-action.ts'
import { startCalls } from './start-calls.ts'
import type { StepContext } from './step.ts'
import { runTools } from './tool-step.ts'

/** Either work that this worker does while it holds the run, or the commit that lets the run go. */
export type Move = { work: () => Promise<unknown> } | { release: Plan & { outcome: Outcome } }

const HAND_BACK: Move = { release: { drafts: [], outcome: { status: 'pending' } } }

/**
 * What the run's next action means for its worker. Asking changes nothing, so it is also asked of
 * where the run will stand after a commit, and a release then shares that commit.
 */
export function interpret(step: StepContext, progress: Progress): Move {
  const { run } = step
  const action = nextAction(progress, step.agent)
  // Between steps nothing is in flight, so another worker can go on with nothing lost.
  const handsBack = run.delivery.draining.aborted && !hasCallsInHand(progress)
  const hold = (work: () => Promise<unknown>): Move => (handsBack ? HAND_BACK : { work })

  switch (action.kind) {
    case 'callModel':
      return hold(() => modelStep(step))
    case 'startTools':
      return hold(async () => step.record(await startCalls(step, action.calls)))
    case 'runTools':
      return hold(() => runTools(step, action.calls))
    case 'waitForModel': {
      const backoff = Math.min(backoffMs(action.failures, 400, 15_000), action.atMostMs)
      const delayMs = Math.ceil(Math.max(backoff, action.atLeastMs))
      const drafts = [draft('run.waiting', { waitingFor: 'model' }, null)]
      return { release: { drafts, outcome: { status: 'pending', delayMs } } }
    }
    case 'wait': {
      if (run.childrenHaveEnded) return hold(() => catchUp(step))
      const { waitingFor, until: wakeAt } = action
      const drafts = [draft('run.waiting', { waitingFor }, null)]
      const guard: Plan['guard'] = mayMissChildren(run.progress, progress)
        ? { liveChildren: true }
        : {}
      return { release: { drafts, outcome: { status: 'parked', wakeAt }, guard } }
    }
    // The other agent has limits and tools of its own, so the run is admitted anew.
    case 'handOver':
      return HAND_BACK
    case 'finish':
      return {
        release: { drafts: endingDrafts(progress, action.ending), outcome: { status: 'done' } },
      }
    case 'nothing':
      return { release: { drafts: [], outcome: { status: 'done' } } }
  }
}

/** Records the results of the children that have ended, if any, with whatever follows by now. */
export async function catchUp({ run, services, record }: StepContext): Promise<void> {
  const { delivery, progress } = run
  run.childrenHaveEnded = false
  const results = await delivery.read(() =>
    childResults(services.log, delivery.event.app, progress.calls, services.limits),
  )
  await record(results)
}

/** Children from before this commit may all have ended, and then none is left to wake the run. */
function mayMissChildren(before: Progress, after: Progress): boolean {
  const hadChildren = before.calls.some(({ state }) => state === 'withChild')
  const startsChild = after.childrenStarted > before.childrenStarted
  return hadChildren && after.children.length > 0 && !startsChild
}
