import { crc32 } from 'node:zlib'
import { countTokens } from './answer.ts'

/** A hashed bag of words of unit length: texts that share words are close. */
export function hashedEmbedding(text: string, dimensions = 64): number[] {
  const counts = Array.from({ length: dimensions }, () => 0)
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text]) {
    const slot = crc32(word) % dimensions
    counts[slot] = (counts[slot] ?? 0) + 1
  }
  const length = Math.hypot(...counts)
  return counts.map((count) => count / length)
}

export function readEmbeddingRequest(body: unknown): { model: string; texts: string[] } {
  const { model, input } = body as { model: string; input: string | string[] }
  return { model, texts: [input].flat() }
}

export function embeddingResponse(texts: string[], vectors: number[][]): object {
  const tokens = countTokens(texts)
  return {
    object: 'list',
    data: vectors.map((embedding, index) => ({ object: 'embedding', index, embedding })),
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  }
}
