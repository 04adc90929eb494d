import { z } from 'zod'
import type { EventDeclaration } from './events/declaration.ts'
import { erasureEvents } from './events/erasure-events.ts'
import { evalEvents } from './events/eval-events.ts'
import { fileEvents } from './events/file-events.ts'
import { memoryEvents } from './events/memory-events.ts'
import { operatorEvents } from './events/operator-events.ts'
import { runEvents } from './events/run-events.ts'
import { sandboxEvents } from './events/sandbox-events.ts'
import { scoreEvents } from './events/score-events.ts'
import { sessionEvents } from './events/session-events.ts'
import { spaceEvents } from './events/space-events.ts'
import { usageEvents } from './events/usage-events.ts'
import { workflowEvents } from './events/workflow-events.ts'
import { idSchema, timeSchema } from './fields.ts'

export const eventSchemas = {
  ...runEvents,
  ...workflowEvents,
  ...usageEvents,
  ...sessionEvents,
  ...fileEvents,
  ...memoryEvents,
  ...spaceEvents,
  ...operatorEvents,
  ...sandboxEvents,
  ...scoreEvents,
  ...evalEvents,
  ...erasureEvents,
} satisfies Record<string, EventDeclaration>

export type EventType = keyof typeof eventSchemas
export type EventData<T extends EventType> = z.infer<(typeof eventSchemas)[T]['data']>
export type EventContent<T extends EventType> = z.infer<(typeof eventSchemas)[T]['content']>

export const eventTypes = Object.keys(eventSchemas) as [EventType, ...EventType[]]
export const eventTypeSchema = z.enum(eventTypes, { error: 'is not an event type' })

/** By type. An event that a newer Runlore has written may be of one that is not here. */
export const eventDeclarations: ReadonlyMap<string, EventDeclaration> = new Map(
  Object.entries(eventSchemas),
)

/** The version in which events of this type are written. */
export function currentVersion(type: string): number {
  return 1 + (eventDeclarations.get(type)?.upgrades?.length ?? 0)
}

export interface StoredEvent {
  type: string
  version: number
  data: object
  content?: unknown
}

/** Brings an event that was stored in an earlier version to the current one. */
export function upgradeEvent<E extends StoredEvent>(stored: E): E {
  const steps = eventDeclarations.get(stored.type)?.upgrades?.slice(stored.version - 1) ?? []
  return steps.reduce(
    (event, upgrade) => ({
      ...event,
      ...upgrade({ data: event.data, content: event.content ?? null }),
      version: event.version + 1,
    }),
    stored,
  )
}

export const eventSchema = z
  .object({
    id: idSchema,
    seq: z.int(),
    type: z.string(),
    version: z.int(),
    app: z.string(),
    userId: z.string().nullable(),
    sessionId: z.string().nullable(),
    runId: idSchema.nullable(),
    at: timeSchema,
    data: z.record(z.string(), z.unknown()),
    content: z.unknown().describe('Null if the event has none, or once it is erased'),
  })
  .meta({ id: 'Event' })

type Envelope = Omit<z.infer<typeof eventSchema>, 'type' | 'data' | 'content'>

export type Event<T extends EventType = EventType> = {
  [K in T]: Envelope & { type: K; data: EventData<K>; content: EventContent<K> | null }
}[T]
