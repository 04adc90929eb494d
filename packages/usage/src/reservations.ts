import { type EventData, type Spend, toStorableJson } from '@runlore/contracts'
import { batched, type Log, perLog } from '@runlore/log'
import type { Payer } from './payer.ts'
import { sumOfCosts } from './prices.ts'

export type Verdict =
  | { status: 'reserved' }
  | { status: 'wait' | 'exceeded' | 'unpriced'; budget: string }

interface ReservationRequest {
  id: string
  payer: Payer
  holder: Payer['holder']
  budgets: string[]
  usd: string | null
  tokens: number
  estimate: EventData<'usage.recorded'>
}

/** One statement at a time for each app, since they would only queue for its lock. */
const queues = perLog(({ sql }) => {
  const byApp = new Map<string, (request: ReservationRequest | undefined) => Promise<Verdict>>()
  return (app: string) => {
    const queue =
      byApp.get(app) ??
      batched(async (all: (ReservationRequest | undefined)[]) => {
        const requests = toStorableJson(all.filter(Boolean))
        const [{ verdicts }] = await sql<[{ verdicts: Verdict[] }]>`
          select runlore.reserve(${app}, ${requests}::text::jsonb) as verdicts`
        return all.map(
          (request): Verdict => (request && verdicts.shift()) ?? { status: 'reserved' },
        )
      })
    byApp.set(app, queue)
    return queue
  }
})

export function usageData(
  payer: Payer,
  spend: Spend[],
  reservation?: string,
): EventData<'usage.recorded'> {
  const { purpose, owner, run, agents } = payer
  return { purpose, owner, run, billedAgent: agents[0], spend, reservation }
}

/** `most` is the most that each model of a call can use. */
export function reserve(
  log: Log,
  id: string,
  { metadata: _, proceeds: __, ...payer }: Payer,
  budgets: string[],
  most: Spend[],
): Promise<Verdict> {
  return queues(log)(payer.app)({
    id,
    payer,
    holder: payer.holder,
    budgets,
    usd: sumOfCosts(most),
    tokens: most.reduce((sum, each) => sum + each.inputTokens + each.outputTokens, 0),
    estimate: usageData(payer, most, id),
  })
}

/** Frees what a call did not use. If this fails, the next reservation or sweep does it. */
export function settleSoon(log: Log, app: string): void {
  queues(log)(app)(undefined).catch(() => {})
}

/** For a call that is known to have used nothing. */
export async function release({ sql }: Log, app: string, id: string): Promise<void> {
  await sql`select runlore.lock_budgets(${app}), runlore.release_reservation(${id}, 0, 0)`
}

/** For a call that was cut off. With a holder that no claim matches, it is charged an estimate. */
export async function abandon(log: Log, app: string, id: string): Promise<void> {
  await log.sql`update runlore.reservations set holder = '{}' where id = ${id}`
  settleSoon(log, app)
}

/** Charges the calls of workers that have died, in apps where nobody is reserving. */
export async function sweepReservations({ sql }: Log): Promise<void> {
  const apps = await sql<{ app: string }[]>`
    select app from runlore.reservations
    union
    select app from runlore.budget_accounts where alert_stream is not null`
  for (const { app } of apps) await sql`select runlore.settle_reservations(${app})`
}
