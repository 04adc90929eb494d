import { z } from 'zod'
import { idSchema, timeSchema } from './fields.ts'

export const erasureKindSchema = z.enum([
  'user',
  'session',
  'run',
  'message',
  'fact',
  'episode',
  'file',
  'space',
  'document',
])

export const erasureCountsSchema = z.object({
  sessions: z.int(),
  messages: z.int(),
  facts: z.int(),
  episodes: z.int(),
  withheldMessages: z.int().describe('They leave memory, but stay in their transcripts'),
  documents: z.int().optional().describe('Only where there were any'),
  passages: z.int().optional(),
})

export const stillNamedInSchema = z
  .array(z.object({ kind: z.string(), name: z.string() }))
  .describe("The definitions, such as tools and budgets, that still hold an erased user's id")

const namedFactsSchema = z.array(z.object({ key: z.string(), value: z.string() }))

export const erasureSchema = z
  .object({
    id: idSchema.nullable().describe('Null for a dry run'),
    kind: erasureKindSchema,
    status: z.enum(['dry_run', 'pending', 'done']),
    counts: erasureCountsSchema,
    runs: z
      .array(idSchema)
      .describe('Runs that had recalled an erased item, and may have repeated it'),
    stillNamedIn: stillNamedInSchema,
    facts: z
      .object({ erased: namedFactsSchema, restored: namedFactsSchema })
      .optional()
      .describe('With dryRun=list: the facts that would go, and those that would hold again'),
    requestedAt: timeSchema.nullable(),
    finishedAt: timeSchema.nullable(),
  })
  .meta({ id: 'Erasure' })
export type Erasure = z.infer<typeof erasureSchema>

const daysSchema = z
  .number()
  .positive('must be more than 0. To keep them for ever, leave it out')
  .max(36_500)
  .optional()

export const retentionSchema = z.strictObject({
  runsDays: daysSchema,
  idleSessionsDays: daysSchema,
  keepMemories: z.boolean().default(true),
  outboxDays: daysSchema,
})
export type Retention = z.output<typeof retentionSchema>
