import type {
  EmbeddingModelV4,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Content,
} from '@ai-sdk/provider'

export const SENTENCE = '我的风险偏好是稳健型，不想承受太大的波动。'
export const FACT = { key: 'preference:risk_level', value: '稳健型' }
export const EPISODE = { title: '风险偏好', summary: '用户说明了自己的风险偏好。' }

export interface ProbeModels {
  /** An AI SDK provider, so that these models are found the way real ones are. */
  provider: object
  /** The prompts that each model has been sent, as JSON. */
  prompts: { chat: string[]; extractor: string[] }
  embedder: { down: boolean }
}

export function createProbeModels(): ProbeModels {
  const prompts: ProbeModels['prompts'] = { chat: [], extractor: [] }

  function answer(modelId: string, { prompt, responseFormat }: LanguageModelV4CallOptions): string {
    const text = JSON.stringify(prompt)
    if (modelId === 'chat') {
      prompts.chat.push(text)
      return '好的。'
    }
    if (responseFormat?.type === 'json' && responseFormat.name === 'episode')
      return JSON.stringify(EPISODE)
    prompts.extractor.push(text)
    const fact = { op: 'assert', ...FACT, quote: '我的风险偏好是稳健型', importance: 'high' }
    return JSON.stringify({ facts: text.includes(SENTENCE) ? [fact] : [] })
  }

  const languageModel = (modelId: string): LanguageModelV4 => ({
    specificationVersion: 'v4',
    provider: 'probe',
    modelId,
    supportedUrls: {},
    doGenerate: async (options) => ({
      content: [
        modelId === 'actor' ? act(options) : { type: 'text', text: answer(modelId, options) },
      ],
      finishReason: { unified: 'stop', raw: undefined },
      usage: {
        inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 1, text: 1, reasoning: 0 },
      },
      warnings: [],
    }),
    doStream: () => Promise.reject(new Error("The probe's models do not stream.")),
  })

  const embedder = { down: false }
  const embeddingModel = (modelId: string): EmbeddingModelV4 => ({
    specificationVersion: 'v4',
    provider: 'probe',
    modelId,
    maxEmbeddingsPerCall: 100,
    supportsParallelCalls: false,
    async doEmbed({ values }) {
      if (embedder.down) throw new Error('The probe has switched the embedder off.')
      return { embeddings: values.map(countCharacters), warnings: [] }
    },
  })
  return { provider: { languageModel, embeddingModel }, prompts, embedder }
}

/** Names the intent when asked for one. Otherwise it calls its tool, and repeats the result. */
function act({
  prompt,
  tools,
  responseFormat,
}: LanguageModelV4CallOptions): LanguageModelV4Content {
  if (responseFormat?.type === 'json') return { type: 'text', text: '{"intent": "sum"}' }
  const last = prompt.at(-1)
  const toolName = tools?.[0]?.name
  if (last?.role === 'tool' || !toolName) return { type: 'text', text: JSON.stringify(last) }
  return { type: 'tool-call', toolCallId: 'call', toolName, input: '{"a": 40, "b": 2}' }
}

function countCharacters(text: string): number[] {
  const codes = Array.from(text, (character) => (character.codePointAt(0) ?? 0) % 32)
  return Array.from({ length: 32 }, (_, bucket) => codes.filter((code) => code === bucket).length)
}
