import { expect, test } from 'vitest'
import { createPrices, sumOfCosts } from './prices.ts'

const tokens = (inputTokens: number, outputTokens = 0, more = {}) => ({
  inputTokens,
  outputTokens,
  cachedInputTokens: 0,
  reasoningTokens: 0,
  ...more,
})

test.each([
  ['openai:gpt-4o-mini', tokens(1e6, 1e6), '0.75'],
  ['openai:text-embedding-3-small', tokens(1), '0.00000002'],
  ['anthropic:claude-haiku-4-5', tokens(300, 0, { cachedInputTokens: 100 }), '0.00021'],
  ['anthropic:claude-haiku-4-5', tokens(100, 0, { cacheWriteTokens: 100 }), '0.000125'],
  ['google:gemini-2.5-pro', tokens(100_000), '0.125'],
  ['google:gemini-2.5-pro', tokens(4e6), '10'],
  ['openai:no-such-model', tokens(1), null],
  ['compatible:gpt-4o-mini', tokens(1), null],
  ['local:any', tokens(1), '0'],
])('the table prices %s with %j at %s', async (model, usage, costUsd) => {
  expect(await createPrices({}).spendOf(model, usage)).toMatchObject({ costUsd })
})

test("the config's price comes first, and sums are exact", async () => {
  const model = 'openai:gpt-4o-mini'
  const prices = createPrices({ [model]: { inputPerMillion: 0.1, outputPerMillion: 0.2 } })
  const spend = await prices.spendOf(model, tokens(1e6, 1e6))
  expect(spend.costUsd).toBe('0.3')
  expect(sumOfCosts([spend, spend, spend])).toBe('0.9')
  expect(sumOfCosts([spend, { ...spend, costUsd: null }])).toBeNull()
})
