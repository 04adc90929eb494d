import { z } from 'zod'
import { idSchema, timeSchema } from '../fields.ts'
import { purposeSchema, spendSchema } from '../usage.ts'
import { metered, nothing } from './common.ts'

export const usageEvents = {
  /** Usage that no step of a run carries. Each is a stream of its own, so it waits for nothing. */
  'usage.recorded': {
    data: z.object({
      ...metered,
      purpose: purposeSchema,
      /** The session's or the user's stream. */
      owner: idSchema.optional(),
      run: idSchema.optional(),
    }),
    content: nothing,
  },
  /** What retention keeps of the usage of deleted events. In a user's stream, it is that user's. */
  'usage.summed': {
    data: z.object({
      spend: z.array(
        spendSchema.extend({
          /** Of the first of the calls, which were all in one hour. */
          at: timeSchema,
          calls: z.int(),
          purpose: purposeSchema,
          agent: z.string().optional(),
        }),
      ),
    }),
    content: nothing,
  },
  'budget.alert': {
    data: z.object({
      budget: z.string(),
      threshold: z.number(),
      /** For a budget per run. A user or a session is named by the event's stream. */
      run: idSchema.nullable(),
      periodStart: timeSchema.nullable(),
      spentUsd: z.number(),
      spentTokens: z.int(),
      limitUsd: z.number().nullable(),
      limitTokens: z.int().nullable(),
    }),
    content: nothing,
  },
} as const
