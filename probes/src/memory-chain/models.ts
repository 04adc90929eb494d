import type { LanguageModelV4, LanguageModelV4CallOptions } from '@ai-sdk/provider'

export const SENTENCE = '我的风险偏好是稳健型，不想承受太大的波动。'
export const FACT = { key: 'preference:risk_level', value: '稳健型' }

export interface ProbeModels {
  /** An AI SDK provider, so that these models are found the way real ones are. */
  provider: object
  /** The prompts that each model has been sent, as JSON. */
  prompts: { chat: string[]; extractor: string[] }
}

export function createProbeModels(): ProbeModels {
  const prompts: ProbeModels['prompts'] = { chat: [], extractor: [] }

  function answer(modelId: string, { prompt }: LanguageModelV4CallOptions): string {
    const text = JSON.stringify(prompt)
    if (modelId === 'chat') {
      prompts.chat.push(text)
      return '好的。'
    }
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
      content: [{ type: 'text', text: answer(modelId, options) }],
      finishReason: { unified: 'stop', raw: undefined },
      usage: {
        inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 1, text: 1, reasoning: 0 },
      },
      warnings: [],
    }),
    doStream: () => Promise.reject(new Error("The probe's models do not stream.")),
  })
  return { provider: { languageModel }, prompts }
}
