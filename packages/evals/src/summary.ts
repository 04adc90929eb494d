import type { Estimate, EvalResult, EvalSummary } from '@runlore/contracts'

const Z = 1.96

export function summarize(results: EvalResult[]): EvalSummary {
  const names = new Set(results.flatMap(({ scores }) => Object.keys(scores)))
  const scores = Array.from(names, (name) => {
    const ours = results.flatMap(({ scores }) => scores[name] ?? [])
    const pairs = results.flatMap(({ scores, originalScores }) => {
      const [now, was] = [scores[name], originalScores[name]]
      return now === undefined || was === undefined ? [] : { now, was }
    })
    const beside = pairs.length > 0 && {
      original: estimate(pairs.map(({ was }) => was)),
      difference: meanOf(pairs.map(({ now, was }) => now - was)),
    }
    return [name, { ...estimate(ours), ...beside }] as const
  })
  const both = (
    field: 'costUsd' | 'modelMs',
    of: (values: number[]) => number,
  ): EvalSummary['costUsd'] => {
    const side = (name: 'candidate' | 'original'): number | null => {
      const values = results.map((result) => result[field][name])
      return values.length > 0 && values.every((value) => value !== null) ? of(values) : null
    }
    return { candidate: side('candidate'), original: side('original') }
  }
  return {
    runs: results.length,
    scores: Object.fromEntries(scores),
    costUsd: both('costUsd', (values) => meanOf(values).mean),
    modelMs: both('modelMs', (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0),
  }
}

/** Wilson's interval for a pass rate, which is not empty when all have passed. */
function estimate(values: number[]): Estimate {
  const plain = meanOf(values)
  if (!values.every((value) => value === 0 || value === 1)) return plain
  const { mean, count } = plain
  const centre = (mean * count + Z ** 2 / 2) / (count + Z ** 2)
  const half = (Z * Math.sqrt(count * mean * (1 - mean) + Z ** 2 / 4)) / (count + Z ** 2)
  return { mean, low: Math.max(centre - half, 0), high: Math.min(centre + half, 1), count }
}

/** With Student's interval. */
function meanOf(values: number[]): Estimate {
  const count = values.length
  const mean = values.reduce((sum, value) => sum + value, 0) / count
  const freedom = Math.max(count - 1, 1)
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / freedom
  // Within 1% of the distribution's quantile from 3 degrees of freedom on.
  const t = [12.71, 4.3][freedom - 1] ?? Z + 2.37 / freedom + 3.8 / freedom ** 2
  const half = t * Math.sqrt(variance / count)
  return { mean, low: mean - half, high: mean + half, count }
}
