import {
  type Json,
  type JsonObject,
  messageOf,
  SetupError,
  type ToolCall,
  type ToolConfig,
} from '@runlore/contracts'
import { toValidator, type Validator } from './validator.ts'

/** A failure is a result like any other: the model is told, and goes on. */
export interface ToolResult {
  output: Json
  modelOutput?: JsonObject
  errorCode?: string
  /** Of a thrown error. It is for operators, and never goes to the model. */
  stack?: string
  /** The tool has asked for its run to fail. */
  failRun?: true
}

export interface Tool extends ToolConfig {
  name: string
  description?: string | undefined
  /** Gives the description for one run, from its context. */
  describe?: (options: { context: JsonObject }) => string
  /** Stands around each call that has a valid input. Plugins' hooks go here. */
  intercept?: (
    request: { input: Json; call: ToolCall },
    proceed: (input: Json) => Promise<ToolResult>,
  ) => Promise<ToolResult>
  input: Validator
  /** Of an MCP server in the config: the tools that an agent gets in its place. */
  members?: () => Tool[]
  /** The definition that it is an operation of, whose rate limit it shares. */
  group?: string
  /** The agent whose child run answers it. */
  delegate?: string
  /** That child is a workflow, and its input is all of the arguments rather than their `input`. */
  delegatesWhole?: boolean
  /** It came with the run, so even its name may be personal. */
  fromCaller?: boolean
}

export async function prepareTools(
  configs: Record<string, ToolConfig>,
): Promise<Map<string, Tool>> {
  const tools = new Map<string, Tool>()
  for (const [name, config] of Object.entries(configs)) {
    const input = await toValidator(config.inputSchema).catch((error: unknown) => {
      throw new SetupError(`The inputSchema of the tool "${name}" is unusable: ${messageOf(error)}`)
    })
    const { description } = config
    const described =
      typeof description === 'function'
        ? { description: undefined, describe: description }
        : { description }
    tools.set(name, { ...config, ...described, name, input })
  }
  return tools
}

/** A list of users shuts out runs that have none. */
export function isPermitted(
  { enabled, allow }: Tool,
  agent: string,
  userId: string | null,
): boolean {
  if (!enabled || (allow?.agents && !allow.agents.includes(agent))) return false
  return !allow?.users || (userId !== null && allow.users.includes(userId))
}
