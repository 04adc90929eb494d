import { z } from 'zod'
import {
  callerIdSchema,
  idSchema,
  isJsonObject,
  jsonObjectSchema,
  jsonSchema,
  pageFields,
  queryFlagSchema,
  timeRangeFields,
  localTimeSchema,
  timeSchema,
} from './fields.ts'

export const roleSchema = z.enum(['user', 'assistant', 'tool', 'system'])
export type Role = z.infer<typeof roleSchema>

export const memoryModeSchema = z.enum(['extract', 'index', 'none'])

/** Passed through untouched, so that it keeps the order of its keys. */
const partSchema = z
  .custom<{ type: string; [field: string]: unknown }>(isJsonObject, 'must be a JSON object')
  .refine((part) => typeof part.type === 'string', { path: ['type'], error: 'must be text' })
  .meta({ type: 'object', properties: { type: { type: 'string' } }, required: ['type'] })

export const messageContentSchema = z.union([z.string(), z.array(partSchema)], {
  error: 'must be text or content parts',
})
export type MessageContent = z.infer<typeof messageContentSchema>

export const messageSchema = z
  .object({
    id: z.string(),
    role: roleSchema,
    content: messageContentSchema.nullable(),
    author: z.string().nullable(),
    createdAt: timeSchema,
    payload: jsonSchema,
    runId: idSchema.nullable(),
  })
  .meta({ id: 'Message' })
export type Message = z.infer<typeof messageSchema>

export const answeredBySchema = z.enum(['agent', 'human'])
export type AnsweredBy = z.infer<typeof answeredBySchema>

export const sessionSchema = z
  .object({
    id: callerIdSchema,
    userId: callerIdSchema,
    state: jsonObjectSchema,
    answeredBy: answeredBySchema,
    version: z.int(),
    createdAt: timeSchema,
    updatedAt: timeSchema,
    lastMessage: messageSchema.nullable().optional().describe('Only with lastMessage=true'),
  })
  .meta({ id: 'Session' })
export type Session = z.infer<typeof sessionSchema>

const versionSchema = z.int32().min(0)

/** Keys are the caller's own ids, and follow the same rules. */
export const stateDeltaSchema = jsonObjectSchema.superRefine((delta, context) => {
  for (const key of Object.keys(delta)) {
    const message = callerIdSchema.safeParse(key).error?.issues[0]?.message
    if (message) context.addIssue({ code: 'custom', path: [key], message: `as a key, ${message}` })
  }
})

export const createSessionSchema = z.strictObject({
  id: callerIdSchema.optional(),
  state: stateDeltaSchema.optional(),
})
export type CreateSession = z.infer<typeof createSessionSchema>

export const handOverReasonSchema = z.string().max(4000)

export const sessionChangeSchema = z.strictObject({
  answeredBy: answeredBySchema,
  reason: handOverReasonSchema.optional(),
  expectedVersion: versionSchema.optional(),
})
export type SessionChange = z.infer<typeof sessionChangeSchema>

export const stateChangeSchema = z.strictObject({
  delta: stateDeltaSchema,
  expectedVersion: versionSchema.optional(),
})
export type StateChange = z.infer<typeof stateChangeSchema>

export const scopeStateSchema = z.object({ state: jsonObjectSchema, version: z.int() })
export type ScopeState = z.infer<typeof scopeStateSchema>

const newMessageSchema = z.strictObject({
  id: callerIdSchema.optional(),
  role: roleSchema,
  // Null is what a listed message has, and what providers give a message of tool calls alone.
  content: messageContentSchema.nullish(),
  author: z.string().max(256).nullish(),
  createdAt: localTimeSchema.optional(),
  stateDelta: stateDeltaSchema.optional(),
  payload: jsonSchema.optional(),
})
export type NewMessage = z.infer<typeof newMessageSchema>

export const recordMessagesSchema = z.strictObject({
  messages: z.array(newMessageSchema).min(1, 'cannot be empty'),
  expectedVersion: versionSchema.optional(),
  ifExists: z.enum(['ignore', 'replace']).default('ignore'),
  memory: memoryModeSchema.default('extract'),
})
export type RecordMessages = z.infer<typeof recordMessagesSchema>

export const historyFields = {
  ...timeRangeFields,
  // Coerced, an empty value would be 0, and the history would seem empty.
  last: z
    .preprocess((last) => (last === '' ? NaN : last), z.coerce.number().int().min(0).max(1_000_000))
    .optional(),
  ...pageFields,
}
export type HistoryQuery = z.infer<z.ZodObject<typeof historyFields>>

export const sessionReadSchema = z.strictObject({ lastMessage: queryFlagSchema.optional() })

export const rememberSchema = z.strictObject({ messageIds: z.array(callerIdSchema).optional() })

export const sessionQuerySchema = sessionReadSchema.extend({
  userId: callerIdSchema.optional(),
  answeredBy: answeredBySchema.optional(),
  order: z.enum(['asc', 'desc']).default('desc'),
  offset: z.coerce.number().int().min(0).max(1_000_000_000).default(0),
  ...pageFields,
})
export type SessionQuery = z.infer<typeof sessionQuerySchema>
