import {
  type AnsweredBy,
  currentVersion,
  type EventContent,
  type EventData,
  type EventType,
  toBase64,
  toStorableJson,
} from '@runlore/contracts'
import { newId } from './ids.ts'

/** An app's stream, a user's if `userId` is given, or a session's if `sessionId` is too. */
export interface StreamAddress {
  app: string
  userId?: string | undefined
  sessionId?: string | undefined
}

export type StreamRef =
  | { id: string }
  | { app: string; ownRun: string; forkScope?: string }
  | (StreamAddress & { newId?: string })

interface DraftOptions {
  id?: string
  runId?: string
  causeId?: string
  /** The handler whose work on the cause this event completes. There can be only one such event. */
  completes?: string
  /** Puts the event in the stream of the commit's user or app. */
  scope?: 'user' | 'app'
  /** Of a file. They are stored with its event, and apart from it. */
  bytes?: Uint8Array | undefined
}

/** An event before it is committed. */
export type Draft<T extends EventType = EventType> = {
  [K in T]: DraftOptions & { id: string; type: K; data: EventData<K>; content: EventContent<K> }
}[T]

export function draft<T extends EventType>(
  type: T,
  data: EventData<T>,
  content: EventContent<T>,
  options: DraftOptions = {},
): Draft<T> {
  return { id: newId(), type, data, content, ...options }
}

/** What must be true for a commit to go through. db/functions/wiring/refusal.sql checks it. */
export interface Guard {
  streamId?: string
  streamVersion?: number
  evenIfErased?: true
  /** Events that must not have been erased. */
  sources?: string[]
  /** How many messages, of any version, the session must have under these keys. */
  messageKeys?: { keys: string[]; count: number }
  /** An upload whose chunks must all be there. */
  upload?: { id: string; bytes: number }
  /** Messages and memories that must still be fit for recall. */
  recallable?: string[]
  /** Messages that must not have been extracted yet. */
  unextracted?: string[]
  /** Keys of the state, with the values that they must still have. */
  state?: Record<string, unknown> | undefined
  /** Who must still be answering the session. */
  answeredBy?: AnsweredBy
  /** An agent that must be registered. */
  agent?: string
  /** That agent must not be a workflow, whose input would have been checked in another way. */
  notWorkflow?: true | undefined
  /** A run that must be a workflow's, and must not have ended. */
  takesSignals?: string
  sessionIdle?: true
  /** The run that an input would join, or that there is none. */
  steers?: { runId: string | undefined } | undefined
  /** `lastEvent` is the id of the event at that version, which a failover may have lost. */
  run?: { id: string; version: number; lastEvent?: string | undefined }
  latestInSession?: true
  /** The run must have a child that has not ended, and will wake it. */
  liveChildren?: true
  /** The same, for each of these operations of a workflow. */
  liveCalls?: string[]
  /** No guard, but what follows once they hold: the run takes a slot, or is parked in line. */
  admission?: { maxConcurrent?: number; maxConcurrentPerUser?: number; paused?: true }
}

/** Where a commit leaves its outbox row. */
export interface Outcome {
  status: 'running' | 'pending' | 'parked' | 'done' | 'dead'
  delayMs?: number
  /** When a parked row wakes by itself, if nothing has woken it before. */
  wakeAt?: string | undefined
  /** Recorded, and counted as a failure. */
  error?: string
  /** Forgets earlier failures and crashes. */
  progress?: true
}

export interface Commit {
  stream?: StreamRef
  events?: Draft[]
  guard?: Guard
  idempotency?: { app: string; key: string; request: unknown } | undefined
  /** With a fence, the row must still be held. Without, it is taken from whoever holds it. */
  row?: { eventId: string; handler: string; fence?: number }
  outcome?: Outcome | undefined
  /** The events' work was done elsewhere, as in an import: no handler is told of them. */
  skipOutbox?: true
}

export type Refusal =
  | 'fenced'
  | 'stale'
  | 'lost'
  | 'state_changed'
  | 'erased'
  | 'source_erased'
  | 'key_reused'
  | 'unknown_agent'
  | 'is_workflow'
  | 'not_workflow'
  | 'ended'
  | 'session_busy'
  | 'turn_passed'
  | 'overtaken'
  | 'children_ended'
  | 'parked'

/** Of the first event. A repeated commit, or a repeated idempotency key, gets the first one's. */
export interface Committed {
  status: 'committed'
  id: string
  streamId: string
  seq: number
  at: string
}

export type CommitResult = Committed | { status: 'refused'; reason: Refusal }

/** The JSON that runlore.commit reads. */
export function encodeCommit({ events = [], ...commit }: Commit): string {
  const scopes = new Set(events.flatMap((event) => event.scope ?? []))
  const files = events.flatMap(({ id, bytes }) => (bytes ? [[id, toBase64(bytes)]] : []))
  return toStorableJson({
    ...commit,
    bytes: files.length > 0 ? Object.fromEntries(files) : undefined,
    scopes: commit.stream ? ['own', ...scopes] : [],
    events: events.map((event) => ({
      ...event,
      bytes: undefined,
      version: currentVersion(event.type),
      content: event.content === null ? undefined : toStorableJson(event.content),
    })),
  })
}
