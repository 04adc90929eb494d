import type { Passage, Passages, SpaceSearch } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { labelsOf } from '../indexing/labels.ts'
import { stopPhrase } from '../indexing/tokenize.ts'
import { type Candidate, findCandidates, type Found } from '../recall/candidates.ts'
import { readCorpus } from '../recall/corpus.ts'
import { ownScores, sum } from '../recall/own-scores.ts'
import { readQuery, searchInParts } from '../recall/queries.ts'
import type { MemoryServices } from '../services.ts'
import { requireSpace, type SpaceRef } from './read.ts'

const MAX_TRIES = 10

export type PassageText = Omit<Passage, 'score'>

export interface Hits extends Passages {
  /** How well the best of them answers the query, from 0 to 1. Unlike a score, it compares across spaces. */
  strength: number
}

export async function searchSpace(
  services: MemoryServices,
  ref: SpaceRef,
  request: SpaceSearch,
): Promise<Passages> {
  const spaceId = await requireSpace(services.log, ref)
  const { data, degraded } = await searchInParts<Hits>(
    request.query,
    request.limit,
    ({ id }) => id,
    (query) => findPassages(services, { app: ref.app, spaceId }, { ...request, query }),
  )
  return { data, degraded }
}

export async function findPassages(
  services: MemoryServices,
  { app, spaceId }: { app: string; spaceId: string },
  { query, limit, metadata = {} }: SpaceSearch,
): Promise<Hits> {
  const { log } = services
  const { text, terms: words } = readQuery(query)
  const terms = [...words, ...stopPhrase(text)]
  const question = { text, terms, keys: new Map<string, number>(), periods: [] }
  const scope = { kinds: ['passage' as const], labels: labelsOf(metadata), limit }
  const billed = services.billedTo({ app, owner: spaceId, agents: [] })

  let hits: Hits = { data: [], degraded: [], strength: 0 }
  // A document that is replaced during the search would be missing from it, so it is made again.
  for (let tries = 0, lastOrd = 0; tries < MAX_TRIES; tries++) {
    const corpus = await readCorpus(log, { spaceId })
    if (!corpus || corpus.lastOrd === lastOrd) break
    lastOrd = corpus.lastOrd
    const found = await findCandidates(billed, corpus, question, scope)
    const own = ownScores(corpus, question.terms, found, 0)
    const best = found.candidates
      .map((each) => ({ ...each, score: sum(own.terms(each)) + own.vector(each) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || a.ord - b.ord)
      .slice(0, limit)
    const scores = new Map(best.map(({ id, score }) => [id, score]))
    const passages = await readPassages(log, best)
    hits = {
      data: passages.map((passage) => ({ ...passage, score: scores.get(passage.id) ?? 0 })),
      degraded: found.degraded,
      strength: best[0] ? strengthOf(best[0], found) : 0,
    }
    if (found.isWhole && passages.length === best.length) break
  }
  return hits
}

function strengthOf({ counts, similarity }: Candidate, { trustVectors }: Found): number {
  const byTerms = counts ? counts.filter(Boolean).length / counts.length : 0
  return Math.max(byTerms, trustVectors ? (similarity ?? 0) : 0)
}

/** In the order asked for. Those that have been erased are missing. */
export async function readPassages({ sql }: Log, items: { id: string }[]): Promise<PassageText[]> {
  if (items.length === 0) return []
  return sql<PassageText[]>`
    select 'passage' as kind, e.id, s.space_name as space, said."documentId", said.title, said.url,
      said.heading, e.data->'page' as page, said.text as content
    from unnest(${items.map(({ id }) => id)}::uuid[]) with ordinality wanted (id, place)
    cross join lateral (select * from runlore.readable_events where id = wanted.id limit 1) e
    join runlore.streams s on s.id = e.stream_id
    cross join json_to_record(e.content)
      as said ("documentId" text, title text, url text, heading text, text text)
    where not e.erased
    order by wanted.place`
}
