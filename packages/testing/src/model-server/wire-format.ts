import type { Answer, InputTokens } from './answer.ts'
import type { PromptCache } from './anthropic-cache.ts'
import type { ModelRequest, ReplyError } from './script.ts'

export type Conversation = Pick<
  ModelRequest,
  'model' | 'stream' | 'system' | 'messages' | 'tools' | 'schemaName'
>

/** One provider's HTTP API. */
export interface WireFormat {
  provider: ModelRequest['provider']
  path: RegExp
  /** The header without which the provider answers 401. */
  keyHeader?: string
  read(body: unknown, path: string): Conversation
  /** Why this provider, unlike the others, would answer 400. */
  objections?(request: ModelRequest): Iterable<string>
  /** Its words for a prompt that is over the window. Without them, there is no window. */
  tooLong?(tokens: number, limit: number): string
  /** Where the provider has a cache that follows published rules. */
  countInput?(request: ModelRequest, cache: PromptCache): InputTokens
  whole(answer: Answer, request: ModelRequest): Promise<object>
  /** The data of each server-sent event. One with a `type` is named after it. */
  events(answer: Answer, request: ModelRequest): AsyncIterable<object | string>
  error(error: ReplyError): object
  /** The event for an error inside a stream, where it differs from `error`. */
  errorEvent?(error: ReplyError): object
}

export type TextContent = string | { text?: string }[] | null | undefined

export function joinText(content: TextContent): string {
  if (typeof content === 'string') return content
  return (content ?? []).flatMap((part) => part.text ?? []).join('\n')
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

export interface UnnamedSchema {
  title?: string
  properties?: Record<string, unknown>
}

/** Lets one script serve memory work in the formats that do not carry a schema's name. */
export function inferSchemaName({ title, properties = {} }: UnnamedSchema): string {
  if ('facts' in properties) return 'facts'
  if ('title' in properties && 'summary' in properties) return 'episode'
  return title ?? 'json'
}
