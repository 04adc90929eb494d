import { isDeepStrictEqual } from 'node:util'
import {
  cutText,
  type EvalResult,
  type Json,
  messageOf,
  type Performance,
  type Scored,
  type ScoreFunction,
} from '@runlore/contracts'

export type Scores = Pick<EvalResult, 'scores' | 'originalScores' | 'change' | 'problems'>

/** The built-in scores and the config's, of the fork and of its original. */
export async function scoreRun(
  run: Scored,
  scorers: Record<string, ScoreFunction>,
): Promise<Scores> {
  const { original, expected } = run
  const scores: Record<string, number> = { succeeded: Number(run.status === 'succeeded') }
  const originalScores: Record<string, number> = {}
  const problems: Record<string, string> = {}
  if (original) {
    originalScores['succeeded'] = Number(original.status === 'succeeded')
    scores['same_output'] = Number(
      run.status === original.status && isDeepStrictEqual(run.output, original.output),
    )
    scores['same_tools'] = Number(haveSameCalls(run, original))
  }
  if (expected !== undefined) {
    scores['matches_expected'] = Number(run.status === 'succeeded' && matches(run.output, expected))
  }

  // Judged twice, the same answer might get two scores, and would cost twice as much.
  const isSame = scores['same_output'] && isDeepStrictEqual(run.toolCalls, original?.toolCalls)
  for (const [name, scorer] of Object.entries(scorers)) {
    try {
      scores[name] = await scoreWith(scorer, run)
      if (original)
        originalScores[name] = isSame
          ? scores[name]
          : await scoreWith(scorer, { ...run, ...original })
    } catch (error) {
      problems[name] = cutText(messageOf(error), 500)
    }
  }
  const result = { scores, originalScores, change: changeOf(run, scores, originalScores) }
  return Object.keys(problems).length > 0 ? { ...result, problems } : result
}

async function scoreWith(scorer: ScoreFunction, run: Scored): Promise<number> {
  try {
    const score: unknown = await scorer(structuredClone(run))
    if (typeof score === 'boolean' || Number.isFinite(score)) return Number(score)
    throw new Error(`It must give a number, and gave ${String(score)}.`)
  } catch (error) {
    // Most scorers cannot read the null output of a failure, and leaving it out would raise the mean.
    if (run.status !== 'succeeded') return 0
    throw error
  }
}

/** In any order. */
function haveSameCalls(
  { toolCalls: ours }: Performance,
  { toolCalls: theirs }: Performance,
): boolean {
  const left = [...theirs]
  for (const { tool, input } of ours) {
    const place = left.findIndex(
      (other) => other.tool === tool && isDeepStrictEqual(other.input, input),
    )
    if (place === -1) return false
    left.splice(place, 1)
  }
  return left.length === 0
}

/** Text may differ in case, spacing and a final full stop. An expected number matches its digits. */
function matches(output: Json, expected: Json): boolean {
  if (typeof output !== 'string' || typeof expected === 'object')
    return isDeepStrictEqual(output, expected)
  const plain = (text: string): string =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/[.。]$/, '')
  return plain(output) === plain(String(expected))
}

/** The share of the output's words that differ, and 1 for other calls, and each score's own change. */
function changeOf(
  run: Scored,
  scores: Record<string, number>,
  before: Record<string, number>,
): number {
  const baseline = run.original ? run.original.output : run.expected
  const isSame = scores['same_output'] ?? scores['matches_expected'] ?? 1
  const [ours, theirs] = [run.output, baseline].map(
    (output) => new Set(JSON.stringify(output ?? '').match(/\p{sc=Han}|[\p{L}\p{N}]+/gu)),
  ) as [Set<string>, Set<string>]
  const words = ours.symmetricDifference(theirs).size / (ours.union(theirs).size || 1)
  const moved = Object.entries(before).map(([name, was]) => Math.abs((scores[name] ?? was) - was))
  return moved.reduce(
    (sum, each) => sum + each,
    (isSame ? 0 : Math.max(words, 0.01)) + 1 - (scores['same_tools'] ?? 1),
  )
}
