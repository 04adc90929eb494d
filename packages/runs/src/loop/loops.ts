import { createHash } from 'node:crypto'
import { type Event, isJsonObject } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'

const REPEATS = 3

type Result = Draft<'tool.completed'> | Event<'tool.completed'>

/** Flags a call that has now given the same result for the same input several times. Once each. */
export function loopDrafts(events: Event[], drafts: Draft[]): Draft[] {
  const added = drafts.filter((each) => each.type === 'tool.completed')
  if (added.length === 0) return []
  const all: (Event | Draft)[] = [...events, ...drafts]
  const results = all.filter((each) => each.type === 'tool.completed')
  if (results.length < REPEATS) return []

  return added.flatMap((result) => {
    const same = results
      .slice(0, results.lastIndexOf(result) + 1)
      .filter((other) => signatureOf(other, all) === signatureOf(result, all))
    if (same.length !== REPEATS) return []
    const steps = same.map(({ data }) => data.step)
    return draft('run.loop_detected', { tool: result.data.tool, steps }, null)
  })
}

// Each result is compared with every later one, so its text is read only once.
const signatures = new WeakMap<Result, string>()

function signatureOf(result: Result, all: (Event | Draft)[]): string {
  const known = signatures.get(result)
  if (known) return known
  const { data, content } = result
  const asked = all.findLast(
    (each): each is Event<'tool.started' | 'approval.requested'> =>
      (each.type === 'tool.started' || each.type === 'approval.requested') &&
      each.data.step === data.step &&
      each.data.index === data.index,
  )
  // The note under a result that was cut names its call, so no two would be the same.
  const output = data.kept
    ? JSON.stringify(content?.output).split('[Result truncated')[0]
    : content?.output
  const text = JSON.stringify([content?.tool, asked?.content?.input, output], inKeyOrder)
  const signature = createHash('sha256').update(text).digest('base64')
  signatures.set(result, signature)
  return signature
}

function inKeyOrder(_: string, value: unknown): unknown {
  if (!isJsonObject(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}
