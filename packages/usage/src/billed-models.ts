import { setTimeout as sleep } from 'node:timers/promises'
import { draft, type Log, newId } from '@runlore/log'
import type { EmbedOutcome, ModelOutcome, Models } from '@runlore/models'
import type { Meter, Metered } from './meter.ts'
import type { Payer } from './payer.ts'
import { usageData } from './reservations.ts'

const WAIT_MS = 250

/** Models for work that is no step of a run. Each call is budgeted, and records its own usage. */
export function billedModels(
  log: Log,
  meter: Meter,
  models: Models,
  who: Omit<Payer, 'purpose'> & { purpose?: 'judge' },
  onCost?: (usd: number | null) => void,
): Models {
  // A handler that is parked starts again from its beginning, and would pay for its first call twice.
  let hasCalled = false

  async function billed<Outcome extends ModelOutcome | EmbedOutcome>(
    payer: Payer,
    signal: AbortSignal | undefined,
    call: () => Promise<Metered<Outcome>>,
  ): Promise<Outcome> {
    let metered = await call()
    while (!metered.outcome.ok && metered.outcome.failure.code === 'budget_reserved') {
      await sleep(WAIT_MS * (0.5 + Math.random()), undefined, { signal })
      metered = await call()
    }
    const { spend, reservation } = metered
    if (spend.length === 0) return metered.outcome
    for (const { costUsd } of spend) onCost?.(costUsd === null ? null : Number(costUsd))

    // With the reservation's id, this and an estimate of the same call cannot both be written.
    const id = reservation ?? newId()
    const events = [draft('usage.recorded', usageData(payer, spend, reservation), null, { id })]
    // Like the forks that it judges, it is for no webhook or handler.
    const forkScope = payer.purpose === 'judge' ? '' : undefined
    const recorded = log
      .commit({ stream: { app: payer.app, ownRun: id, forkScope }, events }, payer.holder && signal)
      .then(() => meter.settle(payer.app, metered))
    // A search does not wait for a write.
    if (payer.holder || onCost) await recorded
    else recorded.catch((error: unknown) => log.logger.warn({ error }, 'usage was not recorded'))
    return metered.outcome
  }

  return {
    check: (model) => models.check(model),
    call(request) {
      const payer: Payer = { purpose: 'memory', ...who, canPark: !hasCalled }
      hasCalled = true
      return billed(payer, request.signal, () => meter.call(request, payer))
    },
    async embed(request) {
      const payer: Payer = { ...who, purpose: 'embedding' }
      const outcome = await billed(payer, request.signal, () => meter.embed(request, payer))
      // Vectors wait for a budget as they do for an outage, and catch up once it is raised.
      const waits = !outcome.ok && outcome.failure.code === 'budget_exceeded'
      return waits ? { ok: false, failure: { ...outcome.failure, retryable: true } } : outcome
    },
  }
}
