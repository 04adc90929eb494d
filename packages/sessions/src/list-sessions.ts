import {
  callerIdSchema,
  type Page,
  readCursor,
  type Session,
  type SessionQuery,
  timeSchema,
  toPage,
} from '@runlore/contracts'
import { allOf, type Fragment, type Log, type Queryable } from '@runlore/log'
import { z } from 'zod'
import { lastMessageOf, withLastMessages } from './last-message.ts'
import { countSessions } from './session-counts.ts'
import { sessionColumns } from './sessions.ts'

/** With microseconds, which a Date would lose. */
const exactTimeSchema = z.iso
  .datetime({ precision: 6 })
  .refine((time) => timeSchema.safeParse(time).success)

/** The last session of the page before. Earlier releases gave out its offset. */
const cursorSchema = z.union([
  z.object({ at: exactTimeSchema, userId: callerIdSchema, id: callerIdSchema }),
  z.int32().min(0),
])
type Position = Exclude<z.infer<typeof cursorSchema>, number>

/** By last update, or with `lastMessage` by when that was said. */
export async function listSessions(
  log: Log,
  app: string,
  query: SessionQuery,
): Promise<Page<Session> & { total: number }> {
  const { sql } = log
  const { userId, answeredBy, lastMessage, limit } = query
  const start = readCursor(query.cursor, cursorSchema) ?? query.offset
  const [offset, after] = typeof start === 'number' ? [start] : [0, start]
  const { time, order, follows } = orderOf(sql, query)

  // Those that people answer are few, so they are read by their own list and not looked for.
  const isFromHandOvers = answeredBy === 'human' && !userId
  const matching = sql`
    select * from ${isFromHandOvers ? handedOver(sql, app) : sql`runlore.streams`}
    ${lastMessage ? lastMessageOf(sql) : sql``}
    where ${allOf(sql, [
      sql`app = ${app} and session_name <> ''`,
      userId && sql`user_name = ${userId}`,
      answeredBy && !isFromHandOvers && sql`runlore.answered_by(id) = ${answeredBy}`,
      after && follows(after),
    ])}`
  const candidates =
    userId || lastMessage || isFromHandOvers
      ? matching
      : sql`${matching} and ${firstSlots(sql, query, after, offset + limit + 1)}`

  const [rows, total] = await Promise.all([
    sql<(Session & { at: string })[]>`
      select ${sessionColumns(sql)} ${lastMessage ? sql`, last_message_id` : sql``},
        to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') as at
      from (
        select * from (${candidates}) candidates order by ${order} limit ${limit + 1} offset ${offset}
      ) page
      order by ${order}`,
    countSessions(log, app, query),
  ])
  const page = toPage(rows, limit, (last) => ({ at: last.at, userId: last.userId, id: last.id }))
  const sessions = page.data.map(({ at: _, ...session }) => session)
  return { ...page, data: lastMessage ? await withLastMessages(log, sessions) : sessions, total }
}

function handedOver(sql: Queryable, app: string): Fragment {
  return sql`(
    select s.* from runlore.hand_overs h
    cross join lateral (select * from runlore.streams where id = h.stream_id limit 1) s
    where h.app = ${app}
  ) streams`
}

/** The names that break a tie ascend in either order. */
function orderOf(
  sql: Queryable,
  { order, lastMessage }: SessionQuery,
): { time: Fragment; order: Fragment; follows: (position: Position) => Fragment } {
  const time = lastMessage ? sql`coalesce(said_at, created_at)` : sql`updated_at`
  const names = lastMessage ? sql`session_name, user_name` : sql`user_name, session_name`
  return {
    time,
    order: sql`${time} ${order === 'asc' ? sql`asc` : sql`desc`}, ${names}`,
    follows({ at, userId, id }) {
      const [first, second] = lastMessage ? [id, userId] : [userId, id]
      return sql`(
        ${time} ${order === 'asc' ? sql`>` : sql`<`} ${at}::text::timestamptz
        or ${time} = ${at}::text::timestamptz and (${names}) > (${first}, ${second})
      )`
    },
  }
}

/** Reads the index of slots until it has `count` sessions, and then to the end of that slot. */
function firstSlots(
  sql: Queryable,
  { order }: SessionQuery,
  after: Position | undefined,
  count: number,
): Fragment {
  const slot = after && sql`date_bin('10 seconds', ${after.at}::text::timestamptz, '2000-01-01Z')`
  return sql`
    ${allOf(sql, [
      sql`updated_slot is not null`,
      slot && (order === 'asc' ? sql`updated_slot >= ${slot}` : sql`updated_slot <= ${slot}`),
    ])}
    order by updated_slot ${order === 'asc' ? sql`asc` : sql`desc`}
    fetch first (${count}::bigint) rows with ties`
}
