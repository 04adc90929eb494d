import { z } from 'zod'
import type { Input } from './content.ts'
import {
  bulkFields,
  callerIdSchema,
  idSchema,
  type Json,
  jsonObjectSchema,
  jsonSchema,
  nameSchema,
  pageFields,
  queryFlagSchema,
  timeRangeFields,
  timeSchema,
} from './fields.ts'
import { forkedFromSchema } from './forks.ts'
import { citationSchema } from './spaces.ts'

export const runStatusSchema = z.enum([
  'queued',
  'running',
  'waiting',
  'succeeded',
  'failed',
  'cancelled',
])
export type RunStatus = z.infer<typeof runStatusSchema>

export const waitingForSchema = z.enum([
  'approval',
  'client',
  'children',
  'budget',
  'model',
  'worker',
  'signal',
  'timer',
])
export type WaitingFor = z.infer<typeof waitingForSchema>

export const prioritySchema = z.enum(['high', 'normal', 'low'])
export const ifBusySchema = z.enum(['enqueue', 'reject', 'interrupt', 'steer'])

export const runRequestSchema = z
  .strictObject({
    agent: nameSchema,
    input: jsonSchema
      .refine((input) => input !== undefined, 'is required')
      .meta({ description: 'For an agent, text or content parts. For a workflow, any JSON' }),
    inputRole: z
      .enum(['user', 'system'])
      .optional()
      .describe("`system` is the app's own prompt, which chats and memory leave out"),
    userId: callerIdSchema.optional(),
    sessionId: callerIdSchema.optional(),
    context: jsonObjectSchema.optional(),
    metadata: jsonObjectSchema.optional(),
    ifBusy: ifBusySchema.optional(),
    runAt: timeSchema.optional(),
    priority: prioritySchema.optional(),
  })
  .refine((request) => request.sessionId === undefined || request.userId !== undefined, {
    path: ['sessionId'],
    error: 'needs a userId, because a session belongs to a user',
  })
  .refine((request) => request.ifBusy !== 'steer' || request.runAt === undefined, {
    path: ['runAt'],
    error: 'cannot be used with ifBusy "steer", which acts at once',
  })
  .meta({ id: 'RunRequest' })
export type RunRequest = Omit<z.infer<typeof runRequestSchema>, 'input'> & { input: Input | Json }

const runErrorSchema = z.object({ code: z.string(), message: z.string() })
export type RunError = z.infer<typeof runErrorSchema>

const waitingOnSchema = z.object({
  for: z.enum(['approval', 'client', 'signal']),
  id: z.string().describe("The approval's id, the client tool's toolCallId, or the signal's name"),
  runId: idSchema.describe('The run that asks: this one, or a descendant'),
})

export const runSchema = z
  .object({
    id: idSchema,
    agent: z.string(),
    userId: z.string().nullable(),
    sessionId: z.string().nullable(),
    parentRunId: idSchema.nullable(),
    schedule: z.string().nullable().describe('The schedule that started it'),
    forkedFrom: forkedFromSchema.nullable(),
    status: runStatusSchema,
    waitingFor: waitingForSchema.nullable(),
    waitingOn: z.array(waitingOnSchema),
    inputMessageId: z.string().nullable(),
    output: jsonSchema,
    error: runErrorSchema.nullable(),
    finishReason: z.string().nullable().describe('Why the last reply ended'),
    sources: z.array(citationSchema).describe('Where the passages that it was given are from'),
    steps: z.int(),
    usage: z.object({
      inputTokens: z.int(),
      outputTokens: z.int(),
      costUsd: z.number().nullable(),
    }),
    metadata: jsonObjectSchema,
    traceId: z.string(),
    createdAt: timeSchema,
    startedAt: timeSchema.nullable(),
    finishedAt: timeSchema.nullable(),
  })
  .meta({ id: 'Run' })
export type Run = z.infer<typeof runSchema>

export function hasEnded(status: RunStatus): boolean {
  return status === 'succeeded' || status === 'failed' || status === 'cancelled'
}

export const runFilterSchema = z.strictObject({
  status: runStatusSchema.optional(),
  waitingFor: waitingForSchema.optional(),
  agent: nameSchema.optional(),
  userId: callerIdSchema.optional(),
  sessionId: callerIdSchema.optional(),
  parentRunId: idSchema.optional(),
  schedule: nameSchema.optional(),
  forkOf: idSchema.optional().describe('Forks are left out, unless a filter names a run'),
  errorCode: nameSchema.optional(),
  metadata: jsonObjectSchema
    .refine(
      (filter) => Object.values(filter).every((value) => typeof value !== 'object'),
      'must give each key one text, number or boolean',
    )
    .meta({ type: 'object', description: 'Written as metadata.KEY=VALUE' })
    .optional(),
  ...timeRangeFields,
})
export type RunFilter = z.infer<typeof runFilterSchema>

export const runQuerySchema = runFilterSchema.extend({
  shortId: z
    .string()
    .regex(/^[\da-f]{8}$/i, "must be the last 8 characters of a run's id")
    .optional(),
  ancestorId: idSchema.optional().describe('The descendants of this run'),
  parentCallId: idSchema.optional().describe('With parentRunId: the children of one event of it'),
  turn: queryFlagSchema.optional().describe('Whether the run is a turn of its session'),
  ...pageFields,
})
export type RunQuery = z.infer<typeof runQuerySchema>

export const bulkRunRequestSchema = runFilterSchema
  .extend(bulkFields)
  .refine(
    ({ dryRun: _, metadata = {}, ...filter }) => Object.keys({ ...filter, ...metadata }).length > 0,
    'needs at least one filter, such as status or agent',
  )
export type BulkRunRequest = z.infer<typeof bulkRunRequestSchema>

/** A piece of the step in progress. A new `attempt` voids the step's earlier pieces. */
export interface Delta {
  step: number
  attempt: number
  kind: 'text' | 'reasoning' | 'tool-input'
  /** Where `text` goes in this attempt's text of this kind, in UTF-16 units. */
  offset: number
  text: string
  /** Of `tool-input`: the call whose arguments these are. */
  toolCallId?: string
  tool?: string
}

export const runStatsSchema = z.object({
  bucketSeconds: z.number(),
  buckets: z
    .array(
      z.object({
        at: timeSchema,
        accepted: z.int(),
        succeeded: z.int(),
        failed: z.int(),
        p50Ms: z.number().nullable(),
        p95Ms: z.number().nullable(),
      }),
    )
    .describe('By when the runs were created. Times are from being due to succeeding'),
  open: z.object({ queued: z.int(), running: z.int(), waiting: z.int() }),
})
export type RunStats = z.infer<typeof runStatsSchema>
