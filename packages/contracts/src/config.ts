import { z } from 'zod'
import {
  agentSchema,
  anySchemaSchema,
  modelListSchema,
  secondsSchema,
  toolNameSchema,
} from './agents.ts'
import { retentionSchema } from './erasure.ts'
import { BUILT_IN_SCORES, scorerSchema } from './evals.ts'
import { type Event, eventTypeSchema } from './events.ts'
import { type JsonObject, nameSchema } from './fields.ts'
import type { CallFiles } from './files.ts'
import { memoryConfigSchema } from './memory.ts'
import { isBuiltInHandler } from './outbox.ts'
import { mcpCommandSchema } from './remote-tools.ts'
import { sandboxConfigSchema } from './sandbox.ts'
import { scheduleDefinitionSchema } from './schedules.ts'
import { toolPolicyFields } from './tools.ts'
import { priceSchema } from './usage.ts'
import { workflowSchema } from './workflows.ts'

/** What a tool is told about the call. */
export interface ToolCall<State = JsonObject> {
  /** The same for every attempt at this call, on whichever worker. */
  idempotencyKey: string
  toolCallId: string
  /** Aborts on cancel, on timeout, and when the worker has lost the run. */
  abortSignal: AbortSignal
  app: string
  userId: string | undefined
  sessionId: string | undefined
  runId: string
  context: JsonObject
  /** The session's state. What the tool changes in it is committed with the tool's result. */
  state: State
  files: CallFiles
  /** For Runlore's own tools only. What is attached is committed with the result. */
  internals?: {
    streamId: string
    /** The names of the spaces that the run may search. */
    spaces: string[]
    /** Of a fork: the run that it makes again, through any forks between, and when that started. */
    original: { id: string; startedAt: string } | undefined
    /** The run's fence. A write that cannot wait for the result carries it in its own commit. */
    row: { eventId: string; handler: string; fence: number }
    attach(event: { id?: string; type: string; data: object; content: object | null }): void
    /** Says that the result copies this event's text, and must be erased with it. */
    copies(eventId: string): void
  }
}

export function functionSchema<T>(): z.ZodType<T, T> {
  return z.custom<T>((value) => typeof value === 'function', 'must be a function')
}

// Loose, because an AI SDK tool() has fields of its own.
const toolSchema = z
  .looseObject({
    ...toolPolicyFields,
    /** A client tool has no `execute`: the run waits for its caller to supply the result. */
    kind: z.literal('client').optional(),
    description: z
      .union([z.string(), functionSchema<(options: { context: JsonObject }) => string>()])
      .optional(),
    inputSchema: anySchemaSchema,
    execute: functionSchema<(input: unknown, call: ToolCall) => unknown>().optional(),
    needsApproval: z
      .union([z.boolean(), functionSchema<(input: unknown, call: ToolCall) => unknown>()])
      .optional(),
    toModelOutput: functionSchema<(call: object) => unknown>().optional(),
    strict: z.boolean().optional(),
    providerOptions: z.custom<Record<string, JsonObject>>().optional(),
  })
  .refine(({ kind, execute }) => (kind === 'client') === (execute === undefined), {
    path: ['execute'],
    error: 'is required, except in a tool of kind "client", which has none',
  })
export const TOOL_FIELDS = Object.keys(toolSchema.shape)
const mcpServerSchema = mcpCommandSchema.extend(toolPolicyFields)
export type McpServerConfig = z.output<typeof mcpServerSchema>

export type ToolConfig = z.output<typeof toolSchema> & {
  /** Runlore's own, which is given the call's internals. */
  builtIn?: boolean
  /** A built-in that changes its user's memory or session, and which a fork therefore never runs. */
  writesSession?: boolean
  /** A built-in whose name is not reserved: an app's own tool of that name takes its place. */
  givesWay?: boolean
}

/** What a handler is told about the delivery. */
export interface HandlerCall {
  /** Aborts on timeout, and when the worker has lost the row or has to stop. */
  signal: AbortSignal
  /** Counts from 1, and goes on counting through replays. */
  attempt: number
}

const handlerSchema = z.strictObject({
  on: z.array(eventTypeSchema).min(1),
  handle: functionSchema<(event: Event, call: HandlerCall) => unknown>(),
  maxAttempts: z.int().min(1).optional(),
  timeoutSeconds: secondsSchema.default(600),
})
export type HandlerConfig = z.output<typeof handlerSchema>

const ownHandlerNameSchema = nameSchema.refine(
  (name) => !isBuiltInHandler(name),
  'is taken: "run", "memory", "score" and "webhook", alone or before a dot, name built-in handlers',
)

const limitsSchema = z.strictObject({
  bodyBytes: z
    .int()
    .min(1)
    .default(16 * 1024 * 1024),
  fileBytes: z
    .int()
    .min(1)
    .default(32 * 1024 * 1024),
  jsonDepth: z.int().min(1).max(1000).default(64),
  jsonValues: z.int().min(1).default(1_000_000),
  messagesPerRequest: z.int().min(1).default(1000),
  queuedRuns: z.int().min(1).default(250_000),
  delegationDepth: z.int().min(1).max(100).default(4),
  childrenPerRun: z.int().min(1).default(25),
  operationsPerRun: z.int().min(1).default(10_000),
  toolResultChars: z.int().min(100).default(50_000),
  toolResultBytes: z
    .int()
    .min(100)
    .default(10 * 1024 * 1024),
})
export type Limits = z.output<typeof limitsSchema>

const quotaSchema = z.strictObject({
  requestsPerMinute: z.number().min(0.01).optional(),
  tokensPerMinute: z.number().min(1).optional(),
  maxConcurrent: z.int().min(1).max(1_000_000).optional(),
})
export type Quota = z.output<typeof quotaSchema>

const providerSchema = z.custom<object>(
  (provider) => typeof provider === 'function' || (typeof provider === 'object' && !!provider),
  'must be an AI SDK provider',
)

/** As a browser writes it in the Origin header, or `*` for any. */
export const originSchema = z
  .string()
  .transform((origin) => origin.toLowerCase().replace(/\/$/, ''))
  .refine(
    (origin) => origin === '*' || (/^[^/]+:\/\/[^/?#*]+$/.test(origin) && URL.canParse(origin)),
    'must be an origin without a path, such as https://app.example.com, or *',
  )
  .transform((origin) => (origin.startsWith('http') ? new URL(origin).origin : origin))

export const configSchema = z.strictObject({
  databaseUrl: z.string().optional(),
  dataDir: z.string().optional(),
  apiKey: z.string().min(1).optional(),
  model: modelListSchema.optional(),
  providers: z.record(nameSchema, providerSchema).default({}),
  agents: z.record(nameSchema, agentSchema).default({}),
  workflows: z.record(nameSchema, workflowSchema).default({}),
  tools: z
    .record(
      toolNameSchema,
      z.discriminatedUnion('kind', [toolSchema, mcpServerSchema], {
        error: ({ code }) =>
          code === 'invalid_union' ? 'must be "client" or "mcp", or left out' : undefined,
      }),
    )
    .default({}),
  models: z
    .record(z.string().regex(/^[\w.-]+:.+$/, 'must be "provider:model"'), quotaSchema)
    .default({}),
  prices: z
    .record(z.string().regex(/^[\w.-]+:.+$/, 'must be "provider:model"'), priceSchema)
    .default({}),
  memory: memoryConfigSchema.prefault({}),
  retention: retentionSchema.prefault({}),
  schedules: z.record(nameSchema, scheduleDefinitionSchema).default({}),
  handlers: z.record(ownHandlerNameSchema, handlerSchema).default({}),
  scorers: z
    .record(
      nameSchema.refine(
        (name) => !BUILT_IN_SCORES.includes(name),
        'is the name of a built-in score',
      ),
      scorerSchema,
    )
    .default({}),
  limits: limitsSchema.prefault({}),
  sandbox: sandboxConfigSchema.prefault({}),
  cors: z.strictObject({ origins: z.array(originSchema).optional() }).prefault({}),
  mcp: z.strictObject({ runCode: z.boolean().default(false) }).prefault({}),
  plugins: z
    .array(
      z.custom<string | object>(
        (plugin) => Boolean(plugin) && ['string', 'object'].includes(typeof plugin),
        'must be a package name, a file path or a manifest',
      ),
    )
    .default([]),
})
export type ConfigInput = z.input<typeof configSchema>
export type Config = z.output<typeof configSchema>
