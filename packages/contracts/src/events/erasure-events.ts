import { z } from 'zod'
import { erasureCountsSchema, erasureKindSchema, stillNamedInSchema } from '../erasure.ts'
import { idSchema } from '../fields.ts'
import { ids, nothing } from './common.ts'
import type { Upgrade } from './declaration.ts'

const addStillNamedIn: Upgrade = ({ data, content }) => ({
  data: { ...data, stillNamedIn: [] },
  content,
})

export const erasureEvents = {
  /** db/functions/erasure/plan.sql makes the data. */
  'erasure.requested': {
    data: z.object({
      kind: erasureKindSchema,
      keepMemories: z.boolean(),
      closed: ids,
      targets: ids,
      withheld: ids,
      runs: ids,
      /** Children of erased workflows that are turns of some user. Each gets an erasure of its own. */
      turns: ids.optional(),
      stillNamedIn: stillNamedInSchema,
      keys: z.array(z.string()),
      heirs: z.record(idSchema, idSchema),
      counts: erasureCountsSchema,
      by: z.string(),
    }),
    content: nothing,
    upgrades: [addStillNamedIn],
  },
  /** The audit record, in the app's stream. */
  'erasure.completed': {
    data: z.object({
      erasureId: idSchema,
      kind: erasureKindSchema,
      counts: erasureCountsSchema,
      by: z.string(),
    }),
    content: nothing,
  },
} as const
