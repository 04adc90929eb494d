import type {
  AgentConfig,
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

/** What a call comes to, if `execute` returns this. One that yields comes to its last value. */
export type ToolOutput<Returned> =
  Awaited<Returned> extends infer Value
    ? Value extends AsyncIterable<infer Last>
      ? Last
      : Value
    : never

/** `State` is what the tool takes the session's state to be. Nothing checks it. */
export interface ToolDefinition<Input = never, Returned = unknown, State = JsonObject> {
  /** A function is given the run's context. */
  description?: string | ((options: { context: JsonObject }) => string)
  /** A zod schema, any other Standard Schema, or JSON Schema. */
  inputSchema: FlexibleSchema<Input> | { type: 'object'; [keyword: string]: unknown }
  /** A client tool has no `execute`: the run waits for its caller to supply the result. */
  kind?: 'client'
  execute?(input: Input, call: ToolCall<State>): Returned
  /** What the model is shown in place of the output: any JSON, or an AI SDK tool result. */
  toModelOutput?(call: { toolCallId: string; input: Input; output: ToolOutput<Returned> }): unknown
  /** Whether a call that a crash interrupted may be made again, with the same idempotency key. */
  idempotent?: boolean
  needsApproval?: boolean | ((input: Input, call: ToolCall<State>) => boolean | Promise<boolean>)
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

type AnyWorkflow = Omit<WorkflowDefinition<unknown>, `${'input' | 'output'}Schema`> & {
  inputSchema?: object | undefined
  outputSchema?: object | undefined
}

export interface RunloreConfig extends Omit<
  ConfigInput,
  'tools' | 'handlers' | 'plugins' | 'workflows'
> {
  /** Made with `defineWorkflow`, or written as plain objects. */
  workflows?: Record<string, AnyWorkflow>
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

/**
 * Keeps types for `createClient<typeof config>()` and `callTool`. The field never exists, and with
 * `object` what it keeps never makes two configs, tools or workflows differ in an assignment.
 */
export interface Remembering<Written> {
  '~types'?: { written: Written } | object
}

// Each parameter is inferred as the type of one field, by the name of the agent or the workflow.
type AgentFields<Answers, Routes> = {
  [Name in keyof Answers]: AgentConfig & { outputSchema?: Answers[Name] }
} & {
  [Name in keyof Routes]: { routes?: Routes[Name] }
}
type WorkflowFields<Inputs, Outputs, Defined> = {
  [Name in keyof Inputs]: AnyWorkflow & { inputSchema?: Inputs[Name] }
} & {
  [Name in keyof Outputs]: { outputSchema?: Outputs[Name] }
} & { [Name in keyof Defined]: { '~types'?: Defined[Name] } }
type At<Types, Name> = Name extends keyof Types ? Types[Name] : unknown

/** For types only: a plain object works too. */
export function defineConfig<Answers, Routes, Inputs, Outputs, Defined>(
  // The type of the whole would do, but a misspelt field would then pass for a part of it.
  config: RunloreConfig & {
    agents?: AgentFields<Answers, Routes> | undefined
    workflows?: WorkflowFields<Inputs, Outputs, Defined>
  },
): RunloreConfig &
  Remembering<{
    agents: {
      [Name in keyof Answers]: { outputSchema: Answers[Name]; routes: At<Routes, Name> }
    }
    workflows: {
      [Name in keyof Inputs]: unknown extends At<Defined, Name>
        ? { inputSchema: Inputs[Name]; outputSchema: At<Outputs, Name> }
        : { '~types': At<Defined, Name> }
    }
  }> {
  return config
}

/** For types only: it gives `execute` the type of the schema. */
export function defineTool<Input, Returned = unknown, State = JsonObject>(
  tool: ToolDefinition<Input, Returned, State>,
): ToolDefinition<Input, unknown, State> & Remembering<{ output: ToolOutput<Returned> }> {
  return tool
}

/** For types only: it gives `run` the type of the inputSchema, and holds its result to the outputSchema. */
export function defineWorkflow<Input = unknown, Output = unknown, Given = unknown>(
  workflow: WorkflowDefinition<Input, Output> & {
    // A caller may leave out what the schema has a default for, so its input has a type of its own.
    inputSchema?: object & { '~standard'?: { types?: { input: Given } | undefined } }
  },
): WorkflowDefinition<Input, Output> &
  Remembering<{ input: unknown extends Given ? Input : Given; output: Output }> {
  return workflow
}

/** For types only: it gives `handle` the types of the events in `on`. */
export function defineHandler<Type extends EventType>(
  handler: HandlerDefinition<Type>,
): HandlerDefinition {
  return handler as unknown as HandlerDefinition
}
