import { type HistoryQuery, type Message, type Page, readCursor, toPage } from '@runlore/contracts'
import { allOf, type Log, seqSchema } from '@runlore/log'
import { z } from 'zod'
import { type MessageRow, selectMessages, toMessages } from './message-rows.ts'
import { requireSession, type SessionAddress } from './sessions.ts'

export * from './message-rows.ts'

/** In the order of the transcript. */
export async function listMessages(
  log: Log,
  address: SessionAddress,
  query: HistoryQuery,
): Promise<Page<Message>> {
  const { sql } = log
  const { id } = await requireSession(log, address)
  if (query.last === 0) return { data: [], nextCursor: null }
  const matching = sql`${selectMessages(sql)} and ${allOf(sql, [
    sql`m.stream_id = ${id}`,
    query.since && sql`m.said_at >= ${query.since}`,
    query.until && sql`m.said_at < ${query.until}`,
  ])}`

  let after = readCursor(query.cursor, z.tuple([seqSchema, seqSchema]))
  if (!after && query.last !== undefined) {
    const [before] = await sql<MessageRow[]>`
      ${matching} order by m.turn desc, m.seq desc limit 1 offset ${query.last}`
    if (before) after = [before.turn, before.place]
  }
  const [turn, place] = after ?? [0, 0]
  const rows = await sql<MessageRow[]>`
    ${matching} and (m.turn, m.seq) > (${turn}::integer, ${place}::integer)
    order by m.turn, m.seq limit ${query.limit + 1}`
  const page = toPage(rows, query.limit, (row) => [row.turn, row.place])
  return { ...page, data: await toMessages(log, page.data) }
}
