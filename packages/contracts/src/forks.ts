import { z } from 'zod'
import { modelListSchema, settingsSchema } from './agents.ts'
import { idSchema, jsonSchema } from './fields.ts'

export const overridesSchema = z.strictObject({
  model: modelListSchema.optional(),
  instructions: z.string().optional(),
  settings: settingsSchema.optional().describe("Laid over the agent's own"),
})

const forkToolsSchema = z.enum(['recorded', 'live'])

export const forkRequestSchema = z
  .strictObject({
    keepSteps: z.int().min(0).default(0),
    overrides: overridesSchema.optional(),
    tools: forkToolsSchema.default('recorded'),
  })
  .meta({ id: 'ForkRequest' })
export type ForkRequest = z.input<typeof forkRequestSchema>

export const forkedFromSchema = z.object({
  runId: idSchema,
  keepSteps: z.int(),
  approximate: z
    .literal(true)
    .optional()
    .describe("The origin's prompts were not recorded, so what it saw has been worked out"),
})

/** In run.accepted. */
export const forkSchema = z.object({
  /** The origin, and the seq up to which its events count. An eval's case from a file has none. */
  of: idSchema.optional(),
  upTo: z.int().optional(),
  keepSteps: z.int(),
  tools: forkToolsSchema,
  approximate: z.literal(true).optional(),
  /** Of a child whose task is not its origin's. It takes only results and state from that. */
  otherInput: z.literal(true).optional(),
  /** The eval whose process alone executes it. */
  eval: idSchema.optional(),
})
export type Fork = z.infer<typeof forkSchema>

/** Without an `input`, it is the result of any call of that tool. */
export const givenResultSchema = z.strictObject({
  tool: z.string(),
  input: jsonSchema.optional(),
  output: jsonSchema.refine((output) => output !== undefined, 'is required'),
})
export type GivenResult = z.infer<typeof givenResultSchema>
