import { z } from 'zod'
import { idSchema, jsonObjectSchema } from './fields.ts'

/** What a step's prompt was made from: ids and positions, from which it can be made again. */
export const promptInputsSchema = z.object({
  /** The seq of the last of the run's own events that it was made from. */
  upTo: z.int(),
  /** The session's turns from `fromTurn` up to the run's own, abridged for a budget of `tokens`. */
  history: z
    .object({ fromTurn: z.int(), tokens: z.int(), plain: z.boolean().optional() })
    .optional(),
  /** For each key that the instructions name, the state.changed event that gave its value. */
  state: z.record(z.string(), idSchema).optional(),
  /** Of a fork: the date on which its origin ran. */
  today: z.string().optional(),
  /** The hash under which the operator's tools are stored, as they were offered. */
  tools: z.string().optional(),
  /** Those of the caller's tools that were offered, by their place in run.accepted. */
  clientTools: z.array(z.int()).optional(),
  /** Results were cut to this length, because the model had no room even for the newest step. */
  resultChars: z.int().optional(),
})
export type PromptInputs = z.infer<typeof promptInputsSchema>

export const promptSchema = z
  .object({
    model: z.string(),
    instructions: z.string(),
    messages: z.array(
      z.object({
        role: z.enum(['user', 'assistant', 'tool']),
        content: z.array(jsonObjectSchema).describe("Parts, as in the AI SDK's model messages"),
      }),
    ),
    tools: z.array(
      z.object({
        name: z.string(),
        description: z.string().optional(),
        inputSchema: jsonObjectSchema,
      }),
    ),
  })
  .meta({ id: 'Prompt' })
export type Prompt = z.infer<typeof promptSchema>
