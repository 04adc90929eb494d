import type { Event, GetSessionConfig } from '@google/adk'
import type { RunloreClient, SessionRef } from '@runlore/client'
import { toEvent } from './events.ts'

export const PAGE = 1000
const MAX_LAST = 1_000_000
const LAST_TIME = Date.parse('9999-12-31T23:59:59Z')

/** By timestamp. Events of one instant stay in the order in which they were appended. */
export async function readEvents(
  { sessions }: RunloreClient,
  ref: SessionRef,
  { afterTimestamp: after, numRecentEvents: count }: GetSessionConfig = {},
): Promise<Event[]> {
  if (count === 0) return []
  let since = after && after > 0 ? new Date(Math.min(after, LAST_TIME)).toISOString() : undefined
  if (count && count <= MAX_LAST) {
    // The latest by timestamp are no older than the oldest of those that were appended last.
    const tail = await Array.fromAsync(sessions.messages(ref, { since, last: count, limit: PAGE }))
    since = tail.map((message) => message.createdAt).sort()[0] ?? since
  }
  const events = await Array.fromAsync(sessions.messages(ref, { since, limit: PAGE }), toEvent)
  return events
    .filter((event) => !after || event.timestamp > after)
    .sort((a, b) => a.timestamp - b.timestamp)
    .slice(count ? -count : 0)
}
