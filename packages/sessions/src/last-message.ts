import type { Session } from '@runlore/contracts'
import type { Fragment, Log, Queryable } from '@runlore/log'
import { showMessages } from './message-rows.ts'

/** Joins `last_message_id` and `said_at` to `runlore.streams`. A replacement counts as a write. */
export function lastMessageOf(sql: Queryable): Fragment {
  return sql`
    left join lateral (
      select e.id as last_message_id, m.said_at
      from runlore.readable_events e join runlore.messages m on m.event_id = e.id
      where e.stream_id = streams.id and not e.erased and not m.replaced
      order by e.seq desc limit 1
    ) last on true`
}

export async function withLastMessages(
  log: Log,
  rows: (Session & { lastMessageId?: string | null })[],
): Promise<Session[]> {
  const ids = rows.flatMap((row) => row.lastMessageId ?? [])
  const messages = await showMessages(log, ids)
  return rows.map(({ lastMessageId, ...session }) => ({
    ...session,
    lastMessage: messages.get(lastMessageId ?? '') ?? null,
  }))
}
