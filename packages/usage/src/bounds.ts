import type { ModelRequest } from '@runlore/models'

/** Providers put instructions of their own before a list of tools. */
const TOOL_PREAMBLE_TOKENS = 700

/** No tokenizer makes more than a token of a byte. Undefined for a prompt with media. */
export function mostInputTokens({ prompt, tools = [], json }: ModelRequest): number | undefined {
  const parts = prompt.flatMap(({ content }) => (typeof content === 'string' ? [] : content))
  const hasMedia = parts.some(
    (part) =>
      part.type.endsWith('file') ||
      (part.type === 'tool-result' &&
        part.output.type === 'content' &&
        part.output.value.some(({ type }) => type !== 'text')),
  )
  if (hasMedia) return undefined
  return (
    Buffer.byteLength(JSON.stringify([prompt, tools, json])) +
    (tools.length > 0 ? TOOL_PREAMBLE_TOKENS : 0)
  )
}

const LEAST_THINKING_TOKENS = 1024
/** The longest answer of any Claude model that thinks within a budget of tokens. */
const LONGEST_CLAUDE_ANSWER = 64_000
const THINKING_SHARES: Record<string, number> = {
  minimal: 0.02,
  low: 0.1,
  medium: 0.3,
  high: 0.6,
  xhigh: 0.9,
  max: 0.95,
}

/** Anthropic's provider adds a budget for thinking to maxOutputTokens. Others think within it. */
export function mostOutputTokens(model: string, request: ModelRequest): number {
  const { maxOutputTokens = 0, settings = {} } = request
  const thinking = settings.providerOptions?.['anthropic']?.['thinking'] as
    | { type?: string; budgetTokens?: number }
    | undefined
  if (thinking?.type === 'enabled') {
    return maxOutputTokens + (thinking.budgetTokens ?? LEAST_THINKING_TOKENS)
  }
  const share = THINKING_SHARES[settings.reasoning ?? '']
  if (share === undefined || !/^anthropic:|claude/i.test(model)) return maxOutputTokens
  return maxOutputTokens + Math.round(share * LONGEST_CLAUDE_ANSWER)
}

/** A guess, by which a quota of tokens is paced until the provider has counted. */
export function likelyInputTokens({ prompt, tools, json }: ModelRequest): number {
  const text = JSON.stringify([prompt, tools, json], (_, value: { type?: string } | null) =>
    value?.type === 'data' ? ' '.repeat(6000) : value,
  )
  return Math.ceil(Buffer.byteLength(text) / 4)
}
