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

  const billing = { spend, reservation, billedAgent: agent.name }
  if (!outcome.ok && outcome.failure.code === 'in_line') {
    const failure = { ...outcome.failure, code: 'model_failed' as const }
    const tried = outcome.failedAttempts.length > 0
    await waitInLine(run, tried ? [failureDraft(failure, { step, attempt, ...billing })] : [])
  } else {
    const ms = Math.round(performance.now() - started)
    const drafts = await toDrafts(outcome, { step, attempt }, ms)
    Object.assign(drafts[0].data, billing)
    await record(drafts)
  }
  services.meter.settle(payer.app, metered)
}

export function failureDraft(
  { message, refused: _, ...failure }: ModelFailure,
  more: Place & Partial<Draft<'model.failed'>['data']>,
): Draft {
  return draft('model.failed', { ...failure, ...more }, { message })
}

/** The model's gate wakes it. */
function waitInLine(run: ClaimedRun, before: Draft[]): Promise<void> {
  return run.commit(() => ({
    drafts: [...before, draft('run.waiting', { waitingFor: 'model', inLine: true }, null)],
    outcome: { status: 'parked' },
  }))
}

/** It asks again less and less often, holds no slot meanwhile, and says only once that it waits. */
function waitForBudget(run: ClaimedRun): Promise<void> {
  const since = run.resumption && run.events.findLast(({ type }) => type === 'run.waiting')
  const waitedMs = since ? Math.max(0, Date.now() - Date.parse(since.at)) : 0
  run.resumption = undefined
  return run.commit(() => ({
    drafts: since ? [] : [draft('run.waiting', { waitingFor: 'budget' }, null)],
    outcome: { status: 'pending', delayMs: backoffMs(1, 300 + waitedMs, 4000), progress: true },
  }))
}
