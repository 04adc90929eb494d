import type { Event, Json, OperationKind } from '@runlore/contracts'
import type { Draft } from '@runlore/log'

/** The name under which a workflow is given the messages that steer its session. */
export const STEERING_SIGNAL = 'message'

export type Start = Pick<Event<'operation.started'>, 'id' | 'data'>
export type Outcome = Draft<'operation.completed' | 'operation.failed'>

/** All that the log says about one operation. */
export interface Entry {
  kind: OperationKind
  start?: Start | undefined
  outcome?: Outcome | undefined
  /** The outcome's place among all of the run's, from 1. */
  order: number
  /** How many attempts have failed: in all, and since the run was last retried. */
  attempts: number
  failures: number
  retryAt?: string | undefined
}

export interface Received {
  id: string
  at: string
  payload: Json
}

/** All that a workflow's events say about its operations and its signals. */
export interface Journal {
  entries: Map<string, Entry>
  outcomes: number
  /** By id, all signals. By name, those that no waitFor has taken, oldest first. */
  signals: Map<string, Received>
  inbox: Map<string, Set<Received>>
  /** The starts that neither an outcome nor a wait has followed, so their work may be half done. */
  underWay: Set<string>
  /** The outcomes that the function had dealt with when the run last ended. */
  handled: number
  retriedAt: string | undefined
}

export function newJournal(): Journal {
  const [entries, signals, inbox] = [new Map(), new Map(), new Map()]
  return {
    entries,
    outcomes: 0,
    signals,
    inbox,
    underWay: new Set(),
    handled: 0,
    retriedAt: undefined,
  }
}

export function keyOf(name: string, repeat = 0): string {
  return `${repeat} ${name}`
}

/** Takes the run's next event into account. An operation's may still be on its way to the log. */
export function note(journal: Journal, event: Event | Draft<OperationEvent>): void {
  switch (event.type) {
    case 'signal.received':
      return receive(journal, event, event.content?.name, event.content?.payload ?? null)
    case 'run.steered':
      return receive(
        journal,
        event,
        event.content ? STEERING_SIGNAL : undefined,
        event.content?.input as Json,
      )
    case 'operation.started':
    case 'operation.completed':
    case 'operation.failed':
      if (event.content) noteOperation(journal, event as Draft<OperationEvent>)
      return
    case 'run.waiting':
      return journal.underWay.clear()
    case 'run.failed':
    case 'run.cancelled':
      // A run that was ended from outside had let none of its failures through.
      journal.handled = ('handled' in event.data ? event.data.handled : undefined) ?? Infinity
      return
    case 'run.retried':
      journal.retriedAt = event.at
      for (const entry of journal.entries.values()) reopen(entry, journal.handled)
  }
}

export type OperationEvent = 'operation.started' | 'operation.completed' | 'operation.failed'

function receive(
  journal: Journal,
  { id, at }: Event,
  name: string | undefined,
  payload: Json,
): void {
  if (name === undefined) return
  const signal = { id, at, payload }
  journal.signals.set(id, signal)
  journal.inbox.set(name, (journal.inbox.get(name) ?? new Set<Received>()).add(signal))
}

function noteOperation(journal: Journal, event: Draft<OperationEvent>): void {
  const { name } = event.content
  const { kind, repeat } = event.data
  const key = keyOf(name, repeat)
  const entry = journal.entries.get(key) ?? { kind, order: 0, attempts: 0, failures: 0 }
  journal.entries.set(key, entry)

  if (event.type === 'operation.started') {
    entry.start = event
    journal.underWay.add(event.id)
    return
  }
  journal.underWay.delete(entry.start?.id ?? '')
  if (event.type === 'operation.failed') {
    entry.attempts++
    entry.failures++
    Object.assign(entry, { start: undefined, retryAt: event.data.retryAt })
    if (event.data.retryAt) return
  } else {
    const taken = journal.signals.get(event.data.signal ?? '')
    if (taken) journal.inbox.get(name)?.delete(taken)
  }
  entry.outcome = event
  entry.order = ++journal.outcomes
}

/** A failure that the function had caught, and then gone on from, is part of what it has done. */
function reopen(entry: Entry, handled: number): void {
  const { outcome } = entry
  const hasFailed = outcome?.type === 'operation.failed' || (outcome?.data.failed ?? 0) > 0
  if (outcome && (!hasFailed || entry.order <= handled)) return
  Object.assign(entry, { outcome: undefined, failures: 0, retryAt: undefined })
}
