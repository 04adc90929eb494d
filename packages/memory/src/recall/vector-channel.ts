import type { Degradation } from '@runlore/contracts'
import { isOutage, type Log, sharedQuery } from '@runlore/log'
import pgvector from 'pgvector'
import { tokenize } from '../indexing/tokenize.ts'
import type { MemoryServices } from '../services.ts'
import { type Corpus, queryIn } from './corpus.ts'
import { canRead, embedQuery, forgetQueries } from './query-vector.ts'
import { nearestKept } from './sketches.ts'

export interface VectorMatch {
  ords: number[]
  degraded: Degradation[]
  spaceId?: number
  query?: string
  trusted?: boolean
}

/** As many as runlore.match_vector re-ranks. A search that filters them needs more to choose from. */
const SKETCHED = { all: 1600, filtered: 6400 }

const readNearest = sharedQuery<
  { space: number; query: string; search: object; limit: number },
  { ord: number }
>(
  'space bigint, query text, search jsonb, "limit" integer',
  (sql) => sql`
    select ord from runlore.match_vector(wanted.space, runlore.as_vector(wanted.query), wanted.search, wanted."limit")`,
)

export async function matchVector(
  services: MemoryServices,
  corpus: Corpus,
  asked: string,
  search: { narrow: true | undefined; labels?: string[] },
  limit: number,
): Promise<VectorMatch> {
  const { log, embeddingModel } = services
  if (!embeddingModel) return { ords: [], degraded: ['embedding_not_configured'] }
  const text = await withoutAuthors(log, corpus, asked)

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
    const count = search.narrow || search.labels?.length ? SKETCHED.filtered : SKETCHED.all
    const sketched = await nearestKept(log, corpus, space, { vector, count })
    const [rows, trusted] = await Promise.all([
      queryIn(log, corpus, readNearest, {
        space: space.id,
        query,
        search: { ...search, sketched },
        limit,
      }),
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
async function withoutAuthors({ sql }: Log, corpus: Corpus, text: string): Promise<string> {
  const terms = corpus.replies > 0 ? (text.match(CAPITALISED) ?? []).flatMap(tokenize) : []
  if (terms.length === 0) return text
  const [{ names }] = await sql<[{ names: string[] }]>`
    select runlore.naming_terms(${corpus.streamId}, ${Array.from(new Set(terms))}::text[]) as names`
  const rest = text.replace(CAPITALISED, (word) =>
    tokenize(word).some((term) => names.includes(term)) ? '' : word,
  )
  return tokenize(rest).length > 0 ? rest : text
}
