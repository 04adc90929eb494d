import { z } from 'zod'
import { idSchema, timeRangeFields, timeSchema } from './fields.ts'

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

const outboxFilterFields = {
  handler: handlerNameSchema.optional(),
  eventId: idSchema.optional(),
  runId: idSchema.optional(),
  ...timeRangeFields,
}

export const replayRequestSchema = z.strictObject({
  status: z.enum(['dead', 'done']),
  ...outboxFilterFields,
  dryRun: z.boolean().optional(),
})
export type ReplayRequest = z.infer<typeof replayRequestSchema>

const rowStatusSchema = z.enum(['pending', 'running', 'parked', 'done', 'dead', 'discarded'])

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
