import { isDeepStrictEqual } from 'node:util'
import type { Event, Fork } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { readStateAsOf, type StateValue } from '@runlore/sessions'
import { callsOf } from '../progress.ts'
import { replyOf } from './kept.ts'
import type { Origin } from './origin.ts'

export function changesIn(events: Event[]): StateValue[] {
  return events
    .filter((event) => event.type === 'state.changed')
    .flatMap(({ id: eventId, content }) =>
      Object.entries(content?.delta ?? {}).map(([key, value]) => ({ key, value, eventId })),
    )
}

/**
 * The state that a fork sees: all of it, or these keys. Later values come last. For as long as it
 * makes its origin's calls, that is what its origin saw at the same step, whoever had changed it.
 * From there on it has only its own changes.
 */
export async function readForkState(
  log: Log,
  { events, fork, origin }: { events: Event[]; fork: Fork; origin: Origin },
  keys?: string[],
): Promise<StateValue[]> {
  const step = lastSharedStep(events, fork, origin.events) + 1
  const attempt = attemptAt(origin.events, step)
  const upTo = attempt?.data.prompt?.upTo ?? attempt?.seq ?? Infinity
  const seen = origin.events.filter(({ seq }) => seq <= upTo)
  const [accepted] = origin.events
  // A fork's events, and the kept ones among them, are from another time than the state that it saw.
  const isFork = accepted?.type === 'run.accepted' && accepted.data.fork !== undefined
  const { startedAt } = origin.original
  const at = isFork ? startedAt : (seen.at(-1)?.at ?? startedAt)
  const recorded = attempt?.data.prompt?.state ?? {}
  const { stored, named } = await readStateAsOf(log, origin.home, { at, keys, named: recorded })
  const diverged = replyOf(events, step)?.seq ?? Infinity
  return [
    ...stored,
    ...(accepted?.sessionId === null ? changesIn(seen) : []),
    ...named,
    ...changesIn(events.filter(({ seq }) => seq > diverged || fork.tools === 'live')),
  ].filter(({ key }) => keys?.includes(key) ?? true)
}

/** The step's reply, or else its last failure, which also records what the prompt held. */
function attemptAt(events: Event[], step: number) {
  const failures = events.filter((event) => event.type === 'model.failed')
  return (
    replyOf(events, step) ?? failures.findLast(({ data }) => data.step === step && !data.compaction)
  )
}

/** The last step up to which the fork has had its origin's results, and after which that went on. */
function lastSharedStep(events: Event[], { keepSteps, tools }: Fork, origin: Event[]): number {
  if (tools === 'live') return keepSteps
  const asked = (list: Event[]): unknown[] =>
    list
      .filter((event) => event.type === 'model.completed')
      .map((reply) => callsOf(reply).map(({ tool, input }) => [tool, input]))
  const [ours, theirs] = [asked(events), asked(origin)]
  const lastTried = theirs.length + (attemptAt(origin, theirs.length + 1) ? 1 : 0)
  const differs = ours.findIndex(
    (calls, place) => place + 1 >= lastTried || !isDeepStrictEqual(calls, theirs[place]),
  )
  return Math.max(keepSteps, differs === -1 ? ours.length : differs)
}
