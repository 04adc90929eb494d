import { z } from 'zod'
import { idSchema, timeSchema } from '../fields.ts'
import { importanceSchema } from '../memory.ts'
import { ids, nothing, usage } from './common.ts'

export const memoryEvents = {
  'memory.recalled': {
    data: z.object({ items: z.array(z.object({ kind: z.string(), id: idSchema })) }),
    content: nothing,
  },
  'memory.extraction_requested': {
    data: z.object({ messageIds: ids, agent: z.string().optional() }),
    content: nothing,
  },
  'memory.stated': {
    data: z.object({
      op: z.enum(['assert', 'retract']),
      key: z.string(),
      holds: z.enum(['one', 'many']),
      importance: importanceSchema,
      saidAt: timeSchema,
      /** Orders statements said in the same millisecond: the source's seq, then place in it. */
      order: z.tuple([z.int(), z.int()]),
      sources: ids,
    }),
    content: z.object({ value: z.string(), normalized: z.string(), quote: z.string().optional() }),
  },
  'memory.extracted': {
    data: z.object({
      messageIds: ids,
      stated: z.int(),
      dropped: z.record(z.string(), z.int()),
      model: z.string().optional(),
      usage: usage.optional(),
    }),
    content: nothing,
  },
} as const
