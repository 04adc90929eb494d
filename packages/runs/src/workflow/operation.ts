import type { EventContent, EventData, OperationKind } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import type { ClaimedRun } from '../loop/claimed-run.ts'
import type { RunServices } from '../loop/services.ts'
import type { Entry, Journal, OperationEvent, Outcome } from './journal.ts'

export interface WorkflowContext {
  run: ClaimedRun
  services: RunServices
  /** Aborts on timeout, and when the run is cancelled or lost. */
  signal: AbortSignal
}

export type Record = Draft<OperationEvent>

/** One call of an operation by the workflow's function. */
export interface Call {
  kind: OperationKind
  name: string
  /** How often the function has used the name before. */
  repeat: number
}

/** Where the run stands, for an operation that is asked what it needs. */
export interface Moment {
  journal: Journal
  /** The database's time at the run's last commit. All signals from before it are in the journal. */
  now: number
  isDraining: boolean
  /** Changes whenever children may have ended. */
  news: number
}

/** What an operation without an outcome needs next. `work` starts once all before it is in the log. */
export type Need =
  | { record: Record }
  | { work: () => Promise<Record | undefined>; isPromised?: boolean }
  | { wait: 'signal' | 'children' | 'timer'; until?: string | undefined; start?: string }

/** How one kind of operation comes to its outcome, and what the function is then given. */
export interface Behaviour {
  need(entry: Entry | undefined, moment: Moment): Need
  /** Throws an OperationError if the outcome is a failure after all. */
  value(completed: Extract<Outcome, { type: 'operation.completed' }>, journal: Journal): unknown
}

/** The failure of an operation. It is made from the log, so it is the same in every replay. */
export class OperationError extends Error {
  readonly code: string
  /** The name of the operation. */
  readonly operation: string

  constructor({ name }: Call, code: string, message: string) {
    super(message)
    this.code = code
    this.operation = name
  }
}

export function recordOf<Type extends OperationEvent>(
  type: Type,
  { kind, name, repeat }: Call,
  data: Omit<EventData<Type>, 'kind'>,
  content?: Omit<EventContent<Type>, 'name'>,
): Record {
  const whole = { kind, ...(repeat > 0 && { repeat }), ...data } as EventData<Type>
  return draft(type, whole, { name, ...content } as EventContent<Type>) as Record
}

export function describe({ kind, name }: Pick<Call, 'kind' | 'name'>): string {
  return `run.${kind}(${JSON.stringify(name)})`
}

export function later(from: number, ms: number): string {
  return new Date(from + Math.ceil(ms)).toISOString()
}
