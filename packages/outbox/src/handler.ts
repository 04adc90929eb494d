import type { Event, EventType } from '@runlore/contracts'
import type { Commit, CommitResult, Outcome } from '@runlore/log'

/** What a handler writes. The fence is added for it. */
export type Change = Pick<Commit, 'stream' | 'events' | 'guard'>

/** One claim of one outbox row. */
export interface Delivery<T extends EventType = EventType> {
  event: Event<T>
  /** The row's handler in full, with whatever follows the colon. */
  handler: string
  /** With it, a commit goes through only while this claim holds the row. */
  row: { eventId: string; handler: string; fence: number }
  streamId: string
  workerId: string
  /** Of the app's definitions at the claim, which tells a cache of them whether it is current. */
  generation: number
  /** Counts claims of this row, from 1. */
  attempt: number
  /** Aborts when the row is no longer this worker's. */
  signal: AbortSignal
  /** Aborts when the worker is shutting down, and would like the row back soon. */
  draining: AbortSignal
  /** Throws `RowLost` if the fence has moved on. Without an outcome, the row stays held. */
  commit(change: Change, outcome?: Outcome): Promise<CommitResult>
  /** Repeats a read until the database is back. */
  read<R>(query: () => Promise<R>): Promise<R>
}

/** Each lane has its own slots, so slow work in one cannot starve another. */
export type Lane = 'runs' | 'memory' | 'indexing' | 'embedding' | 'database' | 'external'

export interface RetryPolicy {
  /** After this many failures the row is a dead letter. */
  maxAttempts: number
  firstDelayMs: number
  maxDelayMs: number
}

export interface Handler<T extends EventType = EventType> {
  name: string
  on: readonly T[]
  lane: Lane
  /** Its rows take their time and priority from the event. */
  scheduled?: boolean
  /** It takes whatever is waiting, so of a commit's events only the last needs a row. */
  lastOfCommit?: boolean
  /** An SQL/JSON predicate on an event's data. If it holds, there is nothing to do, and no row. */
  unless?: string
  retry?: Partial<RetryPolicy>
  /** Returning settles the row, unless a commit already has. Throwing retries it. */
  handle(delivery: Delivery<T>): Promise<void>
  /** Commits the outcome together with whatever giving up means for this handler. */
  onDead?(delivery: Delivery<T>, outcome: Outcome): Promise<void>
  /** Housekeeping, which every worker that has this handler does every few seconds. */
  sweeps?: Sweeps
}

/** By what a warning calls them. */
export type Sweeps = Record<string, () => Promise<unknown>>

export function defineHandler<T extends EventType>(handler: Handler<T>): Handler {
  return handler as unknown as Handler
}

/** A failure that says how it should be retried. Any other error gets the handler's back-off. */
export class DeliveryError extends Error {
  override readonly name = 'DeliveryError'
  readonly permanent: boolean
  readonly retryAfterMs: number | undefined

  constructor(message: string, how: { permanent?: boolean; retryAfterMs?: number | undefined }) {
    super(message)
    this.permanent = how.permanent ?? false
    this.retryAfterMs = how.retryAfterMs
  }
}

/** The row was cancelled, or given to another worker. Nothing more can be written for it. */
export class RowLost extends Error {
  override readonly name = 'RowLost'
}

/** Thrown by a handler whose row something else will wake. It is no failure. */
export class Parked extends Error {
  override readonly name = 'Parked'
}
