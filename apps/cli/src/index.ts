export type { AgentConfig, Event, Fact, Run, ToolCall } from '@runlore/contracts'
export {
  createRunlore,
  type Runlore,
  type RunloreOptions,
  type RunloreWorker,
} from './create-runlore.ts'
export { defineConfig, defineTool, type RunloreConfig, type ToolDefinition } from './define.ts'
