import { isOpen, type Vocabulary } from '../facts/vocabulary.ts'
import { tokenize } from '../indexing/tokenize.ts'

/** A word that describes more keys than this, such as "user", points at none of them. */
const MAX_KEYS_PER_WORD = 3

const indexes = new WeakMap<Vocabulary, Map<string, string[]>>()

function keysByTerm(vocabulary: Vocabulary): Map<string, string[]> {
  const cached = indexes.get(vocabulary)
  if (cached) return cached
  const index = new Map<string, string[]>()
  for (const [key, entry] of vocabulary) {
    if (isOpen(entry)) continue
    const { description = '' } = entry
    for (const term of new Set(tokenize(`${key} ${description}`))) {
      if (term.length > 1) index.set(term, [...(index.get(term) ?? []), key])
    }
  }
  indexes.set(vocabulary, index)
  return index
}

/** How strongly a query asks for each key, from 0 to 1: "Where do I live?" asks for profile:city. */
export function matchKeys(
  vocabulary: Vocabulary,
  query: string,
  terms: string[],
): Map<string, number> {
  const scores = new Map<string, number>()
  for (const term of terms) {
    const keys = keysByTerm(vocabulary).get(term) ?? []
    if (keys.length > MAX_KEYS_PER_WORD) continue
    for (const key of keys)
      scores.set(
        key,
        Math.min(1, (scores.get(key) ?? 0) + 1 / Math.sqrt(terms.length * keys.length)),
      )
  }
  for (const [key, entry] of vocabulary)
    if (!isOpen(entry) && query.includes(key)) scores.set(key, 1)
  return scores
}
