import {
  cutText,
  type Importance,
  importanceSchema,
  type VocabularyEntry,
} from '@runlore/contracts'
import { z } from 'zod'
import { tokenize } from '../indexing/tokenize.ts'
import { normalize } from '../normalize.ts'
import { isOwnNote, MAX_NOTE_CHARS } from './notes.ts'
import { isOpen, type Vocabulary } from './vocabulary.ts'

const MAX_VALUE_CHARS = 200
const MAX_QUOTE_CHARS = 1000

const SENTENCE = /[^.!?。！？\n]+[.!?。！？]*/g
// These know English, and the last also Chinese. What they do not recognise is let through.
const QUESTION = /^(what|who|where|when|why|how|which)\b[^,;:]*\?$/i
const FIRST_PERSON = /\b(i|me|my|mine|we|us|our)\b/i
const OPENS_IN_FIRST_PERSON = /^((i|i['’]m|i['’]ve|my|we)\s\S+\s|我.{4})/i

const statementSchema = z.object({
  op: z.enum(['assert', 'retract']).default('assert'),
  key: z.string(),
  value: z.union([z.string(), z.number(), z.boolean()]).nullish(),
  quote: z.string(),
  importance: importanceSchema.catch('medium'),
  replaces: z.string().nullish().catch(undefined),
})

export type DropReason =
  | 'malformed'
  | 'unknown_key'
  | 'invalid_value'
  | 'quote_not_found'
  | 'unsupported'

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
  /** Of a note: the id of the one that it is said to replace. */
  replaces: string | undefined
}

/** Nothing that the model says is stored unless its key is known and the user really said it. */
export function checkStatement<Source extends { text: string }>(
  candidate: unknown,
  vocabulary: Vocabulary,
  said: Source[],
  earlier: string[] = [],
): Statement<Source>[] | DropReason {
  const parsed = statementSchema.safeParse(candidate)
  if (!parsed.success) return 'malformed'
  const { op, key, importance } = parsed.data
  const entry = vocabulary.get(key)
  if (!entry) return 'unknown_key'
  const replaces = (isOpen(entry) && op === 'assert' && parsed.data.replaces) || undefined

  const given = String(parsed.data.value ?? '').trim()
  // A retraction may leave the value out, where the key has only one that it could mean.
  const value =
    given === '' && op === 'retract' && entry.holds === 'one' ? '' : allowedValue(entry, given)
  if (value === undefined) return 'invalid_value'

  // The same words in two messages were said twice, and each has its own time.
  const statements = said.flatMap((source) => {
    const found = findQuote(parsed.data.quote, source.text)
    return found
      ? [{ op, key, holds: entry.holds, value, importance, source, replaces, ...found }]
      : []
  })
  if (statements.length === 0) return 'quote_not_found'
  const nearest = statements.filter(({ source }) => mentions(source.text, value))
  const chosen = nearest.length > 0 ? nearest : statements.slice(-1)
  const supported = chosen.filter((statement) => isSupported(statement, vocabulary, earlier))
  return supported.length > 0 ? supported : 'unsupported'
}

/**
 * Turns away what poor models make of a real quote. A value need not be in the message, since good
 * ones normalise, translate, and take "yes, that one" from an earlier turn.
 */
function isSupported(
  { op, key, value, quote, source }: Statement<{ text: string }>,
  vocabulary: Vocabulary,
  earlier: string[],
): boolean {
  const sentences = source.text.match(SENTENCE) ?? []
  const quoted = sentences.filter((sentence) => mentions(sentence, quote))
  if (quoted.length > 0 && quoted.every(isImpersonalQuestion)) return false
  // A retraction must be able to name whatever was stored.
  if (op === 'retract' || vocabulary.get(key)?.values) return true
  if (!/[\p{L}\p{N}\p{S}]/u.test(value)) return false
  if (isOpen(vocabulary.get(key))) {
    return isOwnNote(value, quote, source.text, earlier) && !echoesVocabulary(value, vocabulary)
  }

  if (mentions(source.text, value)) {
    const isSentence = sentences.some((sentence) => wordsOf(sentence) === wordsOf(value))
    return !(isSentence && OPENS_IN_FIRST_PERSON.test(value))
  }
  const isScrap = tokenize(quote).length === 0 && wordsOf(quote) !== wordsOf(source.text)
  return !isScrap && !OPENS_IN_FIRST_PERSON.test(value) && !echoesVocabulary(value, vocabulary)
}

function isImpersonalQuestion(sentence: string): boolean {
  return QUESTION.test(sentence.trim()) && !FIRST_PERSON.test(sentence)
}

/** Small models fill in the form with its own labels: "The user's name". */
function echoesVocabulary(value: string, vocabulary: Vocabulary): boolean {
  const words = wordsOf(value) || value
  return Array.from(vocabulary).some(([key, { description = '' }]) => {
    // A description may also give examples of values, and those do not speak of the user.
    const isLabel = /\bthe user\b/.test(words) && wordsOf(description).includes(words)
    return isLabel || words === wordsOf(description) || normalize(value) === normalize(key)
  })
}

function mentions(text: string, part: string): boolean {
  return normalize(text).includes(normalize(part))
}

function wordsOf(text: string): string {
  return (normalize(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join(' ')
}

/** The value as the vocabulary spells it, or undefined if the key cannot hold it. */
export function allowedValue(entry: VocabularyEntry, value: string): string | undefined {
  if (entry.values) return entry.values.find((each) => normalize(each) === normalize(value))
  return normalize(value) && value.length <= maxCharsOf(entry) ? value : undefined
}

export function maxCharsOf(entry: VocabularyEntry | undefined): number {
  return isOpen(entry) ? MAX_NOTE_CHARS : MAX_VALUE_CHARS
}

/** Forgives case, spacing, the shape of an apostrophe, and punctuation put around the quote. */
function findQuote(quote: string, text: string): { quote: string; offset: number } | undefined {
  const whole = cutText(quote.trim(), MAX_QUOTE_CHARS)
  const bare = whole.replace(/^[\p{P}\s]+/u, '').replace(/(?<![\p{P}\s])[\p{P}\s]+$/u, '')
  if (!/[\p{L}\p{N}]/u.test(bare)) return undefined
  if (text.includes(whole)) return { quote: whole, offset: text.indexOf(whole) }

  const match = new RegExp(patternOf(bare), 'iu').exec(text)
  return match ? { quote: match[0], offset: match.index } : undefined
}

/** Matches these words, whatever their spacing and the shape of their apostrophes. */
export function patternOf(words: string): string {
  return words
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, '\\s+')
}
