import type { Json, ToolCall } from '@runlore/contracts'
import type { StoredMessage, StoredPart } from '@runlore/models'

/** Nothing lets the call go on as it is. A veto's text says why it may not. */
type Hook<Call, Change> = (
  call: Call,
) => Change | { veto: string } | void | Promise<Change | { veto: string } | void>

export interface ModelHookCall {
  app: string
  /** What the model is asked for, such as a run's step or an extraction. */
  purpose: string
  agent?: string
  runId?: string
  /** The primary and its fallbacks. */
  models: string[]
  prompt: StoredMessage[]
  signal: AbortSignal
}

export interface ModelHookReply extends ModelHookCall {
  /** The one that answered. */
  model: string
  text: string
  /** The whole reply: text, reasoning and tool calls. */
  content: StoredPart[]
}

export interface ToolHookCall extends Omit<ToolCall, 'internals' | 'state'> {
  tool: string
  input: Json
}

export interface ToolHookResult extends ToolHookCall {
  output: Json
  /** Set if the call went wrong. `output` then describes the error. */
  errorCode: string | undefined
}

export interface EmbeddingHookCall {
  model: string
  texts: string[]
  signal: AbortSignal
}

export interface Hooks {
  beforeModel?: Hook<ModelHookCall, { prompt: StoredMessage[] }>
  afterModel?: Hook<ModelHookReply, { text: string } | { content: StoredPart[] }>
  beforeTool?: Hook<ToolHookCall, { input: Json }>
  afterTool?: Hook<ToolHookResult, { output: Json }>
  beforeEmbedding?: Hook<EmbeddingHookCall, { texts: string[] }>
}
