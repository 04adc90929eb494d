import type { Candidate, Found } from './candidates.ts'
import type { Corpus } from './corpus.ts'

/** BM25's saturation of repeated terms. */
const K1 = 1.2
/** BM25's penalty for length. A long turn says more than a short one; a long note is only longer. */
const B = { notes: 0.75, conversation: 0.3 }
/** In a conversation a name is mostly a form of address, and says little about the topic. */
const NAME = 0.2
/** A pair of characters has been counted once already, as its two characters. */
const HAN_PAIR = 0.5

/** What the nearest vector gets, where the best match by terms gets 1. */
const VECTOR = 0.8
/** Vectors that cannot be trusted only order what the terms did not find. */
const UNTRUSTED_VECTOR = 0.001
/** Models differ in how similar they find unrelated texts, so only the lead over this place counts. */
const BASELINE_PLACE = 100
/** No model's similarity means anything below this. */
const UNRELATED = 0.15

/** How well items match a query by themselves. */
export interface OwnScores {
  /** BM25, term by term. The best item's add up to 1. */
  terms: (candidate: Candidate | undefined) => number[]
  /** The share of the query's information that the item has. */
  coverage: (candidate: Candidate) => number
  vector: (candidate: Candidate | undefined) => number
}

export function ownScores(
  corpus: Corpus,
  terms: string[],
  found: Found,
  cohesion: number,
): OwnScores {
  return { ...termScores(corpus, terms, found, cohesion), vector: vectorScores(found) }
}

function termScores(
  corpus: Corpus,
  terms: string[],
  { candidates, frequencies }: Found,
  cohesion: number,
): Omit<OwnScores, 'vector'> {
  const idfs = terms.map((text, term) => {
    const frequency = frequencies[term] ?? 0
    const idf = Math.log(1 + (Math.max(corpus.items - frequency, 0) + 0.5) / (frequency + 0.5))
    const isName = candidates.some(({ authorHits }) => authorHits?.[term])
    const isPair = /^\p{sc=Han}{2}$/u.test(text)
    return idf * (isName ? 1 - (1 - NAME) * cohesion : 1) * (isPair ? HAN_PAIR : 1)
  })
  const b = B.notes + (B.conversation - B.notes) * cohesion
  const meanLength = corpus.totalLength / corpus.items || 1
  const raw = new Map(
    candidates.map((candidate) => {
      const saturation = K1 * (1 - b + (b * candidate.length) / meanLength)
      const scores = idfs.map((idf, term) => {
        const count = candidate.counts?.[term] ?? 0
        return (idf * count) / (count + saturation)
      })
      return [candidate, scores]
    }),
  )
  const best = Array.from(raw.values(), sum).reduce((most, score) => Math.max(most, score), 0) || 1
  const scaled = new Map(
    Array.from(raw, ([candidate, scores]) => [candidate, scores.map((score) => score / best)]),
  )
  const none = idfs.map(() => 0)
  return {
    terms: (candidate) => (candidate && scaled.get(candidate)) ?? none,
    coverage: ({ counts }) =>
      sum(idfs.filter((_, term) => counts?.[term])) /
      (sum(idfs.filter((_, term) => frequencies[term])) || 1),
  }
}

function vectorScores({ candidates, trustVectors }: Found): OwnScores['vector'] {
  const similarities = candidates
    .flatMap(({ similarity }) => similarity ?? [])
    .sort((a, b) => b - a)
  const best = similarities[0] ?? 0
  // A few items may all be relevant, so the last of them is not taken for unrelated if it is close.
  const ofFew = Math.min(similarities.at(-1) ?? 0, best - 0.2)
  const baseline = Math.max(similarities[BASELINE_PLACE] ?? ofFew, UNRELATED)
  // A lead too slight to mean much is not scaled up to a full score.
  const scale = (trustVectors ? VECTOR : UNTRUSTED_VECTOR) / Math.max(best - baseline, 0.1)
  return (candidate) => scale * Math.max((candidate?.similarity ?? 0) - baseline, 0)
}

export function sum(values: number[]): number {
  return values.reduce((all, value) => all + value, 0)
}
