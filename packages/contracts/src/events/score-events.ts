import { z } from 'zod'

export const scoreEvents = {
  /** It is about a run, but no step of it: it does not move the run's version. */
  'score.recorded': {
    data: z.object({ value: z.union([z.number(), z.boolean()]).optional() }),
    content: z.object({
      name: z.string(),
      /** The value, if that is text. */
      label: z.string().optional(),
      comment: z.string().optional(),
    }),
    erasedWith: ['run'],
  },
} as const
