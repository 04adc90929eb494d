import { z } from 'zod'
import { evalEndSchema, evalResultSchema } from '../evals.ts'
import { nothing } from './common.ts'

export const evalEvents = {
  /** The first event of a stream of its own, whose id is the eval's. */
  'eval.started': { data: z.object({ agent: z.string(), total: z.int() }), content: nothing },
  'eval.finished': { data: z.object({ status: evalEndSchema }), content: nothing },
  /** A row of an eval, in the stream of the fork that is its cause. */
  'eval.scored': {
    data: evalResultSchema.omit({ runId: true, forkId: true, problems: true }),
    content: evalResultSchema.pick({ problems: true }),
    erasedWith: ['cause'],
  },
} as const
