import { randomUUID } from 'node:crypto'
import type {
  JSONValue,
  LanguageModelV4Content,
  LanguageModelV4GenerateResult,
  LanguageModelV4ToolResult,
  LanguageModelV4ToolResultOutput,
  LanguageModelV4Usage,
} from '@ai-sdk/provider'
import { isDeeperThan, MAX_STORED_DEPTH } from '@runlore/contracts'
import { storeFileData, type StoredMessage, type StoredPart } from './stored-prompt.ts'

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
  /** Set when the arguments were not a JSON object; `input` is then `{}`. */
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

export function toUsage(usage: LanguageModelV4Usage | undefined): Usage {
  return {
    inputTokens: usage?.inputTokens?.total ?? 0,
    cachedInputTokens: usage?.inputTokens?.cacheRead ?? 0,
    ...(usage?.inputTokens?.cacheWrite && { cacheWriteTokens: usage.inputTokens.cacheWrite }),
    outputTokens: usage?.outputTokens?.total ?? 0,
    reasoningTokens: usage?.outputTokens?.reasoning ?? 0,
  }
}

export function toReply(reply: ProviderReply, prompt: StoredMessage[]): Reply {
  const content: StoredPart[] = []
  const toolCalls: ToolCall[] = []
  for (const part of withUniqueCallIds(reply.content, prompt)) {
    const options = part.providerMetadata && { providerOptions: part.providerMetadata }
    if (part.type === 'tool-call') {
      const { toolCallId, toolName, providerExecuted } = part
      const parsed = parseArguments(part.input)
      if (!providerExecuted) toolCalls.push({ id: toolCallId, name: toolName, ...parsed })
      const call = { toolCallId, toolName, input: parsed.input, providerExecuted }
      content.push({ type: 'tool-call', ...call, ...options })
    } else {
      const stored = toStoredPart(part)
      if (stored) content.push({ ...stored, ...options })
    }
  }
  return {
    // The round trip drops `undefined`, so that this equals what is later read from storage.
    content: JSON.parse(JSON.stringify(content)) as StoredPart[],
    text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    toolCalls,
    finishReason: reply.finishReason.unified,
    usage: toUsage(reply.usage),
  }
}

function toStoredPart(part: LanguageModelV4Content): StoredPart | undefined {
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
      const { toolCallId, toolName } = part
      return { type: 'tool-result', toolCallId, toolName, output: toOutput(part) }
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

/** Some servers call every call `call_0`. Results pair by id, and others refuse repeats. */
function withUniqueCallIds(
  content: LanguageModelV4Content[],
  prompt: StoredMessage[],
): LanguageModelV4Content[] {
  if (!content.some((part) => part.type === 'tool-call')) return content
  const taken = new Set<string>()
  for (const message of prompt) {
    if (message.role === 'system') continue
    for (const part of message.content) if ('toolCallId' in part) taken.add(part.toolCallId)
  }
  const renamed = new Map<string, string>()
  return content.map((part) => {
    if (part.type === 'tool-result') {
      return { ...part, toolCallId: renamed.get(part.toolCallId) ?? part.toolCallId }
    }
    if (part.type !== 'tool-call') return part
    const usable = part.toolCallId?.trim() && !taken.has(part.toolCallId)
    const toolCallId = usable ? part.toolCallId : `call_${randomUUID().replaceAll('-', '')}`
    taken.add(toolCallId)
    if (part.providerExecuted) renamed.set(part.toolCallId, toolCallId)
    return { ...part, toolCallId }
  })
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
