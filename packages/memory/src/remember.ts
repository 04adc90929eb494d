import { draft, type Log } from '@runlore/log'
import {
  extractionRequests,
  findMessages,
  messageKey,
  requireSession,
  type SessionAddress,
} from '@runlore/sessions'
import { userStream } from './user.ts'

interface Pending {
  id: string
  tokens: number
  index: boolean
  extract: boolean
}

/**
 * Takes into memory all of a session (or of its `messageIds`) that is not there yet, and closes an
 * episode. The requests go in the user's stream, so that the session's version stays what its
 * caller last saw.
 */
export async function rememberSession(
  log: Log,
  address: SessionAddress,
  messageIds?: string[],
): Promise<{ indexing: number; extracting: number; unknown?: string[] | undefined }> {
  const { sql } = log
  const user = { app: address.app, userId: address.userId }
  const session = await requireSession(log, address)
  const named = messageIds && (await findMessages(log, session.id, messageIds))
  const messages = await sql<Pending[]>`
    select m.event_id as id, m.tokens,
      not exists (select from runlore.memory_items where event_id = m.event_id) as index,
      m.role = 'user' and not exists (
        select from runlore.extracted_messages
        where stream_id = ${userStream(sql, user)} and message_id = m.event_id
      ) as extract
    from runlore.messages m join runlore.readable_events e on e.id = m.event_id
    where m.stream_id = ${session.id} and m.tokens > 0 and not m.replaced and not e.erased
      and not e.data ? 'inputRole'
      and e.type <> 'tool.completed' and coalesce(e.data->>'toolCalls', '0') = '0'
      and not exists (select from runlore.withheld where message_id = m.event_id)
      ${named ? sql`and m.event_id = any (${named.map((each) => each.eventId)}::uuid[])` : sql``}
    order by m.turn, m.seq`
  const toIndex = messages.filter(({ index }) => index).map(({ id }) => id)
  const toExtract = messages.filter(({ extract }) => extract)

  const events = [
    ...extractionRequests(toExtract),
    draft('memory.index_requested', { messageIds: toIndex, closeEpisode: session.id }, null),
  ]
  // Guarded, so that a request that races with the user's erasure leaves no trace of them.
  const guard = { sources: messages.slice(0, 1).map(({ id }) => id) }
  if (messages.length > 0) await log.commit({ stream: user, guard, events })
  const found = new Set(named?.map((each) => each.key ?? each.eventId))
  const unknown = messageIds?.filter(
    (id) => !found.has(id) && !found.has(messageKey(session.id, id)),
  )
  return { indexing: toIndex.length, extracting: toExtract.length, ...(unknown && { unknown }) }
}
