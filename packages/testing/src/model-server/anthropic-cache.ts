import { countTokens } from './answer.ts'
import { allBlocks, type Body, prefixHashes } from './anthropic-body.ts'

const LOOKBACK_BLOCKS = 20
const LIFETIME_MS = 300_000

/** When each cached prefix expires. */
export type PromptCache = Map<string, number>

/**
 * Anthropic's "Prompt caching": an entry is written only at a mark, and only for a prefix of the
 * model's minimum length. It is looked for at each mark and in the blocks just before it.
 */
export function useCache(
  cache: PromptCache,
  body: Body,
): { input: number; cached: number; written: number } {
  const blocks = allBlocks(body)
  const keys = prefixHashes(body).map((prefix) => `${body.model} ${prefix}`)
  const tokens = [0]
  for (const { cache_control: _, ...block } of blocks)
    tokens.push((tokens.at(-1) ?? 0) + countTokens(block))
  const minimum = /(opus|haiku)-4-5/.test(body.model) ? 4096 : 1024
  const marks = blocks
    .flatMap((block, index) => (block.cache_control ? index + 1 : []))
    .filter((end) => (tokens[end] ?? 0) >= minimum)

  const now = Date.now()
  const isFound = (key: string, end: number): boolean =>
    marks.some((mark) => end <= mark && end > mark - LOOKBACK_BLOCKS) && (cache.get(key) ?? 0) > now
  const hit = keys.findLastIndex(isFound)
  for (const end of hit === -1 ? marks : [hit, ...marks])
    cache.set(keys[end] ?? '', now + LIFETIME_MS)
  const cached = tokens[hit] ?? 0
  return { input: tokens.at(-1) ?? 0, cached, written: (tokens[marks.at(-1) ?? 0] ?? 0) - cached }
}
