import { cutText, toStorableText } from '@runlore/contracts'
import { tokenize } from '../indexing/tokenize.ts'

const MAX_QUERY_CHARS = 2000
const MAX_TERMS = 128
/** In a longer input, the words of a question are lost among the others. */
const SHORT_CHARS = 500

const sentences = new Intl.Segmenter(undefined, { granularity: 'sentence' })

/** What to search for on behalf of an input: of a long one, first what it asks at its end. */
export function queriesOf(input: string): string[] {
  const text = input.trim()
  const last = lastSentences(text)
  const question = last.findLast(isQuestion) ?? last.at(-1)
  return [question ?? '', text].filter(Boolean)
}

/**
 * Searches for a caller's query, and if that is long and ends in a question, for this alone too. Any
 * other long query may be a text to find the like of, whose last sentence counts no more than the rest.
 */
export async function searchInParts<Result extends { data: { score: number }[] }>(
  query: string,
  limit: number,
  idOf: (hit: Result['data'][number]) => string,
  search: (query: string) => Promise<Result>,
): Promise<Result> {
  const question = lastSentences(query.trim()).findLast(isQuestion)
  const whole = await search(query)
  if (!question) return whole
  const { data: answers } = await search(question)
  // Scores are relative to each search's best, so they cannot say which of the two should lead.
  const [first] = answers
  const seen = new Set<string>()
  const rest = [...answers, ...whole.data].sort((a, b) => b.score - a.score)
  const data = [...(first ? [first] : []), ...rest].filter(
    (hit) => !seen.has(idOf(hit)) && seen.add(idOf(hit)),
  )
  return { ...whole, data: data.slice(0, limit) }
}

/** None of a short text. */
function lastSentences(text: string): string[] {
  if (text.length <= SHORT_CHARS) return []
  return Array.from(sentences.segment(text.slice(-SHORT_CHARS).toWellFormed()), ({ segment }) =>
    segment.trim(),
  )
}

/** The "?" of a URL asks nothing. */
function isQuestion(sentence: string): boolean {
  return /[？؟]|\?(?!\w)/.test(sentence)
}

/** As much of a query as is used. */
export function readQuery(query: string): { text: string; terms: string[] } {
  const text = cutText(toStorableText(query).trim(), MAX_QUERY_CHARS)
  return { text, terms: Array.from(new Set(tokenize(text))).slice(0, MAX_TERMS) }
}
