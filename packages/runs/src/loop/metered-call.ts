import { type Draft, draft } from '@runlore/log'
import type { ModelFailure, ModelOutcome, ModelRequest } from '@runlore/models'
import { backoffMs } from '@runlore/outbox'
import type { ClaimedRun } from './claimed-run.ts'
import { createDeltaWriter } from './deltas.ts'
import { payerOf } from './payer.ts'
import type { StepContext } from './step.ts'

export interface Place {
  step: number
  attempt: number
}

export interface MeteredCall {
  request: Omit<ModelRequest, 'owner' | 'signal' | 'onAttempt' | 'onDelta'>
  /** Whether live readers are sent the reply as it comes. */
  isShown: boolean
  /** The event that accounts for the call, then whatever is committed with it. */
  toDrafts: (outcome: ModelOutcome, place: Place, ms: number) => Promise<[Draft, ...Draft[]]>
}

/** Calls a model for the run, within its budgets, and commits the outcome with what it cost. */
export async function callAndRecord(
  context: StepContext,
  { request, isShown, toDrafts }: MeteredCall,
): Promise<void> {
  const { run, agent, services, signal, record } = context
  const step = run.progress.steps + 1
  // A lost claim may have tried every model, and readers must never see a number twice.
  let attempt = run.progress.attempt + run.progress.lostClaims * agent.model.length
  const deltas = createDeltaWriter(services.log, run, step)
  const started = performance.now()

  const payer = await payerOf(context)
  const call: ModelRequest = {
    ...request,
    owner: `Agent "${agent.name}"`,
    idleSeconds: agent.modelIdleSeconds,
    signal,
    onAttempt: () => deltas.begin(++attempt),
    onDelta: isShown ? deltas.add : undefined,
  }
  const metered = await services.meter.call(call, payer).finally(() => deltas.close())
  const { outcome, spend, reservation } = metered
  if (!outcome.ok && outcome.failure.code === 'budget_reserved') return waitForBudget(run)

  const drafts = await toDrafts(outcome, { step, attempt }, Math.round(performance.now() - started))
  Object.assign(drafts[0].data, { spend, reservation, billedAgent: agent.name })
  await record(drafts)
  services.meter.settle(payer.app, metered)
}

export function failureDraft(
  { message, refused: _, ...failure }: ModelFailure,
  more: Place & Partial<Draft<'model.failed'>['data']>,
): Draft {
  return draft('model.failed', { ...failure, ...more }, { message })
}

/** It asks again less and less often, and holds no slot meanwhile. */
function waitForBudget(run: ClaimedRun): Promise<void> {
  const waits = run.events.filter((event) => event.type === 'run.waiting').length
  return run.commit(() => ({
    drafts: [draft('run.waiting', { waitingFor: 'budget' }, null)],
    outcome: { status: 'pending', delayMs: backoffMs(waits + 1, 300, 4000), progress: true },
  }))
}
