import { z } from 'zod'
import { type JsonObject, jsonObjectSchema, nameSchema, timeSchema } from './fields.ts'

const MONTH_SECONDS = 30 * 86_400
/** It is read with every request that the token makes. */
const MAX_CONTEXT_CHARS = 65_536

export const tokenRequestSchema = z.strictObject({
  agents: z.array(nameSchema).min(1, 'cannot be empty').max(100),
  context: jsonObjectSchema
    .refine(
      (context) => JSON.stringify(context).length <= MAX_CONTEXT_CHARS,
      `can be at most ${MAX_CONTEXT_CHARS} characters of JSON`,
    )
    .meta({ type: 'object', description: 'The context of every run that the token starts' })
    .optional(),
  expiresInSeconds: z.number().positive().max(MONTH_SECONDS).default(3600),
})
export type TokenRequest = z.input<typeof tokenRequestSchema>

export const issuedTokenSchema = z.object({ token: z.string(), expiresAt: timeSchema })
export type IssuedToken = z.infer<typeof issuedTokenSchema>

/** What an end user's token stands for. */
export interface UserToken {
  userId: string
  agents: string[]
  context: JsonObject
}
