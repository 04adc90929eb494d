import { z } from 'zod'
import { modelListSchema } from './agents.ts'
import type { Input } from './content.ts'
import {
  idSchema,
  isJsonObject,
  type Json,
  jsonObjectSchema,
  jsonSchema,
  timeSchema,
} from './fields.ts'
import { givenResultSchema } from './forks.ts'
import type { RunStatus } from './runs.ts'

export const BUILT_IN_SCORES = ['same_output', 'same_tools', 'succeeded', 'matches_expected']

/** What a run has done, as a scorer sees it. */
export interface Performance {
  status: RunStatus
  /** Null unless it has succeeded. */
  output: Json
  /** Its own, then those of its descendants. */
  toolCalls: { tool: string; input: Json; output: Json }[]
}

export interface Scored extends Performance {
  input: Input
  /** Undefined for a case from a file. */
  original: Performance | undefined
  expected: Json | undefined
}

export type ScoreFunction = (run: Scored) => number | boolean | Promise<number | boolean>

export const scorerSchema = z.union(
  [
    z.custom<ScoreFunction>((scorer) => typeof scorer === 'function'),
    z.strictObject({ judge: z.string().trim().min(1), model: modelListSchema.optional() }),
  ],
  'must be a function, or {judge: "a rubric", model?}',
)
export type Scorer = z.output<typeof scorerSchema>

/** A line of `runlore eval --file`. */
export const evalCaseSchema = z.strictObject({
  input: jsonSchema.refine((input) => input !== undefined, 'is required'),
  context: jsonObjectSchema.optional(),
  expected: jsonSchema.optional(),
  toolResults: z.preprocess(
    (given) =>
      isJsonObject(given)
        ? Object.entries(given).map(([tool, output]) => ({ tool, output }))
        : given,
    z
      .array(givenResultSchema, "must be an object of outputs by their tools' names, or a list")
      .optional(),
  ),
})
export type EvalCase = z.infer<typeof evalCaseSchema>

export const scoresSchema = z.record(z.string(), z.number())

const estimateSchema = z.object({
  mean: z.number(),
  low: z.number().describe('With `high`, the 95% interval'),
  high: z.number(),
  count: z.int(),
})
export type Estimate = z.infer<typeof estimateSchema>

const pairSchema = z.object({ candidate: z.number().nullable(), original: z.number().nullable() })

const summarySchema = z.object({
  runs: z.int(),
  scores: z.record(
    z.string(),
    estimateSchema.extend({
      original: estimateSchema.optional(),
      difference: estimateSchema.optional().describe('Candidate less original, run by run'),
    }),
  ),
  costUsd: pairSchema.describe('The mean of a run. Null if any call has no price'),
  modelMs: pairSchema.describe("The median of a run's time in model calls"),
})
export type EvalSummary = z.infer<typeof summarySchema>

export const evalResultSchema = z.object({
  runId: idSchema.nullable().describe('Null for a case from a file'),
  forkId: idSchema,
  line: z.int().optional().describe('Of a case, in its file'),
  scores: scoresSchema,
  originalScores: scoresSchema,
  change: z
    .number()
    .describe('How far it is from its original, or from what was expected: 0 or more'),
  costUsd: pairSchema,
  modelMs: pairSchema,
  problems: z.record(z.string(), z.string()).optional().describe('Why a score is missing'),
})
export type EvalResult = z.infer<typeof evalResultSchema>

export const evalEndSchema = z.enum(['done', 'capped', 'interrupted'])

export const evalListingSchema = z.object({
  id: idSchema,
  agent: z.string(),
  status: z.enum(['running', ...evalEndSchema.options]),
  total: z.int().describe('How many runs or cases it set out to do'),
  createdAt: timeSchema,
  finishedAt: timeSchema.nullable(),
})
export type EvalListing = z.infer<typeof evalListingSchema>

export const evalSchema = evalListingSchema
  .extend({ summary: summarySchema, results: z.array(evalResultSchema) })
  .meta({ id: 'Eval' })
export type Eval = z.infer<typeof evalSchema>
