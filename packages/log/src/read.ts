import {
  type Event,
  type EventType,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
} from '@runlore/contracts'
import { z } from 'zod'
import type { StreamAddress } from './commit.ts'
import { allOf, type Fragment, type Queryable } from './connection.ts'

export interface Stream {
  id: string
  version: number
  createdAt: string
  updatedAt: string
}

export async function findStream(
  sql: Queryable,
  { app, userId = '', sessionId = '' }: StreamAddress,
): Promise<Stream | undefined> {
  const [stream] = await sql<Stream[]>`
    select id, last_seq as version, created_at, updated_at from runlore.streams
    where app = ${app} and user_name = ${userId} and session_name = ${sessionId}`
  return stream
}

/** The columns of an Event, from `runlore.readable_events e` and `runlore.streams s`. */
export function eventColumns(sql: Queryable, content: Fragment = sql`e.content`): Fragment {
  return sql`
    e.id, e.seq, e.type, e.version, s.app, nullif(s.user_name, '') as user_id,
    nullif(s.session_name, '') as session_id, e.run_id, e.at, e.data, ${content} as content`
}

export interface EventQuery {
  streamId: string
  runId?: string
  types?: EventType[] | undefined
  after?: number | undefined
  upTo?: number | undefined
  since?: string | undefined
  until?: string | undefined
  limit?: number | undefined
}

export function eventConditions(sql: Queryable, query: EventQuery): Fragment {
  return allOf(sql, [
    sql`e.stream_id = ${query.streamId}`,
    sql`e.seq > ${query.after ?? 0}`,
    query.upTo !== undefined && sql`e.seq <= ${query.upTo}`,
    query.runId && sql`e.run_id = ${query.runId}`,
    query.types && sql`e.type = any (${query.types}::text[])`,
    query.since && sql`e.at >= ${query.since}`,
    query.until && sql`e.at < ${query.until}`,
  ])
}

/** A stream's events, oldest first. */
export async function readEvents(sql: Queryable, query: EventQuery): Promise<Event[]> {
  return sql<Event[]>`
    select ${eventColumns(sql)}
    from runlore.readable_events e join runlore.streams s on s.id = e.stream_id
    where ${eventConditions(sql, query)}
    order by e.seq limit ${query.limit ?? null}`
}

export const seqSchema = z.int32().min(0)

export async function listEvents(
  sql: Queryable,
  query: EventQuery,
  { limit, cursor }: PageRequest,
): Promise<Page<Event>> {
  const after = Math.max(readCursor(cursor, seqSchema) ?? 0, query.after ?? 0)
  const events = await readEvents(sql, { ...query, after, limit: limit + 1 })
  return toPage(events, limit, (event) => event.seq)
}
