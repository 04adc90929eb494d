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
  if (text.length <= SHORT_CHARS) return text ? [text] : []
  const last = Array.from(
    sentences.segment(text.slice(-SHORT_CHARS).toWellFormed()),
    ({ segment }) => segment.trim(),
  )
  const question = last.findLast((sentence) => /[?？؟]/.test(sentence)) ?? last.at(-1)
  return question ? [question, text] : [text]
}

/** As much of a query as is used. */
export function readQuery(query: string): { text: string; terms: string[] } {
  const text = cutText(toStorableText(query).trim(), MAX_QUERY_CHARS)
  return { text, terms: Array.from(new Set(tokenize(text))).slice(0, MAX_TERMS) }
}
