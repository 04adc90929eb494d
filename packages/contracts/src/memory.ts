import { z } from 'zod'
import { modelListSchema } from './agents.ts'
import { idSchema, pageFields, queryTimeSchema, timeSchema } from './fields.ts'

export const importanceSchema = z.enum(['core', 'high', 'medium', 'low'])
export type Importance = z.infer<typeof importanceSchema>

/** The open key, under which a fact is any one sentence. */
export const NOTE = 'note'

export const factKeySchema = z
  .string()
  .regex(/^[A-Za-z0-9_][\w:.-]{0,99}$/, 'must be a key such as "profile:city"')

export const vocabularyEntrySchema = z.strictObject({
  holds: z.enum(['one', 'many']),
  description: z.string().optional(),
  values: z.array(z.string().min(1)).min(1).optional(),
  extract: z.boolean().optional(),
})
export type VocabularyEntry = z.infer<typeof vocabularyEntrySchema>

export const factStatusSchema = z.enum(['active', 'superseded', 'retracted', 'invalidated'])

export const sourceSchema = z.object({
  sessionId: z.string().nullable(),
  messageId: z.string().nullable(),
  quote: z.string().nullable(),
})

export const factSchema = z
  .object({
    id: idSchema,
    key: z.string(),
    value: z.string().nullable(),
    status: factStatusSchema,
    dormant: z.boolean(),
    importance: importanceSchema,
    validFrom: timeSchema,
    validTo: timeSchema.nullable(),
    supersededBy: idSchema.nullable(),
    sources: z.array(sourceSchema),
  })
  .meta({ id: 'Fact' })
export type Fact = z.infer<typeof factSchema>

export const factQuerySchema = z.strictObject({
  status: z.enum([...factStatusSchema.options, 'all']).optional(),
  asOf: queryTimeSchema.optional(),
  key: factKeySchema.optional(),
  ...pageFields,
})
export type FactQuery = z.infer<typeof factQuerySchema>

export const memoryConfigSchema = z.strictObject({
  model: modelListSchema.optional(),
  embeddingModel: z
    .string()
    .regex(/^[\w.-]+:.+$/, 'must be "provider:model"')
    .optional(),
  /** A cron expression, in UTC. With false, nothing fades or is merged. */
  consolidation: z
    .union([z.string(), z.literal(false)], 'must be a cron expression, or false')
    .default('0 3 * * *'),
  vocabulary: z.record(factKeySchema, vocabularyEntrySchema).default({}),
  vocabularyMode: z.enum(['extend', 'replace']).default('extend'),
  notes: z.boolean().default(true),
  /** How much of a prompt recalled items may take. */
  recallTokens: z.int().min(0).default(1500),
})
export type MemoryConfig = z.output<typeof memoryConfigSchema>

export const writeFactSchema = z.strictObject({
  key: factKeySchema,
  value: z.string().trim().min(1, 'cannot be empty'),
  importance: importanceSchema.optional(),
  validFrom: timeSchema.optional(),
  replaces: idSchema.optional().describe('Of a note: the id of the note that it replaces'),
})
export type WriteFact = z.infer<typeof writeFactSchema>

export const itemKindSchema = z.enum(['fact', 'message', 'episode'])
export type ItemKind = z.infer<typeof itemKindSchema>

export const searchRequestSchema = z.strictObject({
  query: z.string().optional(),
  kinds: z.array(itemKindSchema).min(1, 'cannot be empty').optional(),
  limit: z.int().min(1).max(1000).default(10),
  asOf: timeSchema.optional(),
})
export type SearchRequest = z.infer<typeof searchRequestSchema>

const channelsSchema = z
  .object({
    terms: z.number(),
    vector: z.number(),
    key: z.number(),
    context: z.number().describe('Neighbouring turns, the session, source messages and links'),
    author: z.number(),
    date: z.number(),
    prior: z.number().describe('What kind of thing a message says. It can be negative'),
    weight: z.number(),
  })
  .describe('What each contributed. They add up to the score')
export type Channels = z.infer<typeof channelsSchema>

export const itemSchema = z.object({
  kind: itemKindSchema,
  id: z.string(),
  memoryId: idSchema.describe('The id by which this item can be erased, whatever its kind'),
  content: z.string(),
  at: timeSchema,
  key: z.string().optional(),
  value: z.string().optional(),
  role: z.string().optional(),
  author: z.string().optional(),
  sources: z.array(sourceSchema),
})
export type Item = z.infer<typeof itemSchema>

export const degradationSchema = z.enum([
  'embedding_not_configured',
  'embedding_failed',
  'vector_search_failed',
])
export type Degradation = z.infer<typeof degradationSchema>

export const searchResultSchema = z.object({
  data: z.array(
    itemSchema.extend({
      score: z.number(),
      channels: channelsSchema,
      outdatedBy: idSchema.optional().describe('The fact that has replaced or ended what it says'),
    }),
  ),
  degraded: z.array(degradationSchema),
})
export type SearchResult = z.infer<typeof searchResultSchema>

export const memoryStatusSchema = z.object({
  awaitingIndexing: z.int(),
  awaitingExtraction: z.int(),
  awaitingEmbedding: z.int(),
  extracted: z.int(),
  failedExtraction: z.int().describe('Messages whose extraction is a dead letter'),
  dropped: z.record(z.string(), z.int()).describe('Statements that failed a check, by reason'),
})
export type MemoryStatus = z.infer<typeof memoryStatusSchema>

export const episodeSchema = z
  .object({
    id: idSchema,
    sessionId: z.string().nullable(),
    title: z.string(),
    summary: z.string(),
    startedAt: timeSchema,
    endedAt: timeSchema,
    sources: z.array(sourceSchema),
  })
  .meta({ id: 'Episode' })
export type Episode = z.infer<typeof episodeSchema>

export const tiersSchema = z.object({
  recent: z.int().describe('Under 7 days old'),
  middle: z.int().describe('7 to 90 days old'),
  old: z.int().describe('Over 90 days old'),
})

export const consolidationSchema = z
  .object({
    id: idSchema,
    status: z.enum(['pending', 'done']),
    requestedAt: timeSchema,
    finishedAt: timeSchema.nullable(),
    tiers: tiersSchema.nullable(),
    promoted: z.int(),
    faded: z.int(),
    merged: z.int(),
    linked: z.int(),
    report: z.string().nullable(),
  })
  .meta({ id: 'Consolidation' })
export type Consolidation = z.infer<typeof consolidationSchema>
