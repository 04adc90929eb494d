import {
  type Event,
  type Message,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
} from '@runlore/contracts'
import { eventColumns, findStream, type Log, seqSchema } from '@runlore/log'
import {
  type MessageRow,
  readMessages,
  selectMessages,
  type SessionAddress,
  toMessages,
} from '@runlore/sessions'
import { z } from 'zod'
import { createQuestionReader, hasChildren, inOrder, withoutRetriedResults } from './calls.ts'

export interface Turn {
  /** A recorded message, or a run's input and those that have joined it. */
  messages: Message[]
  runId: string | null
  /** The run's, with those of its descendants that a chat shows. */
  events: Event[]
}

/** Oldest first. A client makes up its chat's id, so one that does not exist yet is just empty. */
export async function listTurns(
  log: Log,
  address: SessionAddress,
  { limit, cursor }: PageRequest,
): Promise<Page<Turn>> {
  const { sql } = log
  const [turn, place] = readCursor(cursor, z.tuple([seqSchema, seqSchema])) ?? [0, 0]
  const stream = await findStream(sql, address)
  if (!stream) return { data: [], nextCursor: null }
  const rows = await sql<MessageRow[]>`
    ${selectMessages(sql)} and m.stream_id = ${stream.id}
      and coalesce(m.run_id, m.event_id) = m.event_id
      and (m.turn, m.seq) > (${turn}::integer, ${place}::integer)
    order by m.turn, m.seq limit ${limit + 1}`
  const page = toPage(rows, limit, (row) => [row.turn, row.place])

  const all = await sql<Event[]>`
    select ${eventColumns(sql)} from runlore.runs r
    join runlore.streams s on s.id = r.stream_id
    join runlore.readable_events e
      on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq and e.run_id = r.id
    where r.id = any (${page.data.flatMap((row) => row.runId ?? [])}::uuid[])
      and e.type <> 'tool.result_kept'
      and not exists (select from runlore.messages where event_id = e.id and replaced)
    order by e.seq`
  const steering = all.filter(({ type }) => type === 'run.steered').map(({ id }) => id)
  const joined = steering.length > 0 ? await readMessages(log, steering) : []
  const [eventsOf, joinedOf] = [
    Map.groupBy(all, (e) => e.runId),
    Map.groupBy(joined, (e) => e.runId),
  ]

  const data: Turn[] = []
  for (const row of page.data) {
    const { runId } = row
    const own = eventsOf.get(runId) ?? []
    const questions = runId && hasChildren(own) ? await createQuestionReader(sql, runId)() : []
    const messages = await toMessages(log, [row, ...(joinedOf.get(runId) ?? [])])
    data.push({ messages, runId, events: inOrder(withoutRetriedResults(own), questions) })
  }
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
