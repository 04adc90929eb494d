import { type Log, type SharedQuery, sharedQuery } from '@runlore/log'
import { indexWaiting } from '../indexing/index-waiting.ts'
import { type Owner, OWNER_FIELDS, wantedKey, wantedUser } from '../user.ts'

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
  hasEndedFacts: boolean
  spaces: VectorSpace[]
}

export interface VectorSpace {
  id: number
  model: string
  dimensions: number
  embeddedTo: number
}

/** A search indexes this many waiting items itself, so that a message is findable at once. */
const INDEXED_FIRST = 1000

const readRow = sharedQuery<
  Owner & { shown: string[] },
  (Corpus | { streamId: null }) & { isBehind: boolean }
>(
  `${OWNER_FIELDS}, shown uuid[]`,
  (sql) => sql`
    select u.*, runlore.now() as now,
      (
        select coalesce(json_agg(json_build_object(
          'id', id, 'model', model, 'dimensions', dimensions, 'embeddedTo', embedded_to
        ) order by embedded_to desc, id desc), '[]')
        from runlore.vector_spaces where stream_id = u.stream_id
      ) as spaces,
      exists (
        select from runlore.facts where stream_id = u.stream_id and status <> 'active'
      ) as has_ended_facts,
      exists (
        select from runlore.index_queue where user_key = ${wantedKey(sql)} and event_id <> all (wanted.shown)
      ) as is_behind
    from (
      select coalesce(${wantedUser(sql)}, (select id from runlore.streams where id = wanted."spaceId" and not erased))
    ) owner (id)
    left join lateral (select * from runlore.memory_users where stream_id = owner.id limit 1) u on true`,
)

/** Up to date, but for the `shown` messages, which the asker has in front of it. */
export async function readCorpus(
  log: Log,
  owner: Owner,
  shown: string[] = [],
): Promise<Corpus | undefined> {
  let [row] = await readRow(log, { ...owner, shown })
  if (row?.isBehind) {
    await indexWaiting(log, owner, INDEXED_FIRST)
    ;[row] = await readRow(log, { ...owner, shown })
  }
  return row?.streamId ? row : undefined
}

export function isLarge({ items }: Corpus): boolean {
  return items > 5000
}

/** The search of a large index would hold up those that it shared a statement with. */
export function queryIn<Key, Row>(
  log: Log,
  corpus: Corpus,
  query: SharedQuery<Key, Row>,
  key: Key,
): Promise<Row[]> {
  return isLarge(corpus) ? query.alone(log.sql, key) : query(log, key)
}
