import { estimateTokens } from '@runlore/contracts'
import type { Attempts } from '../attempts.ts'
import { type Compacted, summaryMessages } from './compacted.ts'
import type { NeutralPrompt } from './prompt-of.ts'
import { jsonTokens, messageTokens, sum } from './size.ts'
import { stepMessages, stubMessages } from './steps.ts'

/** English is a quarter cheaper than our estimate. A count far below that is not to be trusted. */
const LEAST_CORRECTION = 0.75
/** A summary of less than this would hardly be shorter. */
const LEAST_SUMMARIZED_TOKENS = 300
const MOST_SUMMARY_TOKENS = 4000
const LEAST_RESULT_CHARS = 200

/** A prompt's size and limits. All figures here are in our own estimate's tokens. */
export interface Measure {
  tokens: number
  /** `compactAtTokens`, corrected by the provider's own count. */
  limit: number
  /** The smallest prompt that the model has found too long. */
  tooMany: number
}

export interface Compaction {
  stubbedThrough: number
  /** The steps up to this one are to become a summary of at most this size. */
  summary?: { through: number; tokens: number }
  /** The prompt's size afterwards, without that summary. */
  tokens: number
}

export function promptTokens({ instructions, messages, tools }: NeutralPrompt): number {
  return estimateTokens(instructions) + messageTokens(messages) + sum(tools.map(jsonTokens))
}

export function measure(tokens: number, compactAtTokens: number, attempts: Attempts): Measure {
  const { estimated, actual } = attempts.counted ?? { estimated: 1, actual: 1 }
  const rate = Math.max(actual / estimated, LEAST_CORRECTION)
  // What has been added since the count may be denser than what was counted.
  const added = attempts.counted ? Math.max(tokens - estimated, 0) : 0
  const corrected = (tokens - added) * rate + added * Math.max(rate, 1)
  const limit = (compactAtTokens * tokens) / (corrected || 1)
  return { tokens, limit, tooMany: attempts.tooManyTokens }
}

/** The size that a prompt should stay under. A model's real window is somewhere below `tooMany`. */
export function roomOf({ limit, tooMany }: Pick<Measure, 'limit' | 'tooMany'>): number {
  return Math.min(limit, tooMany * 0.6)
}

/**
 * How to bring the older steps down to a third of the room that the rest leaves them, so that the
 * prompt then grows at its end, and stays cached, for a good while. The newest step stays whole.
 */
export function planCompaction(size: Measure, compacted: Compacted): Compaction | undefined {
  const steps = compacted.steps.map((step) => {
    const { step: number } = step.reply.data
    const stub = messageTokens(stubMessages(step))
    const isStub = number <= compacted.stubbedThrough
    return { number, stub, now: isStub ? stub : messageTokens(stepMessages(step)) }
  })
  const newest = steps.pop()?.now ?? 0
  let older = sum(steps.map(({ now }) => now)) + messageTokens(summaryMessages(compacted.summary))
  const rest = size.tokens - older

  // A history that is itself past compactAtTokens must not leave the run without any room.
  const wanted = rest - newest < size.limit ? size.limit : rest - newest + size.limit / 2
  const limit = roomOf({ ...size, limit: wanted })
  if (size.tokens <= limit) return undefined
  // If the rest alone is too large, a summary at every step would not help.
  const canFit = limit - rest >= limit / 20
  const target = canFit ? (limit - rest) / 3 : limit / 4

  let { stubbedThrough } = compacted
  for (const { number, now, stub } of steps) {
    if (canFit && older <= target) break
    older -= now - stub
    stubbedThrough = Math.max(stubbedThrough, number)
  }
  const stubs = rest + older < size.tokens ? { stubbedThrough, tokens: rest + older } : undefined
  if (older <= target) return stubs

  let kept = 0
  const last = steps.findLast(({ stub }) => (kept += stub) > target / 2) ?? steps[0]
  const after = sum(steps.flatMap(({ number, stub }) => (number > (last?.number ?? 0) ? stub : [])))
  if (!last || older - after < LEAST_SUMMARIZED_TOKENS) return stubs
  const tokens = Math.ceil(Math.min(target / 2, MOST_SUMMARY_TOKENS))
  return { stubbedThrough, summary: { through: last.number, tokens }, tokens: rest + after }
}

/**
 * The length to cut the newest step's results to, if the model is known to have no room for them
 * even beside compacted steps. Each refusal of the same step cuts harder.
 */
export function resultCharsFor(
  { tokens, tooMany }: Measure,
  { steps }: Compacted,
  overflows: number,
): number | undefined {
  const newest = steps.at(-1)
  if (tokens < tooMany * 0.9 || !newest?.results.size) return undefined
  const results = messageTokens(stepMessages(newest).slice(1))
  const room = tooMany / 2 ** Math.max(overflows, 1) - (tokens - results)
  return Math.max(Math.floor((room * 3) / newest.results.size), LEAST_RESULT_CHARS)
}
