export * from './accept.ts'
export * from './agents.ts'
export * from './bulk.ts'
export { cancelRun, endRun } from './cancel.ts'
export { checkAgentNames, checkRunRequest } from './check-request.ts'
export { sendSignal } from './signals.ts'
export { RUN_HANDLER } from './ending.ts'
export * from './follow.ts'
export { runHandler } from './loop/execute.ts'
export type * from './loop/services.ts'
export {
  eventsOf,
  findRun,
  getRun,
  isSettled,
  listRunEvents,
  listRuns,
  readRunEvents,
  runConditions,
  type RunRef,
  waitForRun,
} from './read.ts'
export { readPrompt } from './prompt/recorded.ts'
export * from './retry.ts'
export type { Waiting } from './chat/await-turn.ts'
export * from './chat/changes.ts'
export * from './chat/converse.ts'
export { cancelOwnRun, isFileOfToken, type Chat, ifShown } from './chat/end-user.ts'
export { type CallEvent, createCallFinder, isCallEvent, type ShownCall } from './chat/calls.ts'
export * from './chat/narrate.ts'
export * from './chat/reply-id.ts'
export { type Voice, wordsOf } from './chat/step-teller.ts'
export * from './chat/turns.ts'
export { type Call, callsOf } from './progress.ts'
export * from './latency.ts'
export * from './prune.ts'
export { giveToolResult } from './answers.ts'
export * from './approvals.ts'
export { endChildrenHandler } from './children.ts'
export { createCatalog, type ReadCatalog } from './registry/catalog.ts'
export * from './registry/define.ts'
export * from './registry/list.ts'
export * from './stats.ts'
export { registerLimits } from './queue-limit.ts'
export * from './waiting-stats.ts'
export { acceptCase, evalScope, forkRun } from './fork/accept.ts'
export { dropScope } from './fork/orphans.ts'
export { stepsOf } from './prompt/steps.ts'
export { inputForAgent } from './check-request.ts'
export * from './troubles.ts'
