import type { Event } from '@runlore/contracts'
import { readUpTo } from '../progress.ts'

/**
 * The events of an origin's first steps, as its fork sees them. Their seqs are fractions between 1 and
 * 2, which puts them after the fork's run.accepted and before all that it writes.
 */
export function keptEvents(origin: Event[], keepSteps: number): Event[] {
  const last = replyOf(origin, keepSteps)
  const results = origin.filter((event) => event.type === 'tool.completed')
  // A call that the origin did not get past is left open, and is the fork's to make.
  const isKept = ({ data }: Event<'tool.completed'>): boolean =>
    data.step <= keepSteps && !data.failRun && data.errorCode !== 'not_run'
  const kept = origin.filter((event) => {
    if (event.type === 'run.steered') return last !== undefined && event.seq <= readUpTo(last)
    if (event.type === 'tool.completed') return isKept(event)
    if (event.type === 'file.stored') {
      // What a call has written comes just before its result.
      const result = results.find(({ seq }) => seq > event.seq)
      return ['tool', 'sandbox'].includes(event.data.origin) && result && isKept(result)
    }
    const isStep = event.type === 'model.completed' || event.type === 'context.compacted'
    return isStep && event.data.step <= keepSteps
  })
  const [first = 0, end = 0] = [origin[0]?.seq, origin.at(-1)?.seq]
  const moved = (seq: number): number => 1 + (seq - first) / (end - first + 1)
  return kept.map((event) => {
    const seq = moved(event.seq)
    if (event.type !== 'model.completed' || !event.data.prompt) return { ...event, seq }
    const prompt = { ...event.data.prompt, upTo: moved(event.data.prompt.upTo) }
    return { ...event, seq, data: { ...event.data, prompt } }
  })
}

export function replyOf(events: Event[], step: number): Event<'model.completed'> | undefined {
  return events.find(
    (event): event is Event<'model.completed'> =>
      event.type === 'model.completed' && event.data.step === step,
  )
}
