export type {
  AgentListing as Agent,
  AnsweredBy,
  Approval,
  Budget,
  BudgetAccount,
  Citation,
  Consolidation,
  DeadLetterCause,
  Delta,
  Document,
  Episode,
  Erasure,
  Eval,
  EvalListing,
  Event,
  Fact,
  FileInfo,
  ForkRequest,
  IssuedToken,
  Json,
  JsonObject,
  Message,
  ModelLoad,
  NewMessage,
  OutboxRow,
  OutboxStats,
  Page,
  Passage,
  Prompt,
  ReadableExport,
  Run,
  RunFile,
  RunRequest,
  RunStats,
  RunStatus,
  Schedule,
  ScheduleRequest,
  SearchResult,
  Session,
  Score,
  Space,
  Span,
  ToolListing as Tool,
  Trouble,
  UsageRow as Usage,
  WorkerInfo as Worker,
} from '@runlore/contracts'
export { prepareChatRequest } from './chat-request.ts'
export { createClient, type RunloreClient } from './client.ts'
export { RunloreError } from './error.ts'
export { followChat, type FollowChatOptions } from './follow-chat.ts'
export type { List } from './paging.ts'
export type { SessionRef } from './sessions.ts'
export type { RunUpdate } from './stream.ts'
export type { CallOptions, ClientOptions } from './transport.ts'
export type { ClientFor, RunId, TypedRun, TypedRuns } from './typed.ts'
