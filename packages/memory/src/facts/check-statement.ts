import {
  cutText,
  type Importance,
  importanceSchema,
  type VocabularyEntry,
} from '@runlore/contracts'
import { z } from 'zod'
import { normalize } from '../normalize.ts'
import type { Vocabulary } from './vocabulary.ts'

export const MAX_VALUE_CHARS = 200
const MAX_QUOTE_CHARS = 1000

const statementSchema = z.object({
  op: z.enum(['assert', 'retract']).default('assert'),
  key: z.string(),
  value: z.union([z.string(), z.number(), z.boolean()]).nullish(),
  quote: z.string(),
  importance: importanceSchema.catch('medium'),
})

export type DropReason = 'malformed' | 'unknown_key' | 'invalid_value' | 'quote_not_found'

export interface Statement<Source> {
  op: 'assert' | 'retract'
  key: string
  holds: VocabularyEntry['holds']
  value: string
  importance: Importance
  /** The user's own words, and where in their message they begin. */
  quote: string
  offset: number
  source: Source
}

/** Nothing that the model says is stored unless its key is known and the user really said it. */
export function checkStatement<Source extends { text: string }>(
  candidate: unknown,
  vocabulary: Vocabulary,
  said: Source[],
): Statement<Source>[] | DropReason {
  const parsed = statementSchema.safeParse(candidate)
  if (!parsed.success) return 'malformed'
  const { op, key, importance } = parsed.data
  const entry = vocabulary.get(key)
  if (!entry) return 'unknown_key'

  const given = String(parsed.data.value ?? '').trim()
  // A retraction may leave the value out, where the key has only one that it could mean.
  const value =
    given === '' && op === 'retract' && entry.holds === 'one' ? '' : allowedValue(entry, given)
  if (value === undefined) return 'invalid_value'

  // The same words in two messages were said twice, and each has its own time.
  const statements = said.flatMap((source) => {
    const found = findQuote(parsed.data.quote, source.text)
    return found ? [{ op, key, holds: entry.holds, value, importance, source, ...found }] : []
  })
  const nearest = statements.filter(({ source }) =>
    normalize(source.text).includes(normalize(value)),
  )
  if (nearest.length > 0) return nearest
  return statements.length > 0 ? statements.slice(-1) : 'quote_not_found'
}

/** The value as the vocabulary spells it, or undefined if the key cannot hold it. */
export function allowedValue(entry: VocabularyEntry, value: string): string | undefined {
  if (entry.values) return entry.values.find((each) => normalize(each) === normalize(value))
  return normalize(value) && value.length <= MAX_VALUE_CHARS ? value : undefined
}

/** Forgives case, spacing, the shape of an apostrophe, and punctuation put around the quote. */
function findQuote(quote: string, text: string): { quote: string; offset: number } | undefined {
  const whole = cutText(quote.trim(), MAX_QUOTE_CHARS)
  const bare = whole.replace(/^[\p{P}\s]+/u, '').replace(/(?<![\p{P}\s])[\p{P}\s]+$/u, '')
  if (!/[\p{L}\p{N}]/u.test(bare)) return undefined
  if (text.includes(whole)) return { quote: whole, offset: text.indexOf(whole) }

  const pattern = bare
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, '\\s+')
  const match = new RegExp(pattern, 'iu').exec(text)
  return match ? { quote: match[0], offset: match.index } : undefined
}
