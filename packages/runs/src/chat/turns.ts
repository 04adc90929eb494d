import {
  type Event,
  isId,
  type Message,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
} from '@runlore/contracts'
import { eventColumns, findStream, type Log, seqSchema } from '@runlore/log'
import { type MessageRow, selectMessages, type SessionAddress, toMessage } from '@runlore/sessions'
import { z } from 'zod'

/** A recorded message, or a run's input with all the events of that run. */
export interface Turn {
  message: Message
  events: Event[]
}

/**
 * The id that a chat client knows a run's reply by, or a part of it. It has to be given before the
 * reply exists, so it cannot be the id of an event.
 */
export function replyId(runId: string, ...place: (string | number)[]): string {
  return ['run', runId, ...place].join(':')
}

export function runOfReply(messageId: string): string | undefined {
  const [prefix, runId = ''] = messageId.split(':')
  return prefix === 'run' && isId(runId) ? runId : undefined
}

/** Oldest first. A client makes up its chat's id, so one that does not exist yet is just empty. */
export async function listTurns(
  { sql }: Log,
  address: SessionAddress,
  { limit, cursor }: PageRequest,
): Promise<Page<Turn>> {
  const [turn, place] = readCursor(cursor, z.tuple([seqSchema, seqSchema])) ?? [0, 0]
  const stream = await findStream(sql, address)
  if (!stream) return { data: [], nextCursor: null }
  const rows = await sql<MessageRow[]>`
    ${selectMessages(sql)} and m.stream_id = ${stream.id}
      and coalesce(m.run_id, m.event_id) = m.event_id
      and (m.turn, m.seq) > (${turn}::integer, ${place}::integer)
    order by m.turn, m.seq limit ${limit + 1}`
  const page = toPage(rows, limit, (row) => [row.turn, row.place])

  const events = await sql<Event[]>`
    select ${eventColumns(sql)} from runlore.runs r
    join runlore.streams s on s.id = r.stream_id
    join runlore.readable_events e
      on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq and e.run_id = r.id
    where r.id = any (${page.data.flatMap((row) => row.runId ?? [])}::uuid[])
    order by e.seq`
  const byRun = Map.groupBy(events, (event) => event.runId)
  const data = page.data.map((row) => ({
    message: toMessage(row),
    events: byRun.get(row.runId) ?? [],
  }))
  return { ...page, data }
}

export async function readAllTurns(log: Log, address: SessionAddress): Promise<Turn[]> {
  const turns: Turn[] = []
  let cursor: string | undefined
  do {
    const page = await listTurns(log, address, { limit: 1000, cursor })
    turns.push(...page.data)
    cursor = page.nextCursor ?? undefined
  } while (cursor)
  return turns
}

/** The run that has the session's turn, or is next to get it. */
export async function findOpenRun(
  { sql }: Log,
  { app, userId, sessionId }: SessionAddress,
): Promise<string | undefined> {
  const [session] = await sql<{ runId: string | null }[]>`
    select runlore.run_with_turn(id) as run_id from runlore.streams
    where app = ${app} and user_name = ${userId} and session_name = ${sessionId}`
  return session?.runId ?? undefined
}
