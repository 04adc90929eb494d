import type { Spend } from '@runlore/contracts'
import { type Log, newId, throughOutage } from '@runlore/log'
import type {
  EmbedOutcome,
  EmbedRequest,
  ModelFailure,
  ModelOutcome,
  ModelRequest,
  Models,
} from '@runlore/models'
import { likelyInputTokens, mostInputTokens, mostOutputTokens } from './bounds.ts'
import { budgetsOver } from './budgets.ts'
import type { Gates } from './gates.ts'
import type { Payer } from './payer.ts'
import type { Prices } from './prices.ts'
import { abandon, release, reserve, settleSoon, type Verdict } from './reservations.ts'

/** A budget needs a bound on the answer, so a call without one is given this. */
const OUTPUT_TOKENS_UNDER_A_BUDGET = 4096

const CALLED_OFF: ModelFailure = {
  code: 'budget_reserved',
  retryable: true,
  message: 'The call was not made.',
}

export interface Metered<Outcome> {
  outcome: Outcome
  /** The caller commits these, which is what settles the reservation. */
  spend: Spend[]
  reservation?: string | undefined
}

/** Model calls that stay within their budgets and their models' quotas, and say what they used. */
export interface Meter {
  call(request: ModelRequest, payer: Payer): Promise<Metered<ModelOutcome>>
  embed(request: EmbedRequest, payer: Payer): Promise<Metered<EmbedOutcome>>
  /** To be called once the spend is committed. */
  settle(app: string, metered: Metered<unknown>): void
}

export function createMeter(log: Log, models: Models, prices: Prices, gates: Gates): Meter {
  function persist<T>(signal: AbortSignal | undefined, query: () => Promise<T>): Promise<T> {
    return signal ? throughOutage(signal, query) : query()
  }

  async function withinBudgets<Outcome>(
    {
      payer,
      budgets,
      signal,
    }: { payer: Payer; budgets: string[]; signal: AbortSignal | undefined },
    most: Spend[],
    refused: (failure: ModelFailure) => Outcome,
    call: () => Promise<Metered<Outcome>>,
  ): Promise<Metered<Outcome>> {
    const calledOff = { outcome: refused(CALLED_OFF), spend: [] }
    const proceeds = (): Promise<boolean> | true => payer.proceeds?.() ?? true
    if (budgets.length === 0 || most.length === 0) return (await proceeds()) ? call() : calledOff
    const id = newId()
    const verdict = await persist(signal, () => reserve(log, id, payer, budgets, most))
    if (verdict.status !== 'reserved')
      return { outcome: refused(explain(verdict, most)), spend: [] }
    let unsent = true
    async function send(): Promise<Metered<Outcome>> {
      if (!(await proceeds())) return calledOff
      unsent = signal?.aborted ?? false
      return call()
    }
    const metered = await send().catch(async (error: unknown) => {
      // Others would wait for this until its claim ends. If it fails, that is when it is charged.
      await (unsent ? release : abandon)(log, payer.app, id).catch(() => {})
      throw error
    })
    if (metered.spend.length > 0) return { ...metered, reservation: id }
    await persist(signal, () => release(log, payer.app, id))
    return metered
  }

  async function mostOf(request: ModelRequest): Promise<Spend[]> {
    const usable = Array.from(new Set(request.models)).filter((model) => !models.check(model))
    const input = mostInputTokens(request)
    return Promise.all(
      usable.map((model) => prices.mostOf(model, input, mostOutputTokens(model, request))),
    )
  }

  async function callAndPrice(
    request: ModelRequest,
    most: Spend[],
  ): Promise<Metered<ModelOutcome>> {
    // A request that broke off after it had begun to answer is billed, though it reports nothing.
    const answered: boolean[] = []
    const outcome = await models.call({
      ...request,
      onAttempt() {
        answered.push(false)
        request.onAttempt?.()
      },
      onDelta(kind, text, call) {
        answered[answered.length - 1] = true
        request.onDelta?.(kind, text, call)
      },
    })
    const attempts = [...outcome.failedAttempts, ...(outcome.ok ? [outcome] : [])]
    const spend = await Promise.all(
      attempts.map(async ({ model, usage }, index) => {
        const bound = most.filter((each) => each.model === model)
        if (usage?.inputTokens) return [await prices.spendOf(model, usage)]
        if (!usage && !answered[index]) return []
        // Every prompt has tokens, so a count of none is a server that does not count.
        const succeeded = outcome.ok && index === attempts.length - 1
        if (bound.length > 0 || !usage || !succeeded) return bound
        const isFree = (await prices.mostOf(model, 1, 1)).costUsd === '0'
        return [{ ...(await prices.spendOf(model, usage)), costUsd: isFree ? '0' : null }]
      }),
    )
    return { outcome, spend: spend.flat() }
  }

  return {
    async call(asked, payer) {
      const { signal } = asked
      const budgets = await persist(signal, () => budgetsOver(log, payer))
      const row = payer.canPark ? payer.holder : undefined
      const request = {
        ...asked,
        gate: gates.gateFor({ inputTokens: () => likelyInputTokens(asked), row, signal }),
        maxOutputTokens:
          asked.maxOutputTokens ?? (budgets.length > 0 ? OUTPUT_TOKENS_UNDER_A_BUDGET : undefined),
      }
      const most = budgets.length > 0 ? await mostOf(request) : []
      const refused = (failure: ModelFailure): ModelOutcome => ({
        ok: false,
        failure,
        failedAttempts: [],
      })
      return withinBudgets({ payer, budgets, signal }, most, refused, () =>
        callAndPrice(request, most),
      )
    },

    async embed(request, payer) {
      const { model, texts, signal } = request
      const budgets = await persist(signal, () => budgetsOver(log, payer))
      const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text) + 2, 0)
      const most = await prices.mostOf(model, bytes, 0)
      // A model in this process is billed by nobody.
      const billed = model.startsWith('local:') ? [] : [most]
      const refused = (failure: ModelFailure): EmbedOutcome => ({ ok: false, failure })
      return withinBudgets({ payer, budgets, signal }, billed, refused, async () => {
        const outcome = await models.embed({
          ...request,
          gate: gates.gateFor({ inputTokens: () => bytes / 4, signal }),
        })
        if (!outcome.ok) return { outcome, spend: [] }
        if (outcome.tokens === null) return { outcome, spend: billed }
        const usage = {
          inputTokens: outcome.tokens,
          cachedInputTokens: 0,
          outputTokens: 0,
          reasoningTokens: 0,
        }
        return { outcome, spend: [await prices.spendOf(model, usage)] }
      })
    },

    settle(app, { reservation }) {
      if (reservation) settleSoon(log, app)
    },
  }
}

function explain(
  { status, budget }: Exclude<Verdict, { status: 'reserved' }>,
  most: Spend[],
): ModelFailure {
  if (status === 'wait') {
    return {
      code: 'budget_reserved',
      retryable: true,
      message: `Calls in flight hold what is left of the budget "${budget}".`,
    }
  }
  const unpriced = most.find(({ costUsd }) => costUsd === null)?.model
  const tokens = most.reduce((sum, each) => sum + each.inputTokens + each.outputTokens, 0)
  const message =
    status === 'unpriced'
      ? `The budget "${budget}" is in dollars, but the model "${unpriced}" has no price. ` +
        'Add it to "prices" in the config.'
      : `The budget "${budget}" has no room for a call of up to ${tokens} tokens. ` +
        'Raise it, or lower maxOutputTokens, then retry.'
  return { code: 'budget_exceeded', retryable: false, message }
}
