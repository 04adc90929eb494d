import { z } from 'zod'
import { idSchema } from '../fields.ts'
import { spendSchema } from '../usage.ts'

export const nothing = z.null()
export const noData = z.object({})
export const ids = z.array(idSchema)
/** The files that a message names. */
export const files = ids.optional()

export const usage = z.object({
  inputTokens: z.int(),
  cachedInputTokens: z.int(),
  outputTokens: z.int(),
  reasoningTokens: z.int(),
  cacheWriteTokens: z.int().optional(),
})

/** Of an event that accounts for a model call: one spend for each request that the call made. */
export const metered = {
  spend: z.array(spendSchema).optional(),
  billedAgent: z.string().optional(),
  /** What was set aside for it, if it was under a budget. */
  reservation: idSchema.optional(),
}
