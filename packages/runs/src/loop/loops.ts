import { isDeepStrictEqual } from 'node:util'
import type { Event } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'

const REPEATS = 3

type Result = Draft<'tool.completed'> | Event<'tool.completed'>

/** Flags a call that has now given the same result for the same input several times. Once each. */
export function loopDrafts(events: Event[], drafts: Draft[]): Draft[] {
  if (!drafts.some(({ type }) => type === 'tool.completed')) return []
  const all: (Event | Draft)[] = [...events, ...drafts]
  const results = all.filter((each) => each.type === 'tool.completed')
  if (results.length < REPEATS) return []

  const inputs = new Map(
    all.flatMap((each) =>
      each.type === 'tool.started' || each.type === 'approval.requested'
        ? [[`${each.data.step} ${each.data.index}`, each.content?.input] as const]
        : [],
    ),
  )
  const signature = ({ data, content }: Result): unknown => [
    content?.tool,
    inputs.get(`${data.step} ${data.index}`),
    content?.output,
  ]

  return results.flatMap((result, place) => {
    if (!drafts.includes(result as Draft)) return []
    const same = results
      .slice(0, place + 1)
      .filter((other) => isDeepStrictEqual(signature(other), signature(result)))
    if (same.length !== REPEATS) return []
    return draft(
      'run.loop_detected',
      { tool: result.data.tool, steps: same.map(({ data }) => data.step) },
      null,
    )
  })
}
