import type { Price, Spend } from '@runlore/contracts'
import type { Usage } from '@runlore/models'
import type { ModelPrice } from '@pydantic/genai-prices'

/** Dollars a million tokens, for a prompt of some size. */
interface Rates {
  input: number
  cachedInput: number
  cacheWrite: number
  output: number
}

interface Tariff {
  ratesAt(inputTokens: number): Rates
  contextWindow: number | undefined
}

export interface Prices {
  spendOf(model: string, usage: Usage): Promise<Spend>
  /** The most that a call can cost. Without `inputTokens` the prompt may fill the window. */
  mostOf(model: string, inputTokens: number | undefined, outputTokens: number): Promise<Spend>
}

/** The largest window on offer, for a model whose own is not known. */
const LARGEST_WINDOW = 2_000_000
/** Some prices change with the hour. */
const REMEMBERED_MS = 60_000
const FREE: Price = { inputPerMillion: 0, outputPerMillion: 0 }
const LISTED_PROVIDERS = new Set(['openai', 'anthropic', 'google'])

/** The config's prices, then the maintained table's. */
export function createPrices(configured: Record<string, Price>): Prices {
  const tariffs = new Map<string, { tariff: Promise<Tariff | undefined>; until: number }>()

  function tariffOf(model: string): Promise<Tariff | undefined> {
    const known = tariffs.get(model)
    if (known && known.until > Date.now()) return known.tariff
    const price = configured[model] ?? (/^(demo|local):/.test(model) ? FREE : undefined)
    const tariff = price ? Promise.resolve(fromConfig(price)) : fromTable(model)
    tariffs.set(model, { tariff, until: Date.now() + REMEMBERED_MS })
    return tariff
  }

  return {
    async spendOf(model, { cacheWriteTokens = 0, ...usage }) {
      const { inputTokens, cachedInputTokens, outputTokens } = usage
      const rates = (await tariffOf(model))?.ratesAt(inputTokens)
      const costUsd =
        rates &&
        dollars([
          [Math.max(inputTokens - cachedInputTokens - cacheWriteTokens, 0), rates.input],
          [cachedInputTokens, rates.cachedInput],
          [cacheWriteTokens, rates.cacheWrite],
          [outputTokens, rates.output],
        ])
      return { model, ...usage, costUsd: costUsd ?? null }
    },
    async mostOf(model, knownInput, outputTokens) {
      const tariff = await tariffOf(model)
      const inputTokens = knownInput ?? tariff?.contextWindow ?? LARGEST_WINDOW
      const rates = tariff?.ratesAt(inputTokens)
      const costUsd =
        rates &&
        dollars([
          [inputTokens, Math.max(rates.input, rates.cacheWrite, rates.cachedInput)],
          [outputTokens, rates.output],
        ])
      const tokens = { inputTokens, cachedInputTokens: 0, outputTokens, reasoningTokens: 0 }
      return { model, ...tokens, costUsd: costUsd ?? null, estimated: true }
    },
  }
}

function fromConfig(price: Price): Tariff {
  const { inputPerMillion: input, outputPerMillion: output, contextWindow } = price
  const { cachedInputPerMillion: cachedInput = input, cacheWritePerMillion: cacheWrite = input } =
    price
  return { contextWindow, ratesAt: () => ({ input, cachedInput, cacheWrite, output }) }
}

/** Behind `compatible:` or a provider of the config, a familiar name can have any price. */
async function fromTable(model: string): Promise<Tariff | undefined> {
  const [providerId = '', ...name] = model.split(':')
  if (!LISTED_PROVIDERS.has(providerId)) return undefined
  const { calcPrice } = await import('@pydantic/genai-prices')
  const found = calcPrice({ input_tokens: 0, output_tokens: 0 }, name.join(':'), { providerId })
  if (found?.model_price['input_mtok'] === undefined) return undefined
  return {
    contextWindow: found.model.context_window,
    ratesAt(tokens) {
      const rate = (key: string): number | undefined => rateAt(found.model_price[key], tokens)
      const input = rate('input_mtok') ?? 0
      const cached = {
        cachedInput: rate('cache_read_mtok') ?? input,
        cacheWrite: rate('cache_write_mtok') ?? input,
      }
      return { input, ...cached, output: rate('output_mtok') ?? 0 }
    },
  }
}

function rateAt(price: ModelPrice[string], tokens: number): number | undefined {
  if (typeof price !== 'object') return price
  return price.tiers.findLast(({ start }) => tokens > start)?.price ?? price.base
}

/** A rate is exact to 9 places, and is for a million tokens. */
const PLACES = 15

/** In whole numbers, because a sum of floating-point products is not the sum on the invoice. */
function dollars(items: [tokens: number, perMillion: number][]): string {
  return decimal(
    items.reduce(
      (sum, [tokens, rate]) =>
        sum + BigInt(Math.round(tokens)) * BigInt(rate.toFixed(9).replace('.', '')),
      0n,
    ),
  )
}

function decimal(units: bigint): string {
  const digits = String(units).padStart(PLACES + 1, '0')
  return `${digits.slice(0, -PLACES)}.${digits.slice(-PLACES)}`.replace(/\.?0*$/, '')
}

/** Null if any of them is. */
export function sumOfCosts(spend: Spend[]): string | null {
  let units = 0n
  for (const { costUsd } of spend) {
    if (costUsd === null) return null
    const [whole = '', fraction = ''] = costUsd.split('.')
    units += BigInt(whole + fraction.padEnd(PLACES, '0'))
  }
  return decimal(units)
}
