import { type Degradation, type ItemKind, toStorableJson } from '@runlore/contracts'
import { isOutage, type Log } from '@runlore/log'
import pgvector from 'pgvector'
import { tokenize } from '../indexing/tokenize.ts'
import type { MemoryServices } from '../services.ts'
import type { Owner } from '../user.ts'
import type { Period } from './period.ts'
import { canRead, embedQuery, forgetQueries } from './query-vector.ts'

/** The index of one user, or of one space. */
export interface Corpus {
  streamId: string
  now: string
  lastOrd: number
  items: number
  totalLength: number
  replies: number
  nearOverlap: number
  farOverlap: number
  spaces: { id: number; model: string; dimensions: number; embeddedTo: number }[]
}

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

export async function readCorpus({ sql }: Log, owner: Owner): Promise<Corpus | undefined> {
  const isOwn =
    'spaceId' in owner
      ? sql`s.id = ${owner.spaceId} and not s.erased`
      : sql`s.app = ${owner.app} and s.user_name = ${owner.userId} and s.session_name = ''`
  const [corpus] = await sql<Corpus[]>`
    select u.*, runlore.now() as now, (
      select coalesce(json_agg(json_build_object(
        'id', id, 'model', model, 'dimensions', dimensions, 'embeddedTo', embedded_to
      ) order by embedded_to desc, id desc), '[]')
      from runlore.vector_spaces where stream_id = u.stream_id
    ) as spaces
    from runlore.streams s join runlore.memory_users u on u.stream_id = s.id
    where ${isOwn}`
  return corpus
}

export async function findCandidates(
  services: MemoryServices,
  corpus: Corpus,
  question: Question,
  { limit, ...scope }: Scope & { limit: number },
): Promise<Found> {
  const { sql } = services.log
  const { terms, periods } = question
  const ofSpace = scope.kinds.includes('passage')
  const narrow = !ofSpace && (scope.kinds.length < 3 || scope.asOf !== undefined)
  const search = toStorableJson({
    ...scope,
    narrow: narrow || undefined,
    terms,
    keys: Array.from(question.keys.keys()),
    periods: periods.map(({ from, to }) => ({ from: new Date(from), to: new Date(to) })),
  })

  const [[byTerms], byVector] = await Promise.all([
    terms.length === 0
      ? []
      : sql<{ ords: number[]; frequencies: number[] }[]>`
          select * from runlore.match_terms(
            ${corpus.streamId}, ${terms}::text[], ${search}::text::jsonb, ${BY_TERMS + limit})`,
    matchVector(services, corpus, question, search, BY_VECTOR + limit),
  ])
  const channels = [byTerms?.ords ?? [], byVector.ords]
  const leads = ofSpace ? [] : channels.flatMap((ords) => ords.slice(0, LEADS))
  const [{ candidates }] = await sql<[{ candidates: Candidate[] }]>`
    select runlore.describe_candidates(
      ${corpus.streamId}, ${search}::text::jsonb, ${channels.flat()}::integer[], ${leads}::integer[],
      ${byVector.spaceId ?? null}, runlore.as_vector(${byVector.query ?? null}::text)
    ) as candidates`
  const { trusted = false, degraded } = byVector
  const isWhole = candidates.length >= new Set(channels.flat()).size
  const frequencies = byTerms?.frequencies ?? []
  return { candidates, frequencies, trustVectors: trusted, isWhole, degraded }
}

interface VectorMatch {
  ords: number[]
  degraded: Degradation[]
  spaceId?: number
  query?: string
  trusted?: boolean
}

async function matchVector(
  services: MemoryServices,
  corpus: Corpus,
  question: Question,
  search: string,
  limit: number,
): Promise<VectorMatch> {
  const { log, embeddingModel } = services
  if (!embeddingModel) return { ords: [], degraded: ['embedding_not_configured'] }
  const text = await withoutAuthors(log, corpus, question)

  // While a new model's vectors are being filled in, the fuller ones of the old model serve.
  const [fullest] = corpus.spaces
  const own = corpus.spaces.find(({ model }) => model === embeddingModel)
  let space = (own?.embeddedTo ?? -1) >= (fullest?.embeddedTo ?? 0) ? own : fullest
  let vector = await embedQuery(services, space?.model ?? embeddingModel, text)
  if (!vector && space && space !== own) {
    space = own
    vector = await embedQuery(services, embeddingModel, text)
  }
  if (!vector) return { ords: [], degraded: ['embedding_failed'] }
  if (!space) return { ords: [], degraded: [] }

  try {
    if (vector.length !== space.dimensions) {
      forgetQueries(services)
      throw new RangeError('The model has changed its dimension.')
    }
    const query = pgvector.toSql(vector) as string
    const [rows, trusted] = await Promise.all([
      log.sql<{ ord: number }[]>`
        select ord from runlore.match_vector(
          ${space.id}, runlore.as_vector(${query}::text), ${search}::text::jsonb, ${limit})`,
      canRead(services, space.model, text),
    ])
    return { ords: rows.map(({ ord }) => ord), degraded: [], spaceId: space.id, query, trusted }
  } catch (error) {
    if (isOutage(error)) throw error
    log.logger.warn({ error }, 'vector search failed; "runlore memory reembed" renews the vectors')
    return { ords: [], degraded: ['vector_search_failed'] }
  }
}

const CAPITALISED = /(?<!\p{L})\p{Lu}[\p{L}\p{M}'’]*\s?/gu

/**
 * A name in a query draws its vector to every "Thanks, Ann!" and away from the topic. The terms and
 * the author channel see to the name.
 */
async function withoutAuthors({ sql }: Log, corpus: Corpus, { text }: Question): Promise<string> {
  const terms = corpus.replies > 0 ? (text.match(CAPITALISED) ?? []).flatMap(tokenize) : []
  if (terms.length === 0) return text
  const [{ names }] = await sql<[{ names: string[] }]>`
    select runlore.naming_terms(${corpus.streamId}, ${Array.from(new Set(terms))}::text[]) as names`
  const rest = text.replace(CAPITALISED, (word) =>
    tokenize(word).some((term) => names.includes(term)) ? '' : word,
  )
  return tokenize(rest).length > 0 ? rest : text
}
