import { createHash } from 'node:crypto'
import { cutText, unlessAborted } from '@runlore/contracts'
import { perLog } from '@runlore/log'
import { MAX_EMBEDDED_CHARS } from '../indexing/embed-items.ts'
import type { MemoryServices } from '../services.ts'

const PATIENCE_MS = 2000
/** A call that outlasts a search's patience goes on for this long, for the next search's sake. */
const CALL_TIMEOUT_MS = 60_000
const CACHE_SIZE = 500

type Vectors = number[][] | undefined

/** By a hash, so that the cache holds no text. */
const caches = perLog(() => new Map<string, Promise<Vectors>>())

/** Undefined if the model fails or is slow. The vectors have length 1. */
async function embedCached(
  { log, models }: MemoryServices,
  model: string,
  texts: string[],
): Promise<Vectors> {
  const cache = caches(log)
  const key = createHash('sha256')
    .update(JSON.stringify([model, texts]))
    .digest('base64')
  const vectors =
    cache.get(key) ??
    models
      .embed({ model, texts, signal: AbortSignal.timeout(CALL_TIMEOUT_MS) })
      .then((outcome) => (outcome.ok ? outcome.vectors.map(toUnit) : undefined))
      .catch(() => undefined)
  cache.delete(key)
  cache.set(key, vectors)
  if (cache.size > CACHE_SIZE) cache.delete(cache.keys().next().value as string)
  void vectors.then((found) => found ?? cache.delete(key))
  return unlessAborted(vectors, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined)
}

export async function embedQuery(
  services: MemoryServices,
  model: string,
  query: string,
): Promise<number[] | undefined> {
  return (await embedCached(services, model, [cutText(query, MAX_EMBEDDED_CHARS)]))?.[0]
}

/** For when a cached vector turns out to be from before the model changed its dimension. */
export function forgetQueries({ log }: MemoryServices): void {
  caches(log).clear()
}

// Each pair means the same and shares no character, so only a model that reads Chinese can pair them.
const PARAPHRASES = [
  ['今天气温很低', '外面冷极了'],
  ['肚子饿', '想吃饭'],
  ['价格太高', '非常昂贵'],
  ['医生开药', '大夫治病'],
  ['乘飞机出差', '搭航班办公务'],
  ['小狗在叫', '犬吠声'],
]

/**
 * An English-only model still returns vectors for other scripts, but they are noise. A model that
 * understands Chinese is taken to be multilingual.
 */
export async function canRead(
  services: MemoryServices,
  model: string,
  query: string,
): Promise<boolean> {
  const letters = query.match(/\p{L}/gu)?.length ?? 0
  const latin = query.match(/\p{sc=Latin}/gu)?.length ?? 0
  // One Chinese character says as much as several letters.
  if (latin >= 4 * (letters - latin)) return true

  const vectors = await embedCached(services, model, PARAPHRASES.flat())
  if (!vectors) return false
  const [firsts, seconds] = [0, 1].map((side) =>
    vectors.filter((_, index) => index % 2 === side),
  ) as [number[][], number[][]]
  const paired = firsts.filter((first, pair) => {
    const similarities = seconds.map((second) => dot(first, second))
    return similarities.every(
      (similarity, other) => other === pair || similarity < (similarities[pair] ?? 0),
    )
  })
  return paired.length >= PARAPHRASES.length - 1
}

function dot(a: number[], b: number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0)
}

function toUnit(vector: number[]): number[] {
  const length = Math.sqrt(dot(vector, vector)) || 1
  return vector.map((value) => value / length)
}
