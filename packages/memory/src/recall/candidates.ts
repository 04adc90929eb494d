import type { Degradation, ItemKind } from '@runlore/contracts'
import { sharedQuery } from '@runlore/log'
import type { MemoryServices } from '../services.ts'
import { type Corpus, isLarge, queryIn } from './corpus.ts'
import type { Period } from './period.ts'
import { matchVector, type VectorMatch } from './vector-channel.ts'

export interface Scope {
  kinds: (ItemKind | 'passage')[]
  /** What a passage's document must have. */
  labels?: string[]
  asOf?: string | undefined
  /** Messages that the asker has in front of it already. */
  shown?: { sessionId: string; fromTurn: number } | undefined
}

/** What db/functions/memory/search.sql knows of an item. */
export interface Candidate {
  ord: number
  /** A fact has one candidate for each time it was said, all with the fact's id. */
  id: string
  kind: ItemKind | 'passage'
  key: string | null
  at: number
  sessionId: string | null
  place: number | null
  speaker: string | null
  length: number
  traits: number | null
  weight: number
  dormant: boolean
  /** For each term of the query: how often the item has it, and whether its author's name does. */
  counts: number[] | null
  authorHits: boolean[] | null
  similarity: number | null
  sources: string[] | null
  /** Of a note: the message that it was taken from. */
  noteOf: string | null
  links: Record<string, number> | null
  /** False for one that can only lend its score to others. */
  wanted: boolean
}

export interface Question {
  text: string
  terms: string[]
  keys: Map<string, number>
  periods: Period[]
}

export interface Found {
  candidates: Candidate[]
  /** For each term, how many of the user's items have it. */
  frequencies: number[]
  /** False if the embedder cannot read the query's script. */
  trustVectors: boolean
  /** False if something that a channel found was gone a moment later. */
  isWhole: boolean
  degraded: Degradation[]
}

const BY_TERMS = 200
const BY_VECTOR = 100
/** The best of each channel also bring in their neighbours. */
const LEADS = 25

interface Search {
  stream: string
  search: object
  terms: string[]
  limit: number
}

interface TermMatch {
  ords: number[]
  frequencies: number[]
}

const SEARCH_FIELDS = 'stream uuid, search jsonb, terms text[], "limit" integer'

const readByTerms = sharedQuery<Search, TermMatch>(
  SEARCH_FIELDS,
  (sql) =>
    sql`select * from runlore.match_terms(wanted.stream, wanted.terms, wanted.search, wanted."limit")`,
)

/** Describes what has been `found` so far, and what it finds by the `terms`. */
const readCandidates = sharedQuery<
  Search &
    Pick<VectorMatch, 'spaceId' | 'query'> & { found: number[]; leads: number[]; leading: number },
  TermMatch & { candidates: Candidate[] }
>(
  `${SEARCH_FIELDS}, found integer[], leads integer[], "leading" integer, "spaceId" bigint, query text`,
  (sql) => sql`
    select ords, coalesce(frequencies, '{}') as frequencies,
      runlore.describe_candidates(
        wanted.stream, wanted.search, ords || wanted.found, ords[1:wanted."leading"] || wanted.leads,
        wanted."spaceId", runlore.as_vector(wanted.query)
      ) as candidates
    from runlore.match_terms(wanted.stream, wanted.terms, wanted.search, wanted."limit")`,
)

export async function findCandidates(
  services: MemoryServices,
  corpus: Corpus,
  question: Question,
  { limit, ...scope }: Scope & { limit: number },
): Promise<Found> {
  const { log } = services
  const { terms, periods } = question
  const ofSpace = scope.kinds.includes('passage')
  const narrow = !ofSpace && (scope.kinds.length < 3 || scope.asOf !== undefined)
  const search = {
    ...scope,
    narrow: narrow || undefined,
    terms,
    keys: Array.from(question.keys.keys()),
    periods: periods.map(({ from, to }) => ({ from: new Date(from), to: new Date(to) })),
  }

  const key = { stream: corpus.streamId, search, terms, limit: BY_TERMS + limit }
  // In a large index the channels work side by side. In a small one a statement less saves more.
  const [[apart], { ords: near, spaceId, query, trusted = false, degraded }] = await Promise.all([
    isLarge(corpus) && terms.length > 0 ? readByTerms.alone(log.sql, key) : [],
    matchVector(services, corpus, question.text, search, BY_VECTOR + limit),
  ])
  const channels = [apart?.ords ?? [], near]
  const leading = ofSpace ? 0 : LEADS
  const [described] = await queryIn(log, corpus, readCandidates, {
    ...key,
    terms: apart ? [] : terms,
    found: channels.flat(),
    leads: channels.flatMap((ords) => ords.slice(0, leading)),
    leading,
    spaceId,
    query,
  })
  const { ords = [], candidates = [] } = described ?? {}
  const isWhole = candidates.length >= new Set([...ords, ...channels.flat()]).size
  const frequencies = (apart ?? described)?.frequencies ?? []
  return { candidates, frequencies, trustVectors: trusted, isWhole, degraded }
}
