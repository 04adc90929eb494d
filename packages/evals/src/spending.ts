import { SetupError } from '@runlore/contracts'

/** One run's part of the cap. */
export interface Share {
  /** Null is the cost of a call that has no price. */
  spend: (usd: number | null) => void
  release: () => void
}

export interface Spending {
  /** Waits until another run fits under the cap. Undefined if none will. */
  admit(): Promise<Share | undefined>
  spentUsd(): number
  /** Aborts if the runs under way have cost more than was foreseen, and the cap is passed. */
  exhausted: AbortSignal
}

/** Each run is expected to cost as much as the dearest so far, so the first runs alone. */
export function createSpending(maxUsd: number | undefined): Spending {
  const exhausted = new AbortController()
  let released = Promise.withResolvers<void>()
  let [settled, spent, running] = [0, 0, 0]
  let dearest = Infinity

  const fits = (): boolean =>
    maxUsd === undefined ||
    (dearest === Infinity ? running === 0 : settled + (running + 1) * dearest <= maxUsd)

  return {
    exhausted: exhausted.signal,
    spentUsd: () => spent,
    async admit() {
      while (!fits()) {
        if (running === 0) return undefined
        await released.promise
      }
      running++
      let own = 0
      return {
        spend(usd) {
          own += usd ?? 0
          spent += usd ?? 0
          if (maxUsd === undefined) return
          if (usd === null) exhausted.abort(new SetupError(UNPRICED))
          else if (spent > maxUsd) exhausted.abort()
        },
        release() {
          running--
          settled += own
          if (own > 0) dearest = dearest === Infinity ? own : Math.max(dearest, own)
          released.resolve()
          released = Promise.withResolvers()
        },
      }
    },
  }
}

const UNPRICED =
  'A model has no price, so --max-usd cannot be kept. Give it one under `prices` in the config.'
