import {
  BUILT_IN_SCORES,
  cutText,
  type Estimate,
  type Eval,
  type EvalResult,
  type Json,
} from '@runlore/contracts'
import type { Finished } from '@runlore/evals'
import { printable, printTable } from './print.ts'

const MOST_CHANGED = 5
const EXCERPT_CHARS = 110

const ENDINGS = {
  capped: ' It stopped at --max-usd.',
  interrupted: ' It was interrupted.',
  done: '',
  running: '',
}

export function printEval(
  { id, agent, status, total, summary, results }: Eval,
  { spentUsd, outputs }: Omit<Finished, 'result'>,
): void {
  const spent = spentUsd > 0 ? `, for $${spentUsd.toFixed(4)}` : ''
  console.log(
    `Eval ${id}: ${results.length} of ${total} runs of ${agent}${spent}.${ENDINGS[status]}`,
  )
  if (results.length === 0) return
  const isOfCases = results.every(({ runId }) => runId === null)
  printScores(summary, isOfCases)
  printTroubles(results, outputs)
  if (!isOfCases) printChanged(results, outputs, 'changed')
  else if (summary.scores['matches_expected']) printChanged(results, outputs, 'missed `expected`')
}

function printScores({ scores, costUsd, modelMs }: Eval['summary'], isOfCases: boolean): void {
  const names = new Set([...BUILT_IN_SCORES, ...Object.keys(scores).sort()])
  const rows = [
    ['', 'original', 'candidate', 'difference'],
    ...Array.from(names).flatMap((name) => {
      const score = scores[name]
      return score
        ? [[name, shown(score.original), shown(score), shown(score.difference, '+')]]
        : []
    }),
    figures('cost of a run', costUsd, (usd) => `$${usd.toFixed(5)}`),
    figures('time in the model', modelMs, (ms) => `${Math.round(ms)} ms`),
  ]
  const [head = [], ...body] = isOfCases
    ? rows.map(([name = '', , candidate = '']) => [name, candidate])
    : rows
  console.log()
  printTable(head, body)
  console.log('\nIn brackets: the 95% interval.')
}

function printTroubles(results: EvalResult[], outputs: Finished['outputs']): void {
  const errors = results.flatMap(({ forkId }) => outputs.get(forkId)?.error ?? [])
  for (const [code, [first, ...others]] of Map.groupBy(errors, (error) => error.code)) {
    console.log(printable(`${others.length + 1} failed with ${code}: ${first?.message}`))
  }
  const problems = results.flatMap((result) => Object.entries(result.problems ?? {}))
  for (const [name, [first, ...others]] of Map.groupBy(problems, ([name]) => name)) {
    console.log(printable(`${name} could not score ${others.length + 1} of them: ${first?.[1]}`))
  }
}

function printChanged(results: EvalResult[], outputs: Finished['outputs'], verb: string): void {
  const changed = results.filter(({ change }) => change > 0).sort((a, b) => b.change - a.change)
  console.log(changed.length > 0 ? `\n${changed.length} ${verb}. Most of all:` : `\nNone ${verb}.`)
  for (const { runId, line, forkId, scores } of changed.slice(0, MOST_CHANGED)) {
    const { before, after, error } = outputs.get(forkId) ?? {}
    const notes = [
      error && `failed with ${error.code}`,
      scores['same_tools'] === 0 && 'other tool calls',
    ]
    console.log(
      `\n${runId ?? `line ${line}`} → ${forkId}  ${notes.filter(Boolean).join(', ')}`.trimEnd(),
    )
    const [was, now] = excerpts(before, after)
    console.log(printable(`  - ${was}\n  + ${now}`))
  }
}

function shown(estimate: Estimate | undefined, plus = ''): string {
  if (!estimate) return ''
  const { mean, low, high, count } = estimate
  const digits = (value: number): string => (value > 0 ? plus : '') + value.toFixed(3)
  // One value has no spread, which an interval of no width would pass off as certainty.
  if (count === 1) return digits(mean)
  return `${digits(mean)} (${digits(low)} to ${digits(high)})`
}

function figures(
  name: string,
  { original, candidate }: Eval['summary']['costUsd'],
  format: (value: number) => string,
): string[] {
  const percent =
    original && candidate !== null ? Math.round((candidate / original - 1) * 100) : undefined
  const difference = percent === undefined ? '' : `${percent > 0 ? '+' : ''}${percent}%`
  return [
    name,
    ...[original, candidate].map((value) => (value === null ? 'no price' : format(value))),
    difference,
  ]
}

/** From a little before where they begin to differ. */
function excerpts(...outputs: (Json | undefined)[]): string[] {
  const texts = outputs.map((output) =>
    (typeof output === 'string' ? output : JSON.stringify(output ?? null)).replace(/\s+/g, ' '),
  )
  const [a = '', b = ''] = texts
  let same = 0
  while (same < a.length && a[same] === b[same]) same++
  const from = a === b ? 0 : a.lastIndexOf(' ', same - EXCERPT_CHARS / 3) + 1
  return texts.map((text) => (from > 0 ? '…' : '') + cutText(text.slice(from), EXCERPT_CHARS))
}
