import { z } from 'zod'
import { idSchema, timeSchema } from './fields.ts'

export const callerSchema = z
  .object({
    keyId: z.string().describe('As in `runlore keys list`, or RUNLORE_API_KEY'),
    admin: z.boolean(),
    app: z.string().describe('The app that the request has acted in'),
  })
  .meta({ id: 'Caller' })
export type CallerInfo = z.infer<typeof callerSchema>

export const troubleSchema = z
  .object({
    cause: z.enum([
      'model_failing',
      'model_line',
      'no_worker',
      'paused',
      'budget',
      'queue',
      'failed',
    ]),
    agent: z.string(),
    code: z.string().nullable().describe("Of `failed` and `model_failing`: the error's code"),
    runs: z.int(),
    since: timeSchema.describe('When it began for the first of them'),
    runId: idSchema.describe('The newest of them'),
    message: z.string().nullable().describe("That run's error"),
  })
  .meta({ id: 'Trouble' })
export type Trouble = z.infer<typeof troubleSchema>

export const modelLoadSchema = z
  .object({
    model: z.string(),
    requestsPerMinute: z.number().nullable(),
    tokensPerMinute: z.number().nullable(),
    maxConcurrent: z.int().nullable(),
    lastMinute: z
      .object({ requests: z.int(), tokens: z.int() })
      .describe('Of calls that have ended'),
    inFlight: z.int().nullable().describe('Counted only under a maxConcurrent'),
    waiting: z.int().describe('Calls in line for its quota or its cool-down'),
    coolingUntil: timeSchema.nullable().describe('It has failed, and is avoided until then'),
  })
  .meta({ id: 'ModelLoad' })
export type ModelLoad = z.infer<typeof modelLoadSchema>

export const budgetAccountSchema = z
  .object({
    userId: z.string().nullable(),
    sessionId: z.string().nullable(),
    runId: idSchema.nullable(),
    spentUsd: z.number(),
    spentTokens: z.int(),
  })
  .meta({ id: 'BudgetAccount' })
export type BudgetAccount = z.infer<typeof budgetAccountSchema>
