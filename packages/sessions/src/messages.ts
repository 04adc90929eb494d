import {
  type Event,
  type EventType,
  type HistoryQuery,
  type Message,
  type MessageContent,
  type Page,
  readCursor,
  textOf,
  toPage,
} from '@runlore/contracts'
import {
  allOf,
  eventColumns,
  eventConditions,
  type Fragment,
  listEvents,
  type Log,
  type Queryable,
  seqSchema,
} from '@runlore/log'
import { z } from 'zod'
import { requireSession, type SessionAddress } from './sessions.ts'

export type MessageEvent = Event<
  'run.accepted' | 'model.completed' | 'tool.completed' | 'message.recorded'
>

/** An event with its row in the messages projection. */
export type MessageRow = MessageEvent & {
  streamId: string
  role: Message['role']
  saidAt: string
  turn: number
  place: number
  tokens: number
}

/** Conditions on `m` (messages), `e` (events) and `s` (streams) may follow, after `and`. */
export function selectMessages(sql: Queryable): Fragment {
  return sql`
    select ${eventColumns(sql)}, m.stream_id, m.role, m.said_at, m.turn, m.seq as place, m.tokens
    from runlore.messages m
    join runlore.readable_events e on e.id = m.event_id
    join runlore.streams s on s.id = m.stream_id
    where not e.erased and not m.replaced`
}

/** By internal id, in the order they were written. Erased ones are left out. */
export function readMessages({ sql }: Log, ids: string[]): Promise<MessageRow[]> {
  return sql<MessageRow[]>`
    ${selectMessages(sql)} and m.event_id = any (${ids}::uuid[]) order by m.turn, m.seq`
}

export function toMessage(row: MessageRow): Message {
  const recorded = row.type === 'message.recorded' ? row.content : undefined
  return {
    id: recorded?.id ?? row.id,
    role: row.role,
    content: contentOf(row),
    author: recorded?.author ?? null,
    createdAt: row.saidAt,
    payload: recorded?.payload ?? null,
    runId: row.runId,
  }
}

export function contentOf(event: MessageEvent): MessageContent | null {
  if (!event.content) return null
  switch (event.type) {
    case 'run.accepted':
      return event.content.input
    case 'message.recorded':
      return event.content.content ?? null
    case 'model.completed': {
      const parts = event.content.parts as { type: string }[]
      const isText = parts.every((part) => part.type === 'text')
      return isText ? parts.map((part) => textOf([part])).join('') : parts
    }
    case 'tool.completed': {
      const { toolCallId, tool, output } = event.content
      return [{ type: 'tool-result', toolCallId, toolName: tool, output }]
    }
  }
}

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
  return { ...page, data: page.data.map(toMessage) }
}

export async function listSessionEvents(
  log: Log,
  address: SessionAddress,
  query: HistoryQuery & { type?: EventType[] | undefined },
): Promise<Page<Event>> {
  const { sql } = log
  const { id } = await requireSession(log, address)
  const filter = { streamId: id, types: query.type, since: query.since, until: query.until }
  if (query.last === undefined || query.cursor) return listEvents(sql, filter, query)

  const [before] = await sql<{ seq: number }[]>`
    select seq from runlore.events e where ${eventConditions(sql, filter)}
    order by seq desc limit 1 offset ${query.last}`
  return listEvents(sql, { ...filter, after: before?.seq }, query)
}
