// What compiled against the first release still does, and what it refused is still refused.
import {
  createRunlore,
  defineConfig,
  defineTool,
  defineWorkflow,
  type RunloreConfig,
  type ToolCall,
  type ToolDefinition,
  type WorkflowDefinition,
} from 'runlore'
import { createClient, type JsonObject, type RunloreClient } from 'runlore/client'
import { z } from 'zod'
import { typeOf } from './same.ts'

let config = defineConfig({ agents: { support: {} } })
config = defineConfig({ agents: { other: { outputSchema: z.string() } } })
config = {} as RunloreConfig
config.model = 'openai:gpt-5'
config.agents = { ...config.agents, third: { model: config.agents?.['any']?.model } }
createRunlore(defineConfig({ ...config, apiKey: 'key' }))
createRunlore(defineConfig({}))

export const wrap = <Config extends RunloreConfig>(given: Config): RunloreConfig =>
  defineConfig(given)
export const given: Parameters<typeof defineConfig>[0] = config
export const made: ReturnType<typeof defineConfig> = given

// @ts-expect-error A misspelt field of the config.
defineConfig({ agent: {} })
// @ts-expect-error A misspelt field of an agent.
defineConfig({ agents: { support: { model: 'a:b', instruction: 'Help.' } } })
// @ts-expect-error A misspelt field of a workflow.
defineConfig({ workflows: { nightly: { run: () => null, timeout: 1 } } })
// @ts-expect-error A misspelt field of a defined workflow.
defineWorkflow({ run: () => null, timeout: 1 })
// @ts-expect-error The result does not match the schema.
defineWorkflow({ outputSchema: z.string(), run: () => 1 })

const inputSchema = z.object({ n: z.number().default(1) })
export const named: ToolDefinition<{ n: number }> = defineTool<{ n: number }>({
  inputSchema,
  execute: ({ n }, call: ToolCall) => (typeOf(call.state).is<JsonObject>(true), n),
})
let either = defineTool({ inputSchema, execute: ({ n }) => n })
either = defineTool({ inputSchema, execute: ({ n }) => String(n) })
either = named
export const replaced: ToolDefinition<{ n: number }> = { ...either, execute: () => 'stub' }
export const flow: WorkflowDefinition<{ n: number }, number> = defineWorkflow<
  { n: number },
  number
>({
  inputSchema,
  run: ({ n }) => n,
})
defineWorkflow({ inputSchema: { type: 'object', required: ['n'] }, run: (input) => input })

export const client: RunloreClient = createClient({ apiKey: 'key' })
typeOf({} as ReturnType<typeof createClient>).is<RunloreClient>(true)
