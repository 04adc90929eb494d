import { z } from 'zod'
import { modelListSchema } from './agents.ts'
import { idSchema, pageFields, queryTimeSchema, timeSchema } from './fields.ts'

export const importanceSchema = z.enum(['core', 'high', 'medium', 'low'])
export type Importance = z.infer<typeof importanceSchema>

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
  vocabulary: z.record(factKeySchema, vocabularyEntrySchema).default({}),
  vocabularyMode: z.enum(['extend', 'replace']).default('extend'),
  /** How much of a prompt recalled items may take. */
  recallTokens: z.int().min(0).default(1500),
})
export type MemoryConfig = z.output<typeof memoryConfigSchema>
