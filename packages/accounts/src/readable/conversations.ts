import type { ReadableExport, ReadableMessage } from '@runlore/contracts'
import { allOf, type Log } from '@runlore/log'
import type { Lazy } from './json-pieces.ts'
import { inPages, PAGE } from './pages.ts'
import { readableMessage, type StoredMessage } from './readable-message.ts'

type Heading = Omit<ReadableExport['conversations'][number], 'messages' | 'files'>
type Conversation = Heading & { messages: Lazy<ReadableMessage>; files: Lazy<string> }

const MAX_BYTES = 2_000_000
const UUID = '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'

/** Oldest first. One in which nothing that was said is left is not listed. */
export async function* conversationsOf(log: Log, app: string, userId: string): Lazy<Conversation> {
  const { sql } = log
  // An erased stream that still names its user is a session whose memories were kept.
  const sessions = inPages<Heading & { id: string; place: string }>(
    (last) => sql`
      select id, created_at::text as place,
        case when session_name !~ ${UUID} then session_name end as name,
        created_at as started_at, erased as deleted
      from runlore.streams
      where ${allOf(sql, [
        sql`app = ${app} and user_name = ${userId} and kind = 'session'`,
        last && sql`(created_at, id) > (${last.place}::text::timestamptz, ${last.id}::uuid)`,
      ])}
      order by created_at, id limit ${PAGE}`,
  )
  for await (const { id, place: _, ...heading } of sessions) {
    const rest = messagesOf(log, id)
    const first = await rest.next()
    if (first.done) continue
    yield { ...heading, messages: startingWith(first.value, rest), files: filesOf(log, id) }
  }
}

async function* startingWith<T>(first: T, rest: Lazy<T>): Lazy<T> {
  yield first
  yield* rest
}

/** In the order of the transcript, from pages that are bounded in both messages and bytes. */
async function* messagesOf({ sql }: Log, streamId: string): AsyncGenerator<ReadableMessage, void> {
  for (let [turn, seq, limit] = [0, 0, PAGE / 4]; ;) {
    const rows = await sql<(StoredMessage & { turn: number; seq: number; measured: number })[]>`
      select turn, seq, role, at, type, content, measured, (
        select json_object_agg(id, json_build_object('name', name, 'mediaType', media_type))
        from runlore.readable_files(app, array(select jsonb_array_elements_text(files)::uuid))
      ) as files
      from (
        select *, count(*) over () as measured,
          sum(octet_length(content::text)) over (
            order by turn, seq rows between unbounded preceding and 1 preceding
          ) as bytes_before
        from (
          select m.turn, m.seq, m.role, m.said_at as at, e.type, e.content, s.app,
            e.data->'files' as files
          from runlore.messages m
          join runlore.readable_events e on e.id = m.event_id
          join runlore.streams s on s.id = m.stream_id
          where m.stream_id = ${streamId} and (m.turn, m.seq) > (${turn}::integer, ${seq}::integer)
            and m.role in ('user', 'assistant') and not m.replaced and not e.erased
            -- A withheld message stays only in its transcript, and a deleted session has none.
            and not (s.erased and exists (select from runlore.withheld where message_id = e.id))
          order by m.turn, m.seq limit ${limit}
        ) next
      ) page
      where coalesce(bytes_before, 0) < ${MAX_BYTES}
      order by turn, seq`
    yield* rows.flatMap((row) => readableMessage(row) ?? [])
    const last = rows.at(-1)
    if (!last || (last.measured === rows.length && rows.length < limit)) return
    turn = last.turn
    seq = last.seq
    // Large messages that did not fit were measured for nothing.
    limit = Math.min(rows.length * 2, PAGE)
  }
}

/** Also those that later code has deleted from its folder, since they can still be read. */
async function* filesOf({ sql }: Log, streamId: string): Lazy<string> {
  const files = inPages<{ name: string }>(
    (last) => sql`
      select distinct name collate "C" as name from (
        select content->>'name' as name from runlore.readable_events
        where stream_id = ${streamId} and type = 'file.stored' and data->>'origin' <> 'inline'
        union all
        -- Schema 11 stored them in the event.
        select file.name
        from runlore.readable_events e, json_to_recordset(e.content->'written') as file (name text, base64 text)
        where e.stream_id = ${streamId} and e.type = 'sandbox.executed' and file.base64 is not null
      ) written
      where name collate "C" > ${last?.name ?? ''}
      order by 1 limit ${PAGE}`,
  )
  for await (const { name } of files) yield name
}
