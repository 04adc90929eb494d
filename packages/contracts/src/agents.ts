import { z } from 'zod'
import { jsonObjectSchema, type JsonObject, nameSchema } from './fields.ts'
import { spaceTemplateSchema } from './space-names.ts'

const modelId = z.string().regex(/^[\w.-]+:.+$/, 'must be "provider:model"')
export const modelListSchema = z.union([modelId, z.array(modelId).min(1)], {
  error: 'must be "provider:model", or a list of them',
})

/** Providers accept only these characters in a tool's name. */
export const toolNameSchema = z
  .string()
  .regex(/^[A-Za-z_][A-Za-z0-9_-]{0,63}$/, 'must be 1 to 64 letters, digits, "_" or "-"')

export const approverSchema = z.enum(['operator', 'user'])

const MAX_SECONDS = 24 * 86_400 // Node's timers overflow after 24.8 days.
export const secondsSchema = z.number().positive().max(MAX_SECONDS)

export const settingsSchema = z.strictObject({
  temperature: z.number().optional(),
  topP: z.number().optional(),
  topK: z.number().optional(),
  presencePenalty: z.number().optional(),
  frequencyPenalty: z.number().optional(),
  seed: z.int().optional(),
  stopSequences: z.array(z.string()).optional(),
  reasoning: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']).optional(),
  providerOptions: z.record(z.string(), jsonObjectSchema).optional(),
})

/** A zod schema, any other Standard Schema, an AI SDK schema or plain JSON Schema. */
export const anySchemaSchema = z.custom<object>(
  (schema) => (typeof schema === 'object' && schema !== null) || typeof schema === 'function',
  'must be a zod schema or a JSON Schema',
)

export const DEFAULT_COMPACT_AT_TOKENS = 100_000
export const DEFAULT_FILE_TURNS = 2
export const DEFAULT_KNOWLEDGE_TOKENS = 2000
/** An agent that has `spaces` is offered this tool unasked. */
export const SEARCH_KNOWLEDGE = 'search_knowledge'

export const agentSchema = z.strictObject({
  /** Shown to an agent that can delegate or route to this one. */
  description: z.string().optional(),
  model: modelListSchema.optional(),
  instructions: z.string().optional(),
  tools: z.array(toolNameSchema).default([]),
  agents: z.array(nameSchema).default([]),
  routes: z
    .record(z.string().min(1).max(100), nameSchema)
    .refine((routes) => Object.keys(routes).length > 0, 'cannot be empty')
    .optional(),
  outputSchema: anySchemaSchema.optional(),
  maxSteps: z.int().min(1).default(20),
  timeoutSeconds: secondsSchema.default(600),
  retryForSeconds: z.number().min(0).max(MAX_SECONDS).default(300),
  maxOutputTokens: z.int().min(1).optional(),
  contextTokens: z.int().min(0).default(32_000),
  compactAtTokens: z.int().min(1).default(DEFAULT_COMPACT_AT_TOKENS),
  compactionModel: modelListSchema.optional(),
  fileTurns: z.int().min(0).default(DEFAULT_FILE_TURNS),
  modelIdleSeconds: secondsSchema.optional(),
  settings: settingsSchema.optional(),
  stream: z.boolean().default(true),
  memory: z.boolean().default(true),
  spaces: z.array(spaceTemplateSchema).max(20).default([]),
  knowledgeTokens: z.int().min(0).default(DEFAULT_KNOWLEDGE_TOKENS),
  maxConcurrent: z.int().min(1).max(1_000_000).optional(),
  maxConcurrentPerUser: z.int().min(1).max(1_000_000).optional(),
  paused: z.boolean().default(false),
})
export type AgentConfig = z.input<typeof agentSchema>
export type Agent = z.output<typeof agentSchema>

/** Over HTTP, a schema can only be JSON Schema. */
export const agentRequestSchema = agentSchema.extend({ outputSchema: jsonObjectSchema.optional() })
export type AgentRequest = z.output<typeof agentRequestSchema>

/** An agent as a run pins it: plain JSON, with its models resolved. */
export type AgentDefinition = Omit<Agent, 'model' | 'outputSchema'> & {
  name: string
  model: string[]
  /** Those of its tools that come from a config. Only a worker that has them all can run it. */
  configTools: string[]
  outputSchema?: JsonObject
  /** A workflow is an agent whose next action is decided by code. It has no model and no tools. */
  kind?: 'workflow'
  inputSchema?: JsonObject
}
