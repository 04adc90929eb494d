import type { Event, EventType, HistoryQuery, Page } from '@runlore/contracts'
import {
  eventConditions,
  type EventQuery,
  listEvents,
  type Log,
  readEvents,
  throughOutage,
} from '@runlore/log'
import { requireSession, type SessionAddress } from './sessions.ts'
import { watchSession } from './watch.ts'

/** Small, because an event can be megabytes and a page is held until the reader has taken it. */
const LIVE_PAGE = 25

export type SessionEventQuery = HistoryQuery & { type?: EventType[] | undefined }

export async function listSessionEvents(
  log: Log,
  address: SessionAddress,
  query: SessionEventQuery,
): Promise<Page<Event>> {
  const last = query.cursor ? undefined : query.last
  return listEvents(log.sql, await selectSessionEvents(log, address, { ...query, last }), query)
}

/** Turns a caller's filters into the log's. */
export async function selectSessionEvents(
  log: Log,
  address: SessionAddress,
  { type: types, since, until, last }: SessionEventQuery,
): Promise<EventQuery> {
  const { sql } = log
  const { id: streamId } = await requireSession(log, address)
  const filter = { streamId, types, since, until }
  if (last === undefined) return filter
  const [before] = await sql<{ seq: number }[]>`
    select seq from runlore.events e where ${eventConditions(sql, filter)}
    order by seq desc limit 1 offset ${last}`
  return { ...filter, after: before?.seq }
}

/** Pages of events, until the session is erased. It also yields an empty one about once a second. */
export async function* followSessionEvents(
  log: Log,
  address: SessionAddress,
  filter: EventQuery,
  signal: AbortSignal,
): AsyncGenerator<Event[]> {
  let after = filter.after ?? 0
  for await (const head of watchSession(log, address, signal)) {
    if (head?.id !== filter.streamId) return
    yield []
    while (after < head.version && !signal.aborted) {
      const page = { ...filter, after, upTo: head.version, limit: LIVE_PAGE }
      const events = await throughOutage(signal, () => readEvents(log.sql, page))
      yield events
      after = events[LIVE_PAGE - 1]?.seq ?? head.version
    }
  }
}
