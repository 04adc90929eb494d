import type {
  JSONValue,
  LanguageModelV4Content,
  LanguageModelV4FinishReason,
  LanguageModelV4GenerateResult,
  LanguageModelV4ToolResult,
  LanguageModelV4ToolResultOutput,
  LanguageModelV4Usage,
} from '@ai-sdk/provider'
import { isDeeperThan, MAX_STORED_DEPTH } from '@runlore/contracts'
import type { CallIds } from './call-ids.ts'
import { storeFileData, type StoredPart } from './stored-prompt.ts'

export interface Usage {
  /** Includes the cached tokens. */
  inputTokens: number
  cachedInputTokens: number
  /** Also among the input tokens. Some providers charge more for them. */
  cacheWriteTokens?: number
  /** Includes the reasoning tokens. */
  outputTokens: number
  reasoningTokens: number
}

export interface ToolCall {
  id: string
  name: string
  input: unknown
  /** Why the call must not be made: its arguments are cut off, or are not a JSON object. */
  parseError?: string
}

export interface Reply {
  /** The assistant message's content, ready to store and to send back. */
  content: StoredPart[]
  text: string
  /** The calls that are ours to run. They can come with any finish reason. */
  toolCalls: ToolCall[]
  finishReason: string
  usage: Usage
}

export type ProviderReply = Pick<
  LanguageModelV4GenerateResult,
  'content' | 'finishReason' | 'usage' | 'structuredOutputText'
>

/** A reply on its way back through the rules for its provider. */
export interface RawReply {
  content: StoredPart[]
  /** Set where the answer is not simply all of the text. */
  answer: string | undefined
  /** By the id of the call. */
  parseErrors: Map<string, string>
  finishReason: LanguageModelV4FinishReason
  usage: Usage
}

export function toUsage(usage: LanguageModelV4Usage | undefined): Usage {
  return {
    inputTokens: usage?.inputTokens?.total ?? 0,
    cachedInputTokens: usage?.inputTokens?.cacheRead ?? 0,
    ...(usage?.inputTokens?.cacheWrite && { cacheWriteTokens: usage.inputTokens.cacheWrite }),
    outputTokens: usage?.outputTokens?.total ?? 0,
    reasoningTokens: usage?.outputTokens?.reasoning ?? 0,
  }
}

export function toRawReply(reply: ProviderReply, ids: CallIds): RawReply {
  const parseErrors = new Map<string, string>()
  const content = reply.content.flatMap((part): StoredPart[] => {
    const options = part.providerMetadata && { providerOptions: part.providerMetadata }
    if (part.type !== 'tool-call') {
      const stored = toStoredPart(part, ids)
      return stored ? [{ ...stored, ...options }] : []
    }
    const toolCallId = ids.finish(part.toolCallId)
    const { input, parseError } = parseArguments(part.input)
    if (parseError) parseErrors.set(toolCallId, parseError)
    const { toolName, providerExecuted } = part
    return [{ type: 'tool-call', toolCallId, toolName, input, providerExecuted, ...options }]
  })
  const { finishReason, structuredOutputText: answer } = reply
  return { content, answer, parseErrors, finishReason, usage: toUsage(reply.usage) }
}

export function answerOf({ answer, content }: RawReply): string {
  return answer ?? content.map((part) => (part.type === 'text' ? part.text : '')).join('')
}

export function toReply(reply: RawReply): Reply {
  const toolCalls = reply.content.flatMap((part): ToolCall[] => {
    if (part.type !== 'tool-call' || part.providerExecuted) return []
    const { toolCallId: id, toolName: name, input } = part
    const parseError = reply.parseErrors.get(id)
    return [{ id, name, input, ...(parseError && { parseError }) }]
  })
  return {
    // The round trip drops `undefined`, so that this equals what is later read from storage.
    content: JSON.parse(JSON.stringify(reply.content)) as StoredPart[],
    text: answerOf(reply),
    toolCalls,
    finishReason: reply.finishReason.unified,
    usage: reply.usage,
  }
}

function toStoredPart(part: LanguageModelV4Content, ids: CallIds): StoredPart | undefined {
  switch (part.type) {
    case 'text':
      return part.text ? { type: 'text', text: part.text } : undefined
    case 'reasoning':
      // Reasoning without text can still carry a signature that must go back.
      return part.text || part.providerMetadata ? { type: 'reasoning', text: part.text } : undefined
    case 'file':
    case 'reasoning-file':
      return { type: part.type, mediaType: part.mediaType, data: storeFileData(part.data) }
    case 'custom':
      // This one only reports early usage. Stored, it would make an empty reply look like content.
      if (part.kind === 'anthropic.message_start') return undefined
      return { type: 'custom', kind: part.kind }
    case 'tool-result': {
      if (part.preliminary) return undefined
      const toolCallId = ids.latest(part.toolCallId)
      return { type: 'tool-result', toolCallId, toolName: part.toolName, output: toOutput(part) }
    }
    default:
      return undefined
  }
}

function toOutput({ result, isError }: LanguageModelV4ToolResult): LanguageModelV4ToolResultOutput {
  if (isError) return { type: 'error-json', value: result }
  return typeof result === 'string'
    ? { type: 'text', value: result }
    : { type: 'json', value: result }
}

function parseArguments(json: string): Pick<ToolCall, 'input' | 'parseError'> {
  try {
    const input = json?.trim() ? (JSON.parse(json) as JSONValue) : null
    if (input === null) return { input: {} }
    if (isDeeperThan(input, MAX_STORED_DEPTH)) {
      return { input: {}, parseError: 'The arguments are nested too deeply.' }
    }
    if (typeof input === 'object' && !Array.isArray(input)) return { input }
    return { input: {}, parseError: 'The arguments must be a JSON object.' }
  } catch (error) {
    return {
      input: {},
      parseError: `The arguments are not valid JSON: ${(error as Error).message}`,
    }
  }
}
