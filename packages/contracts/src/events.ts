import { z } from 'zod'
import { memoryEvents } from './events/memory-events.ts'
import { operatorEvents } from './events/operator-events.ts'
import { runEvents } from './events/run-events.ts'
import { sandboxEvents } from './events/sandbox-events.ts'
import { scoreEvents } from './events/score-events.ts'
import { sessionEvents } from './events/session-events.ts'
import { usageEvents } from './events/usage-events.ts'
import { idSchema, timeSchema } from './fields.ts'

/**
 * Each event type's two halves. `data` is kept for ever, so it holds only internal ids, numbers and
 * names from the config. Whatever may be personal goes in `content`, which can be erased.
 */
export const eventSchemas = {
  ...runEvents,
  ...usageEvents,
  ...sessionEvents,
  ...memoryEvents,
  ...operatorEvents,
  ...sandboxEvents,
  ...scoreEvents,
}

export type EventType = keyof typeof eventSchemas
export type EventData<T extends EventType> = z.infer<(typeof eventSchemas)[T]['data']>
export type EventContent<T extends EventType> = z.infer<(typeof eventSchemas)[T]['content']>

export const eventTypes = Object.keys(eventSchemas) as [EventType, ...EventType[]]
export const eventTypeSchema = z.enum(eventTypes, { error: 'is not an event type' })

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
