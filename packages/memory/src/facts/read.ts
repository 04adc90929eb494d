import { type Fact, type FactQuery, idSchema, type Importance, notFound } from '@runlore/contracts'
import { NOTE, type Page, readCursor, timeSchema, toPage } from '@runlore/contracts'
import { allOf, type Fragment, type Log, type Queryable, sharedQuery } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { z } from 'zod'
import type { MemoryServices } from '../services.ts'
import { sourceJson } from '../sources.ts'
import { USER_FIELDS, userStream, wantedUser } from '../user.ts'
import { isOpen } from './vocabulary.ts'

const MAX_SOURCES = 100

/** Conditions on `f` may follow, after `and`. */
export function selectFacts(sql: Queryable, user: UserAddress): Fragment {
  return sql`
    select
      f.id, f.key, first.content->>'value' as value, f.status, f.dormant, f.importance,
      f.valid_from, f.valid_to, f.superseded_by,
      (
        select coalesce(json_agg(source order by said_at, event_id), '[]')
        from (
          select * from (
            -- A message counts once, though a tool, the extractor and each version may state it.
            select distinct on (session.id, coalesce(message.data->>'key', message.id::text))
              said.id as event_id, said.data->>'saidAt' as said_at,
              ${sourceJson(sql, sql`runlore.quote_of(said.data, said.content)`)} as source
            from runlore.statements
            join runlore.readable_events said on said.id = statements.event_id
            join runlore.readable_events message on message.id = (said.data->'sources'->>0)::uuid
            join runlore.streams session on session.id = message.stream_id
            where statements.fact_id = f.id and not said.erased and said.data->>'op' = 'assert'
            order by session.id, coalesce(message.data->>'key', message.id::text),
              said.content->>'quote' is null, said.id desc
          ) each_message
          order by said_at desc limit ${MAX_SOURCES}
        ) latest
      ) as sources
    from runlore.weighed_facts f
    join runlore.readable_events first on first.id = f.id
    where f.stream_id = ${userStream(sql, user)}`
}

/** Whether fact `f` held at a time, or holds now. */
export function heldAt(sql: Queryable, asOf: string | undefined): Fragment {
  if (asOf === undefined) return sql`f.status = 'active'`
  return sql`f.status <> 'invalidated' and f.valid_from <= ${asOf}
    and (f.valid_to is null or f.valid_to > ${asOf})`
}

/** In the order they became true. */
export async function listFacts(
  { sql }: Log,
  user: UserAddress,
  query: FactQuery,
): Promise<Page<Fact>> {
  const { status, asOf, key } = query
  const after = readCursor(query.cursor, z.tuple([timeSchema, idSchema]))
  const facts = await sql<Fact[]>`
    ${selectFacts(sql, user)} and ${allOf(sql, [
      (asOf !== undefined || status === undefined) && heldAt(sql, asOf),
      status && status !== 'all' && sql`f.status = ${status}`,
      key && sql`f.key = ${key}`,
      after && sql`(f.valid_from, f.id) > (${after[0]}::timestamptz, ${after[1]}::uuid)`,
    ])}
    order by f.valid_from, f.id limit ${query.limit + 1}`
  return toPage(facts, query.limit, (fact) => [fact.validFrom, fact.id])
}

/** The id of any of its statements finds a fact, so an id stays good when a late import arrives. */
export async function getFact({ sql }: Log, user: UserAddress, id: string): Promise<Fact> {
  const [fact] = await sql<Fact[]>`
    ${selectFacts(sql, user)}
      and f.id = (select fact_id from runlore.statements where event_id = ${id})`
  if (!fact) throw notFound('memory')
  return fact
}

export interface ActiveFact {
  id: string
  key: string
  value: string
  importance: Importance
  dormant: boolean
}

interface Limits {
  facts: number
  notes: number
}

const readActive = sharedQuery<UserAddress & Limits & { isOrdinary: boolean }, ActiveFact>(
  `${USER_FIELDS}, facts integer, notes integer, "isOrdinary" boolean`,
  (sql) => {
    const isActive = sql`stream_id = ${wantedUser(sql)} and status = 'active'`
    return sql`
      select f.id, f.key, e.content->>'value' as value, f.importance, f.dormant
      from runlore.weighed_facts f join runlore.readable_events e on e.id = f.id
      where not e.erased and f.id = any (array(
        -- As two ranges of the index, which pass over the notes without reading them.
        select id from runlore.facts where ${isActive} and key < 'note'
        union all
        select id from runlore.facts where ${isActive} and key > 'note'
        union all
        (
          select id from runlore.facts where ${isActive} and key = 'note'
          order by importance = 'core' desc, last_said_at desc
          limit case when not wanted."isOrdinary" then wanted.notes end
        )))
      order by f.importance <> 'core', f.key = 'note' and not wanted."isOrdinary", f.weight desc, f.id
      limit wanted.facts + wanted.notes`
  },
)

/** Core facts first, then by weight. Notes come last, and only the core and the latest of them. */
export function activeFacts(
  { log, vocabulary }: MemoryServices,
  user: UserAddress,
  limits: Limits,
): Promise<ActiveFact[]> {
  const isOrdinary = vocabulary.has(NOTE) && !isOpen(vocabulary.get(NOTE))
  return readActive(log, { ...user, ...limits, isOrdinary })
}
