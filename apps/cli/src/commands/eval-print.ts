import { cutText, type Estimate, type Eval, type Json } from '@runlore/contracts'
import { printable, printTable } from './print.ts'

const MOST_CHANGED = 5
const EXCERPT_CHARS = 110

interface More {
  spentUsd: number
  outputs: Map<string, { before: Json | undefined; after: Json }>
}

const ENDINGS = {
  capped: ' It stopped at --max-usd.',
  interrupted: ' It was interrupted.',
  done: '',
  running: '',
}

export function printEval({ id, agent, status, total, summary, results }: Eval, more: More): void {
  const spent = more.spentUsd > 0 ? `, for $${more.spentUsd.toFixed(4)}` : ''
  console.log(
    `Eval ${id}: ${results.length} of ${total} runs of ${agent}${spent}.${ENDINGS[status]}\n`,
  )
  printTable(
    ['', 'original', 'candidate', 'difference'],
    [
      ...Object.entries(summary.scores).map(([name, score]) => [
        name,
        shown(score.original),
        shown(score),
        shown(score.difference, '+'),
      ]),
      figures('cost of a run', summary.costUsd, (usd) => `$${usd.toFixed(5)}`),
      figures('time in the model', summary.modelMs, (ms) => `${Math.round(ms)} ms`),
    ],
  )
  console.log('\nIn brackets: the 95% interval.')

  const problems = Map.groupBy(
    results.flatMap((result) => Object.entries(result.problems ?? {})),
    ([name]) => name,
  )
  for (const [name, [first, ...others]] of problems) {
    console.log(printable(`${name} could not score ${others.length + 1} of them: ${first?.[1]}`))
  }

  const changed = results.filter(({ change }) => change > 0).sort((a, b) => b.change - a.change)
  console.log(changed.length > 0 ? `\n${changed.length} changed. Most of all:` : '\nNone changed.')
  for (const { runId, line, forkId, scores } of changed.slice(0, MOST_CHANGED)) {
    const { before, after } = more.outputs.get(forkId) ?? {}
    const notes = [
      scores['succeeded'] === 0 && 'failed',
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
  const { mean, low, high } = estimate
  const digits = (value: number): string => (value > 0 ? plus : '') + value.toFixed(3)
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
    ...[original, candidate].map((value) => (value === null ? '' : format(value))),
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
