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
  definePlugin,
  defineTool,
  type HandlerDefinition,
  type PluginDefinition,
  type RunloreConfig,
  type ToolDefinition,
} from './define.ts'
export { type RedactOptions, redactSecrets } from './plugins/redact-secrets.ts'
