import { z } from 'zod'
import { callerIdSchema, nameSchema, pageFields, timeRangeFields, timeSchema } from './fields.ts'

const rate = z.number().min(0).max(1e9)

export const priceSchema = z.strictObject({
  inputPerMillion: rate,
  outputPerMillion: rate.default(0),
  cachedInputPerMillion: rate.optional(),
  cacheWritePerMillion: rate.optional(),
  /** What a budget reserves for a prompt with media in it. */
  contextWindow: z.int().min(1).optional(),
})
export type Price = z.output<typeof priceSchema>

/** What one request to one model used. Input includes cached tokens, and output reasoning. */
export const spendSchema = z.object({
  model: z.string(),
  inputTokens: z.int(),
  cachedInputTokens: z.int(),
  outputTokens: z.int(),
  reasoningTokens: z.int(),
  /** An exact decimal, or null if the model has no price. */
  costUsd: z.string().nullable(),
  /** The provider never said, so this is the most that it can have been. */
  estimated: z.boolean().optional(),
})
export type Spend = z.infer<typeof spendSchema>

export const purposeSchema = z.enum(['run', 'memory', 'embedding', 'judge'])
export type Purpose = z.infer<typeof purposeSchema>

const groupSchema = z.enum(['day', 'model', 'agent', 'user', 'session', 'purpose'])
export type UsageGroup = z.infer<typeof groupSchema>

export const usageQuerySchema = z.strictObject({
  groupBy: z
    .preprocess(
      (groups) => [groups].flat().flatMap((each) => String(each).split(',')),
      z.array(groupSchema),
    )
    .optional(),
  userId: callerIdSchema.optional(),
  sessionId: callerIdSchema.optional(),
  agent: nameSchema.optional(),
  /** The dearest first. Without it, rows are in the order of their groups. */
  order: z.literal('cost').optional(),
  ...timeRangeFields,
  ...pageFields,
})
export type UsageQuery = z.infer<typeof usageQuerySchema>

export const usageRowSchema = z
  .object({
    day: z.string().optional(),
    model: z.string().optional(),
    agent: z.string().nullable().optional(),
    userId: z.string().nullable().optional(),
    sessionId: z.string().nullable().optional(),
    purpose: purposeSchema.optional(),
    calls: z.int(),
    inputTokens: z.int(),
    cachedInputTokens: z.int(),
    outputTokens: z.int(),
    reasoningTokens: z.int(),
    costUsd: z.number().nullable().describe('Null if any of the calls has no price'),
    pricedCostUsd: z.number().describe('Of the calls that have a price'),
    unpricedCalls: z.int(),
    estimatedCalls: z.int().describe('Calls that ended unreported. They are in no other column'),
    estimatedTokens: z.int(),
    estimatedCostUsd: z.number().nullable(),
  })
  .meta({ id: 'Usage' })
export type UsageRow = z.infer<typeof usageRowSchema>

const share = z.number().positive().max(1, 'must be a share of the limit, such as 0.8')

const budgetFields = {
  per: z.enum(['app', 'user', 'session', 'run']),
  period: z.enum(['day', 'month', 'total']),
  limitUsd: z.number().min(0).max(1e12).optional(),
  limitTokens: z.int().min(0).optional(),
  match: z
    .strictObject({
      agent: nameSchema.optional(),
      userId: callerIdSchema.optional(),
      metadata: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    })
    .optional(),
  alertAt: z.union([share, z.array(share).max(10)]).optional(),
}

export const budgetDefinitionSchema = z
  .strictObject(budgetFields)
  .refine(({ limitUsd, limitTokens }) => limitUsd !== undefined || limitTokens !== undefined, {
    path: ['limitUsd'],
    error: 'is required, unless there is a limitTokens',
  })
export type BudgetDefinition = z.infer<typeof budgetDefinitionSchema>

export const budgetSchema = z
  .object({
    name: z.string(),
    ...budgetFields,
    version: z.int(),
    updatedAt: timeSchema,
    spentUsd: z
      .number()
      .describe('In this period. Unless `per` is app, by whoever is nearest the limit'),
    spentTokens: z.int(),
    reservedUsd: z.number(),
    reservedTokens: z.int(),
  })
  .meta({ id: 'Budget' })
export type Budget = z.infer<typeof budgetSchema>
