import { type Degradation, type ItemKind, itemKindSchema } from '@runlore/contracts'
import { type SearchRequest, type SearchResult } from '@runlore/contracts'
import { allOf, type Log } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { heldAt } from '../facts/read.ts'
import type { MemoryServices } from '../services.ts'
import { findCandidates, type Scope } from './candidates.ts'
import { type Corpus, readCorpus } from './corpus.ts'
import { type ItemRef, readItems } from './items.ts'
import { matchKeys } from './keys.ts'
import { type Match, NO_CHANNELS } from './match.ts'
import { findOutdated, withCorrections } from './outdated.ts'
import { findPeriods } from './period.ts'
import { readQuery, searchInParts } from './queries.ts'
import { embedQuery } from './query-vector.ts'
import { rank } from './rank.ts'
import { noteUses } from './uses.ts'

/** Only the best results count as used: the rest were merely listed. */
const COUNTED_AS_USED = 3

/** With `isUncounted`, what it finds does not count as used. */
type Search = SearchRequest & { isUncounted?: boolean }

export function searchMemory(
  services: MemoryServices,
  user: UserAddress,
  request: Search,
): Promise<SearchResult> {
  return searchInParts(
    request.query ?? '',
    request.limit,
    ({ memoryId }) => memoryId,
    (query) => searchOnce(services, user, { ...request, query }),
  )
}

async function searchOnce(
  services: MemoryServices,
  user: UserAddress,
  request: Search,
): Promise<SearchResult> {
  const { matches, degraded } = await findMatches(services, user, request)
  const items = await readItems(services.log, user, matches)
  const data = matches.flatMap(({ id, score, channels, outdatedBy }) => {
    const item = items.get(id)
    return item ? [{ ...item, score, channels, outdatedBy }] : []
  })
  return { data, degraded }
}

export async function findMatches(
  services: MemoryServices,
  user: UserAddress,
  request: Search & Pick<Scope, 'shown'> & { asking?: string[] },
): Promise<{ matches: Match[]; degraded: Degradation[] }> {
  const { log } = services
  const { limit, asOf, shown } = request
  const scope = {
    kinds: Array.from(new Set(request.kinds ?? itemKindSchema.options)),
    asOf,
    shown,
    limit,
  }
  const { text, terms } = readQuery(request.query ?? '')

  const corpus = await readCorpus(log, user, request.asking)
  const corrected = async (matches: Match[], within: Corpus): Promise<Match[]> => {
    const outdated = await findOutdated(log, within, matches, asOf)
    if (outdated.size === 0) return matches
    return withCorrections(matches, outdated, text !== '' && scope.kinds.includes('fact')).slice(
      0,
      limit,
    )
  }
  if (!text) {
    const matches = corpus ? await corrected(await weightiest(log, corpus, scope), corpus) : []
    return { matches, degraded: [] }
  }
  const billed = services.billedTo({ ...user, owner: corpus?.streamId, agents: [] })
  if (!corpus) return { matches: [], degraded: shown ? [] : await embedderHealth(billed, text) }

  const question = {
    text,
    terms,
    keys: matchKeys(services.vocabulary, text, terms),
    periods: await findPeriods(text, new Date(asOf ?? corpus.now)),
  }
  const found = await findCandidates(billed, corpus, question, scope)
  const best = rank(corpus, question, found)
    .slice(0, limit)
    .map(({ candidate: { kind, id }, score, channels }) => ({
      kind: kind as ItemKind,
      id,
      score,
      channels,
    }))
  const matches = await corrected(best, corpus)
  noteUses(
    log,
    corpus.streamId,
    matches.slice(0, request.isUncounted ? 0 : COUNTED_AS_USED).map(({ id }) => id),
  )
  return { matches, degraded: found.degraded }
}

/** So that `degraded` means the same for a user who has no memories yet. */
async function embedderHealth(services: MemoryServices, text: string): Promise<Degradation[]> {
  if (!services.embeddingModel) return ['embedding_not_configured']
  return (await embedQuery(services, services.embeddingModel, text)) ? [] : ['embedding_failed']
}

/** Without a query: facts by weight, then the latest episodes and messages. */
async function weightiest(
  { sql }: Log,
  { streamId }: Corpus,
  scope: Scope & { limit: number },
): Promise<Match[]> {
  const { kinds, asOf, limit } = scope
  const rows = await sql<(ItemRef & { weight: number })[]>`
    (
      select 'fact' as kind, f.id, f.weight from runlore.weighed_facts f
      where f.stream_id = ${streamId} and ${kinds.includes('fact')}
        and ${heldAt(sql, asOf)} and not f.dormant
      order by f.weight desc, f.id limit ${limit}
    )
    union all
    (
      select kind, memory_id, weight from runlore.recallable_items
      where ${allOf(sql, [
        sql`stream_id = ${streamId} and kind <> 'fact' and kind = any (${kinds}::text[])
          and not dormant`,
        asOf && sql`at <= ${asOf}`,
      ])}
      order by at desc, ord desc limit ${limit}
    )
    limit ${limit}`
  return rows.map(({ kind, id, weight }) => ({
    kind,
    id,
    score: weight,
    channels: { ...NO_CHANNELS, weight },
  }))
}
