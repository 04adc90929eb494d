import type { IncomingHttpHeaders } from 'node:http'
import type { InputTokens } from './answer.ts'

export interface ModelMessage {
  role: 'user' | 'assistant' | 'tool'
  /** The text parts, joined by line breaks. A tool message holds one result. */
  text: string
  toolCalls?: { id: string; name: string; input: unknown }[]
  toolCallId?: string
}

/** A request as a script sees it: the same, whichever format it came in. */
export interface ModelRequest {
  provider: 'openai' | 'compatible' | 'anthropic' | 'google'
  model: string
  stream: boolean
  system: string
  messages: ModelMessage[]
  lastUserText: string
  /** The results that follow the last user message. */
  toolResults: string[]
  tools: string[]
  /** Set when JSON is asked for. Anthropic and Google send no name, so theirs is inferred. */
  schemaName?: string
  tokens: InputTokens
  /** Set if the provider would answer 400. The script is then not asked. */
  refusal?: string
  body: Record<string, unknown>
  headers: IncomingHttpHeaders
  /** Aborted when the client hangs up before the reply is complete. */
  signal: AbortSignal
}

export interface ReplyContent {
  text?: string
  reasoning?: string
  /** What OpenAI's models say before their answer. */
  commentary?: string
  /**
   * An `input` that is a string is sent verbatim, so it can be broken JSON.
   * `chunks` follow it, at the script's pace, in a format that streams arguments.
   */
  toolCalls?: { name: string; input?: unknown; id?: string; chunks?: AsyncIterable<string> }[]
  usage?: { input: number; output: number; cached?: number; reasoning?: number }
  /** `stop`, `length`, `tool-calls` and `content-filter` are translated; others go verbatim. */
  finishReason?: string
  /** Text after `text`, streamed at the script's pace. */
  chunks?: AsyncIterable<string>
  /** After the text: drop the connection, end without a finish, or send an error event. */
  breakOff?: 'reset' | 'end' | 'error' | ReplyError
}

export interface ReplyError {
  status: number
  headers?: Record<string, string>
  message?: string
  /** OpenAI's, such as `insufficient_quota`. */
  code?: string
  /** Gemini's, such as `40s`. */
  retryDelay?: string
}

export type Reply = ReplyContent | ReplyError

export type ModelScript = (request: ModelRequest) => Reply | Promise<Reply>

export type EmbedScript = (
  texts: string[],
  model: string,
) => number[][] | ReplyError | Promise<number[][] | ReplyError>
