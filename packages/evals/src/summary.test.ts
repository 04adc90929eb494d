import { expect, test } from 'vitest'
import { summarize } from './summary.ts'

const pair = { candidate: 1, original: null }
const scoreOf = (values: number[]) =>
  summarize(
    values.map((value) => ({
      runId: null,
      forkId: '',
      scores: { a: value },
      originalScores: {},
      change: 0,
      costUsd: pair,
      modelMs: pair,
    })),
  ).scores['a']

test.for<[string, number[], number, number]>([
  ["Wilson's, for 10 of 10", Array.from({ length: 10 }, () => 1), 0.7225, 1],
  ["Wilson's, for 1 of 4", [1, 0, 0, 0], 0.0456, 0.6994],
  ["Student's, for three", [2, 4, 6], -0.968, 8.968],
  ["Student's, for five", [2, 3, 4, 5, 6], 2.037, 5.963],
])('the interval is %s', ([, values, low, high]) => {
  expect(scoreOf(values)).toMatchObject({
    low: expect.closeTo(low, 1.5),
    high: expect.closeTo(high, 1.5),
  })
})
