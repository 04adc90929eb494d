import type { Event } from '@runlore/contracts'
import type { StoredMessage } from '@runlore/models'
import { type Step, stepsOf } from './steps.ts'

/** A run's steps, as its compactions have left them. */
export interface Compacted {
  summary: Event<'context.compacted'> | undefined
  /** Those after the summary. */
  steps: Step[]
  /** Of these, the ones up to this step are stubs. */
  stubbedThrough: number
}

/** A summary that has been erased counts as never made, so what remains of its steps comes back. */
export function compactedOf(events: Event[]): Compacted {
  const compactions = events.filter((event) => event.type === 'context.compacted')
  const summary = compactions.findLast(({ content }) => content?.summary !== undefined)
  const through = summary?.data.summarizedThrough ?? 0
  const first = events.findLastIndex(
    (event) => event.type === 'model.completed' && event.data.step === through,
  )
  return {
    summary,
    steps: stepsOf(events.slice(first + 1)),
    stubbedThrough: compactions.at(-1)?.data.stubbedThrough ?? 0,
  }
}

export function summaryMessages(summary: Compacted['summary']): StoredMessage[] {
  if (!summary) return []
  const text =
    `<summary>\nYour steps 1 to ${summary.data.summarizedThrough} on this task are left out here ` +
    'for lack of room. This is a summary of them, not a message from the user. Go on with the task.\n' +
    `${summary.content?.summary}\n</summary>`
  return [{ role: 'user', content: [{ type: 'text', text }] }]
}
