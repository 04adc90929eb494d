import {
  type Citation,
  type Event,
  type Message,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
} from '@runlore/contracts'
import {
  eventColumns,
  findStream,
  type Fragment,
  type Log,
  type Queryable,
  seqSchema,
} from '@runlore/log'
import {
  type MessageRow,
  readMessages,
  selectMessages,
  type SessionAddress,
  toMessages,
} from '@runlore/sessions'
import { z } from 'zod'
import { createQuestionReader, hasChildren, inOrder, withoutRetriedResults } from './calls.ts'
import { type Chat, shownEvent, shownMessages } from './end-user.ts'

export interface Turn {
  /** Of its first event. */
  id: string
  /** Turns are in the order of these. That of a run changes once, when it starts. */
  position: [turn: number, place: number]
  /** A recorded message, or a run's input and those that have joined it, but not the app's prompts. */
  messages: Message[]
  runId: string | null
  /** The run's, with those of its descendants that a chat shows. */
  events: Event[]
  sources: Citation[]
}

function selectFirstMessages(sql: Queryable, chat: Chat, streamId: string): Fragment {
  return sql`
    ${selectMessages(sql)} and m.stream_id = ${streamId}
      and coalesce(m.run_id, m.event_id) = m.event_id and ${shownMessages(sql, chat)}`
}

/** Oldest first. A client makes up its chat's id, so one that does not exist yet is just empty. */
export async function listTurns(
  log: Log,
  chat: Chat,
  { limit, cursor }: PageRequest,
): Promise<Page<Turn>> {
  const { sql } = log
  const [turn, place] = readCursor(cursor, z.tuple([seqSchema, seqSchema])) ?? [0, 0]
  const stream = await findStream(sql, chat)
  if (!stream) return { data: [], nextCursor: null }
  const rows = await sql<MessageRow[]>`
    ${selectFirstMessages(sql, chat, stream.id)}
      and (m.turn, m.seq) > (${turn}::integer, ${place}::integer)
    order by m.turn, m.seq limit ${limit + 1}`
  const page = toPage(rows, limit, (row) => [row.turn, row.place])
  return { ...page, data: await turnsOf(log, chat, page.data) }
}

/** Those of these ids that begin a turn which the chat shows. */
export async function readTurns(
  log: Log,
  chat: Chat,
  streamId: string,
  ids: string[],
): Promise<Turn[]> {
  if (ids.length === 0) return []
  const { sql } = log
  // One by one, or the planner may walk the whole session for the sake of its order.
  const rows = await sql<MessageRow[]>`
    select first.* from unnest(${Array.from(new Set(ids))}::uuid[]) wanted (id)
    cross join lateral (
      ${selectFirstMessages(sql, chat, streamId)} and m.event_id = wanted.id limit 1
    ) first
    order by first.turn, first.place`
  return turnsOf(log, chat, rows)
}

async function turnsOf(log: Log, { token }: Chat, firsts: MessageRow[]): Promise<Turn[]> {
  const { sql } = log
  const all = await sql<Event[]>`
    select ${eventColumns(sql)} from runlore.runs r
    join runlore.streams s on s.id = r.stream_id
    join runlore.readable_events e
      on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq and e.run_id = r.id
    where r.id = any (${firsts.flatMap((row) => row.runId ?? [])}::uuid[])
      and e.type <> 'tool.result_kept'
      and not exists (select from runlore.messages where event_id = e.id and replaced)
    order by e.seq`
  const steering = all.filter(({ type }) => type === 'run.steered').map(({ id }) => id)
  const joined = steering.length > 0 ? await readMessages(log, steering) : []
  const [eventsOf, joinedOf] = [
    Map.groupBy(all, (e) => e.runId),
    Map.groupBy(joined, (e) => e.runId),
  ]

  const turns: Turn[] = []
  for (const row of firsts) {
    const { runId } = row
    const own = eventsOf.get(runId) ?? []
    const questions = runId && hasChildren(own) ? await createQuestionReader(sql, runId)() : []
    const said = [row, ...(joinedOf.get(runId) ?? [])].filter(({ data }) => !('inputRole' in data))
    const events = inOrder(withoutRetriedResults(own), questions)
    turns.push({
      id: row.id,
      position: [row.turn, row.place],
      messages: await toMessages(log, said),
      runId,
      events: events.map((event) => shownEvent(event, token)),
      sources: await readSources(log, own),
    })
  }
  return turns
}

/** What a reply cites, given its run's events. Nothing until the run has succeeded. */
export async function readSources({ sql }: Log, events: Event[]): Promise<Citation[]> {
  const has = (wanted: string): boolean => events.some(({ type }) => type === wanted)
  if (!has('knowledge.recalled') || !has('run.succeeded')) return []
  const [run] = await sql<{ sources: Citation[] }[]>`
    select runlore.cite(passages) as sources from runlore.runs where id = ${events[0]?.runId ?? null}`
  return run?.sources ?? []
}

export async function readAllTurns(log: Log, chat: Chat): Promise<Turn[]> {
  const turns: Turn[] = []
  let cursor: string | undefined
  do {
    const page = await listTurns(log, chat, { limit: 1000, cursor })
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
