import { setTimeout as sleep } from 'node:timers/promises'
import type { EmbeddingModelV4, LanguageModelV4, LanguageModelV4Content } from '@ai-sdk/provider'

export const SLOW_MODEL_MS = 2000
export const REQUESTS_PER_MINUTE = 1200
export const DIMENSIONS = 768

/** With tools on offer it asks for one, and answers once it has the result. "slow" takes its time. */
export function languageModel(modelId: string): LanguageModelV4 {
  return {
    specificationVersion: 'v4',
    provider: 'bench',
    modelId,
    supportedUrls: {},
    async doGenerate({ prompt, tools }) {
      if (modelId === 'slow') await sleep(SLOW_MODEL_MS)
      const calls = Boolean(tools?.length) && prompt.at(-1)?.role !== 'tool'
      const content: LanguageModelV4Content = calls
        ? { type: 'tool-call', toolCallId: 'call', toolName: 'weather', input: '{"city":"Oslo"}' }
        : { type: 'text', text: 'It is 4 degrees and raining in Oslo.' }
      return {
        content: [content],
        finishReason: { unified: calls ? 'tool-calls' : 'stop', raw: undefined },
        usage: {
          inputTokens: { total: 40, noCache: 40, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 12, text: 12, reasoning: 0 },
        },
        warnings: [],
      }
    },
    doStream: () => Promise.reject(new Error('This model does not stream.')),
  }
}

export const weather = {
  inputSchema: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
  execute: (): object => ({ celsius: 4, sky: 'rain' }),
}

export const page = {
  inputSchema: { type: 'object', properties: { page: { type: 'integer' } } },
  execute: (input: { page: number }): string =>
    `Page ${input.page}. `.padEnd(20_000, 'Some words. '),
}

export function randomFrom(seed: number): () => number {
  let state = seed * 2_654_435_761 + 1
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) / 2 ** 32
  }
}

const wordVectors = new Map<number, Float32Array>()

function wordVector(word: number): Float32Array {
  const random = randomFrom(word + 7)
  const vector =
    wordVectors.get(word) ?? Float32Array.from({ length: DIMENSIONS }, () => random() - 0.5)
  wordVectors.set(word, vector)
  return vector
}

/** The sum of a vector for each numbered word, and one that all share, as real embeddings do. */
export function embed(text: string): number[] {
  const sum = wordVector(-1).map((value) => 2 * value)
  for (const [word] of text.matchAll(/\d+/g)) {
    const vector = wordVector(Number(word))
    for (let at = 0; at < DIMENSIONS; at++) sum[at] = (sum[at] as number) + (vector[at] as number)
  }
  return Array.from(sum, (value) => Math.round(value * 1000) / 1000)
}

export function embeddingModel(modelId: string): EmbeddingModelV4 {
  return {
    specificationVersion: 'v4',
    provider: 'bench',
    modelId,
    maxEmbeddingsPerCall: 1000,
    supportsParallelCalls: false,
    doEmbed: async ({ values }) => ({
      embeddings: values.map(embed),
      usage: { tokens: values.length },
      warnings: [],
    }),
  }
}
