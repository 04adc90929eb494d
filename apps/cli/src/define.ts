import type {
  ConfigInput,
  Event,
  EventType,
  HandlerCall,
  JsonObject,
  PluginCommand,
  ToolCall,
  WorkflowRun,
} from '@runlore/contracts'
import type { SandboxBackend } from '@runlore/sandbox'
import type { FlexibleSchema } from 'ai'
import type { Hooks } from './plugins/types.ts'

export interface ToolDefinition<Input = never> {
  /** A function is given the run's context. */
  description?: string | ((options: { context: JsonObject }) => string)
  /** A zod schema, any other Standard Schema, or JSON Schema. */
  inputSchema: FlexibleSchema<Input> | { type: 'object'; [keyword: string]: unknown }
  /** A client tool has no `execute`: the run waits for its caller to supply the result. */
  kind?: 'client'
  execute?(input: Input, call: ToolCall): unknown
  /** Whether a call that a crash interrupted may be made again, with the same idempotency key. */
  idempotent?: boolean
  needsApproval?: boolean | ((input: Input, call: ToolCall) => boolean | Promise<boolean>)
  approval?: { by?: 'operator' | 'user'; expiresInSeconds?: number }
  timeoutSeconds?: number
  allow?: { agents?: string[]; users?: string[] }
  rateLimit?: { calls: number; perSeconds?: number; per?: 'app' | 'user' }
  enabled?: boolean
}

export interface HandlerDefinition<Type extends EventType = EventType> {
  on: readonly Type[]
  /** Called at least once for each event, in no fixed order. Throwing has it called again later. */
  handle(event: Event<Type>, call: HandlerCall): unknown
  /** After this many failures the delivery is a dead letter (12). */
  maxAttempts?: number
  /** A call that takes longer has failed (600). */
  timeoutSeconds?: number
}

export interface WorkflowDefinition<Input = never, Output = unknown> {
  /** Shown to an agent that has it among its `agents`. */
  description?: string
  /** A zod schema, any other Standard Schema, or JSON Schema. */
  inputSchema?: FlexibleSchema<Input> | { type: string; [keyword: string]: unknown }
  outputSchema?: FlexibleSchema<Output> | { type: string; [keyword: string]: unknown }
  /** It is run again from its start after each wait, so all that has an effect goes in `run.step`. */
  run(input: Input, run: WorkflowRun): Output | Promise<Output>
  /** Of working time: waits do not count (600). */
  timeoutSeconds?: number
  maxConcurrent?: number
  maxConcurrentPerUser?: number
  paused?: boolean
}

export interface RunloreConfig extends Omit<
  ConfigInput,
  'tools' | 'handlers' | 'plugins' | 'workflows'
> {
  /** Made with `defineWorkflow`, or written as plain objects. */
  workflows?: Record<
    string,
    Omit<WorkflowDefinition<unknown>, `${'input' | 'output'}Schema`> & {
      inputSchema?: object | undefined
      outputSchema?: object | undefined
    }
  >
  /** Package names, file paths or manifests. Plugins are trusted code. */
  plugins?: (string | PluginDefinition | object)[]
  handlers?: Record<string, HandlerDefinition>
  /** Made with `defineTool`, with the AI SDK's `tool()`, or written as plain objects. */
  tools?: Record<string, object>
}

export interface PluginDefinition extends Pick<RunloreConfig, 'tools' | 'agents' | 'handlers'> {
  name: string
  version: string
  description?: string
  commands?: Record<string, PluginCommand>
  sandboxBackends?: Record<string, Omit<SandboxBackend, 'name'>>
  hooks?: Hooks
}

/** For types only: a plain object works too. */
export function definePlugin(plugin: PluginDefinition): PluginDefinition {
  return plugin
}

/** For types only: a plain object works too. */
export function defineConfig(config: RunloreConfig): RunloreConfig {
  return config
}

/** For types only: it gives `execute` the type of the schema. */
export function defineTool<Input>(tool: ToolDefinition<Input>): ToolDefinition<Input> {
  return tool
}

/** For types only: it gives `run` the type of the inputSchema, and holds its result to the outputSchema. */
export function defineWorkflow<Input = unknown, Output = unknown>(
  workflow: WorkflowDefinition<Input, Output>,
): WorkflowDefinition<Input, Output> {
  return workflow
}

/** For types only: it gives `handle` the types of the events in `on`. */
export function defineHandler<Type extends EventType>(
  handler: HandlerDefinition<Type>,
): HandlerDefinition {
  return handler as unknown as HandlerDefinition
}
