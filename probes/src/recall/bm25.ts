import { stem } from 'porter2'

const K1 = 1.2
const B = 0.75

/** The baseline, which shares no code with Runlore: Porter2 words, and Chinese characters and pairs. */
export function createBm25(documents: { id: string; text: string }[]): (query: string) => string[] {
  const bags = documents.map(({ id, text }) => {
    const terms = termsOf(text)
    return { id, length: terms.length, counts: Map.groupBy(terms, (term) => term) }
  })
  const meanLength = bags.reduce((sum, { length }) => sum + length, 0) / bags.length

  return (query) => {
    const idfs = Array.from(new Set(termsOf(query)), (term) => {
      const having = bags.filter(({ counts }) => counts.has(term)).length
      return [term, Math.log(1 + (bags.length - having + 0.5) / (having + 0.5))] as const
    })
    const scored = bags.map(({ id, length, counts }) => {
      const score = idfs.reduce((sum, [term, idf]) => {
        const count = counts.get(term)?.length ?? 0
        return sum + (idf * count) / (count + K1 * (1 - B + (B * length) / meanLength))
      }, 0)
      return { id, score }
    })
    return scored
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ id }) => id)
  }
}

function termsOf(text: string): string[] {
  const words = (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).map(stem)
  const runs = (text.match(/\p{sc=Han}+/gu) ?? []).map((run) => Array.from(run))
  return [
    ...words,
    ...runs.flatMap((run) => [...run, ...run.slice(1).map((next, at) => run[at] + next)]),
  ]
}
