export type { AgentConfig, Event, Fact, HandlerCall, Run, ToolCall } from '@runlore/contracts'
export {
  createRunlore,
  type Runlore,
  type RunloreOptions,
  type RunloreWorker,
} from './create-runlore.ts'
export {
  defineConfig,
  defineHandler,
  defineTool,
  type HandlerDefinition,
  type RunloreConfig,
  type ToolDefinition,
} from './define.ts'
