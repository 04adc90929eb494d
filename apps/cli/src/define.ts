import type { ConfigInput, ToolCall } from '@runlore/contracts'
import type { FlexibleSchema } from 'ai'

export interface ToolDefinition<Input = never> {
  description?: string
  /** A zod schema, any other Standard Schema, or JSON Schema. */
  inputSchema: FlexibleSchema<Input> | { type: 'object'; [keyword: string]: unknown }
  execute(input: Input, call: ToolCall): unknown
  /** Whether a call that a crash interrupted may be made again, with the same idempotency key. */
  idempotent?: boolean
  timeoutSeconds?: number
  enabled?: boolean
}

export interface RunloreConfig extends Omit<ConfigInput, 'tools'> {
  /** Made with `defineTool`, with the AI SDK's `tool()`, or written as plain objects. */
  tools?: Record<string, object>
}

/** For types only: a plain object works too. */
export function defineConfig(config: RunloreConfig): RunloreConfig {
  return config
}

/** For types only: it gives `execute` the type of the schema. */
export function defineTool<Input>(tool: ToolDefinition<Input>): ToolDefinition<Input> {
  return tool
}
