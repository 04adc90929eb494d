export type {
  AgentConfig,
  ChildRequest,
  ChildResult,
  Event,
  Fact,
  HandlerCall,
  Json,
  JsonObject,
  Run,
  StepCall,
  ToolCall,
  WorkflowRun,
} from '@runlore/contracts'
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
  defineWorkflow,
  type HandlerDefinition,
  type PluginDefinition,
  type Remembering,
  type RunloreConfig,
  type ToolDefinition,
  type WorkflowDefinition,
} from './define.ts'
export { type RedactOptions, redactSecrets } from './plugins/redact-secrets.ts'
