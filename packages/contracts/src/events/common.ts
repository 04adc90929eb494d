import { z } from 'zod'
import { idSchema } from '../fields.ts'

export const nothing = z.null()
export const noData = z.object({})
export const ids = z.array(idSchema)

export const usage = z.object({
  inputTokens: z.int(),
  cachedInputTokens: z.int(),
  outputTokens: z.int(),
  reasoningTokens: z.int(),
})
