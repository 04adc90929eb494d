import { z } from 'zod'
import { operatorEvents } from './events/operator-events.ts'
import { bulkFields, idSchema, timeRangeFields, timeSchema } from './fields.ts'

const counts = {
  pending: z.int(),
  scheduled: z.int(),
  running: z.int(),
  parked: z.int(),
  dead: z.int(),
  oldestPendingSeconds: z.number(),
}

export const outboxStatsSchema = z
  .object({ ...counts, handlers: z.record(z.string(), z.object(counts)) })
  .meta({ id: 'OutboxStats' })
export type OutboxStats = z.infer<typeof outboxStatsSchema>

export const handlerNameSchema = z.string().regex(/^[\w.:-]{1,130}$/, 'must name a handler')

/** Runlore's own handlers have these prefixes, so a later version cannot collide with a config. */
export function isBuiltInHandler(name: string): boolean {
  return /^(run|memory|score|webhook)(\.|$)/.test(name)
}

const outboxFilterFields = {
  handler: handlerNameSchema.optional(),
  eventId: idSchema.optional(),
  cause: z
    .string()
    .regex(/^[\da-f]{1,8}$/, 'must be a cause from /v1/outbox/causes')
    .optional(),
  runId: idSchema.optional(),
  ...timeRangeFields,
}

export const replayRequestSchema = z.strictObject({
  status: z.enum(['dead', 'done']),
  ...outboxFilterFields,
  ...bulkFields,
})
export type ReplayRequest = z.infer<typeof replayRequestSchema>

export const rowStatusSchema = z.enum(['pending', 'running', 'parked', 'done', 'dead', 'discarded'])

export const outboxFilterSchema = z.strictObject({
  status: rowStatusSchema.optional(),
  ...outboxFilterFields,
})
export type OutboxFilter = z.infer<typeof outboxFilterSchema>

export const outboxRowSchema = z
  .object({
    eventId: idSchema,
    handler: z.string(),
    eventType: z.string(),
    app: z.string(),
    runId: idSchema.nullable(),
    status: rowStatusSchema,
    failures: z.int(),
    crashes: z.int(),
    workerId: idSchema.nullable(),
    lastError: z.string().nullable(),
    runAt: timeSchema,
    createdAt: timeSchema,
    finishedAt: timeSchema.nullable(),
  })
  .meta({ id: 'OutboxRow' })
export type OutboxRow = z.infer<typeof outboxRowSchema>

export const outboxRowDetailSchema = outboxRowSchema.extend({
  attempts: z
    .array(
      z.object({
        attempt: z.int(),
        kind: z.enum(['failed', 'crashed']),
        workerId: idSchema.nullable(),
        error: z.string().nullable(),
        at: timeSchema,
      }),
    )
    .describe('The attempts that went wrong, oldest first'),
})
export type OutboxRowDetail = z.infer<typeof outboxRowDetailSchema>

export const backfillRequestSchema = z.strictObject({
  handler: handlerNameSchema,
  ...timeRangeFields,
  dryRun: z.boolean().optional(),
})
export type BackfillRequest = z.infer<typeof backfillRequestSchema>

export const workerSchema = z
  .object({
    id: idSchema,
    hostname: z.string(),
    pid: z.int(),
    version: z.string(),
    handlers: z.array(z.string()),
    agents: z.array(z.string()),
    concurrency: z.int(),
    running: z.int().describe('The outbox rows that it holds, runs among them'),
    draining: z.boolean(),
    alive: z.boolean().describe('False once its heartbeat is overdue, until a worker reaps it'),
    startedAt: timeSchema,
    heartbeatAt: timeSchema,
  })
  .meta({ id: 'Worker' })
export type WorkerInfo = z.infer<typeof workerSchema>

export const auditEventTypes = [
  ...(Object.keys(operatorEvents) as (keyof typeof operatorEvents)[]),
  'erasure.completed' as const,
  'schedule.defined' as const,
  'schedule.deleted' as const,
]

export const auditQuerySchema = z.strictObject({
  type: z.enum(auditEventTypes).optional(),
  ...timeRangeFields,
})
export type AuditQuery = z.infer<typeof auditQuerySchema>

export const deadLetterCauseSchema = z.object({
  handler: z.string(),
  cause: z.string().describe('Selects these rows in a list, a replay or a discard'),
  error: z.string().nullable().describe("One of the group's errors"),
  count: z.int(),
  firstAt: timeSchema,
  lastAt: timeSchema,
})
export type DeadLetterCause = z.infer<typeof deadLetterCauseSchema>
