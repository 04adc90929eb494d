export { callTool, type TestCall } from './call-tool.ts'
export {
  type Script,
  type ScriptedError,
  type ScriptedModel,
  scriptedModel,
  type ScriptedReply,
} from './scripted-model.ts'
export type { TestOptions } from './test-config.ts'
export { createTestRunlore, type TestRunlore } from './test-runlore.ts'
