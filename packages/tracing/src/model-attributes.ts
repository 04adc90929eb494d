import type { LogSpan } from './span.ts'

interface Tokens {
  inputTokens: number
  cachedInputTokens: number
  outputTokens: number
  reasoningTokens: number
}

/** The data of any event that tells of a model call. */
export interface ModelData {
  model?: string | undefined
  usage?: Tokens | undefined
  /** Every attempt that the provider charged for, fallbacks included. */
  spend?: (Tokens & { model: string; costUsd: string | null })[] | undefined
}

/** Where the GenAI conventions have another name for a provider than ours. */
const PROVIDERS = new Map([['google', 'gcp.gemini']])

export function modelAttributes({ model, usage, spend = [] }: ModelData): LogSpan['attributes'] {
  const [, provider, name] = /^([^:]+):(.+)$/.exec(model ?? spend.at(-1)?.model ?? '') ?? []
  const counts = spend.length > 0 ? spend : usage ? [usage] : []
  const total = (kind: keyof Tokens): number | undefined =>
    counts.length > 0 ? counts.reduce((sum, each) => sum + each[kind], 0) : undefined
  const isPriced = spend.length > 0 && spend.every(({ costUsd }) => costUsd !== null)
  return {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': provider && (PROVIDERS.get(provider) ?? provider),
    'gen_ai.request.model': name,
    'gen_ai.usage.input_tokens': total('inputTokens'),
    'gen_ai.usage.output_tokens': total('outputTokens'),
    'gen_ai.usage.cache_read.input_tokens': total('cachedInputTokens') || undefined,
    'gen_ai.usage.reasoning.output_tokens': total('reasoningTokens') || undefined,
    'gen_ai.usage.cost': isPriced
      ? spend.reduce((sum, { costUsd }) => sum + Number(costUsd), 0)
      : undefined,
    'runlore.models': spend.length > 1 ? spend.map((each) => each.model) : undefined,
  }
}
