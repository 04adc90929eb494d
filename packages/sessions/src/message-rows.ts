import { type Event, type Message, type MessageContent, textOf } from '@runlore/contracts'
import { findFiles, showFiles } from '@runlore/files'
import { eventColumns, type Fragment, type Log, type Queryable } from '@runlore/log'

export type MessageEvent = Event<
  'run.accepted' | 'run.steered' | 'model.completed' | 'tool.completed' | 'message.recorded'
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
  return sql`${selectVersions(sql)} and not m.replaced`
}

/** The same, with the versions that have been replaced or dropped. */
export function selectVersions(sql: Queryable): Fragment {
  return sql`
    select ${eventColumns(sql)}, m.stream_id, m.role, m.said_at, m.turn, m.seq as place, m.tokens
    from runlore.messages m
    -- Not a join, which takes quadratic time if the statistics say that the tables are nearly empty.
    cross join lateral (select * from runlore.readable_events where id = m.event_id limit 1) e
    cross join lateral (select * from runlore.streams where id = m.stream_id limit 1) s
    where not e.erased`
}

/** By internal id, in the order they were written. Erased ones are left out. */
export function readMessages({ sql }: Log, ids: string[]): Promise<MessageRow[]> {
  return sql<MessageRow[]>`
    ${selectMessages(sql)} and m.event_id = any (${ids}::uuid[]) order by m.turn, m.seq`
}

/** As a caller is shown them, with their files. The rows are all of one app. */
export async function toMessages(log: Log, rows: MessageRow[]): Promise<Message[]> {
  const files = await findFiles(log, rows[0]?.app ?? '', rows.flatMap(filesOf))
  const messages: Message[] = []
  for (const row of rows) {
    const message = toMessage(row)
    if (filesOf(row).length > 0) message.content = await showFiles(log, message.content, files)
    messages.push(message)
  }
  return messages
}

/** The same, by internal id. Erased ones are left out. */
export async function showMessages(log: Log, ids: string[]): Promise<Map<string, Message>> {
  const rows = await readMessages(log, ids)
  const messages = await toMessages(log, rows)
  return new Map(rows.map(({ id }, place) => [id, messages[place] as Message]))
}

export function filesOf({ data }: Event): string[] {
  return ('files' in data && data.files) || []
}

/** For whoever needs only its words: its files are references. */
export function toMessage(row: MessageRow): Message {
  const recorded = row.type === 'message.recorded' ? row.content : undefined
  const input = row.type === 'run.accepted' || row.type === 'run.steered' ? row.content : undefined
  return {
    id: (input ?? recorded)?.id ?? row.id,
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
    case 'run.steered':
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
