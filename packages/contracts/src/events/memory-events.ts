import { z } from 'zod'
import { idSchema, timeSchema } from '../fields.ts'
import { importanceSchema, tiersSchema } from '../memory.ts'
import { ids, noData, nothing, usage } from './common.ts'

export const memoryEvents = {
  'memory.recalled': {
    data: z.object({
      items: z.array(
        z.object({ kind: z.string(), id: idSchema, outdated: z.literal(true).optional() }),
      ),
      /** The input that they go with in the prompt. What search_memory found has none. */
      input: idSchema.optional(),
    }),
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
      /** Its message, then whatever else it has taken words from. */
      sources: ids,
      /** The statements of the note that it replaces, and of those that this had replaced. */
      supersedes: ids.optional(),
      /** Other statements from the same message, whose words this one's quote does not hold. */
      apartFrom: ids.optional(),
      /** A retraction by id names the statements that it ends, and has no value of its own. */
      ends: ids.optional(),
      /** A correction names the statements that are dated in the future, and comes after them. */
      after: ids.optional(),
      /** A correction of nothing but the spelling, which would else count as a repetition. */
      respells: z.literal(true).optional(),
    }),
    content: z.object({ value: z.string(), normalized: z.string(), quote: z.string().optional() }),
    erasedWith: ['sources'],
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

  'memory.index_requested': {
    /** `closeEpisode` is the stream of a session whose episode is to be closed afterwards. */
    data: z.object({ messageIds: ids, closeEpisode: idSchema.optional() }),
    content: nothing,
  },

  'memory.episode_requested': {
    data: z.object({ session: idSchema, messageIds: ids, agent: z.string().optional() }),
    content: nothing,
  },
  'memory.summarized': {
    data: z.object({
      session: idSchema,
      sources: ids,
      firstTurn: z.int(),
      startedAt: timeSchema,
      endedAt: timeSchema,
      agent: z.string().optional(),
      model: z.string(),
      usage,
    }),
    content: z.object({ title: z.string(), summary: z.string() }),
    erasedWith: ['sources'],
  },
  /** There was no model, or nothing left to summarise. */
  'memory.episode_skipped': { data: noData, content: nothing },

  'memory.consolidation_requested': { data: noData, content: nothing },
  'memory.merged': {
    data: z.object({ key: z.string(), kept: idSchema, merged: idSchema }),
    content: nothing,
  },
  'memory.faded': { data: z.object({ ids }), content: nothing },
  'memory.consolidated': {
    data: z.object({
      tiers: tiersSchema,
      promoted: ids,
      fadedCount: z.int(),
      /** The first of them, for the report. The memory.faded events have all. */
      faded: ids,
      merged: z.array(z.object({ kept: idSchema, merged: idSchema })),
      links: z.array(z.object({ from: idSchema, to: idSchema, similarity: z.number() })),
    }),
    content: nothing,
  },
} as const
