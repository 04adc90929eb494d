import { draft, type Log, sharedQuery } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { derivedId, timeOfId } from '../derived-id.ts'
import type { MemoryServices } from '../services.ts'
import { USER_FIELDS, wantedUser } from '../user.ts'

export const EPISODE_MESSAGES = 40
const IDLE_MINUTES = 30

/**
 * `full` leaves the last few messages open. `requested` also takes those that were only indexed.
 */
type Reason = 'full' | 'idle' | 'requested'

interface Uncovered {
  id: string
  userStream: string
  place: number
  agent: string | null
}

/** Requests a summary of each stretch of a session that no episode covers yet. */
export async function closeEpisodes(
  services: MemoryServices,
  session: string,
  reason: Reason,
): Promise<void> {
  const { log } = services
  const [stretch] = await log.sql<{ fromPlace: number; messages: number }[]>`
    select from_place, messages from runlore.open_stretches where session_id = ${session}`
  let fromPlace = reason === 'requested' ? 0 : stretch?.fromPlace
  let left = 0

  while (fromPlace !== undefined) {
    const messages = await uncovered(log, session, fromPlace, reason)
    const [first, last] = [messages[0], messages.at(-1)]
    left = messages.length
    if (!first || !last || (reason === 'full' && left < EPISODE_MESSAGES)) break

    const agent = messages.findLast((message) => message.agent)?.agent ?? undefined
    if (services.modelsFor(agent).length === 0) {
      fromPlace = last.place + 1
      continue
    }
    // If another worker closes the same stretch, the first commit stands. We read on from there.
    const id = derivedId(timeOfId(first.id), 'episode', first.id)
    const data = { session, messageIds: messages.map((message) => message.id), agent }
    const result = await log.commit({
      stream: { id: first.userStream },
      events: [draft('memory.episode_requested', data, null, { id })],
    })
    if (result.status === 'refused') return
    fromPlace = first.place + 1
  }

  if (!stretch || fromPlace === undefined) return
  // If a message has been indexed meanwhile the row stays as it is, and is looked at again.
  const unchanged = log.sql`session_id = ${session} and messages = ${stretch.messages}`
  await (left === 0
    ? log.sql`delete from runlore.open_stretches where ${unchanged}`
    : log.sql`update runlore.open_stretches set from_place = ${fromPlace}, messages = ${left}
        where ${unchanged}`)
}

function uncovered(
  { sql }: Log,
  session: string,
  fromPlace: number,
  reason: Reason,
): Promise<Uncovered[]> {
  return sql<Uncovered[]>`
    select i.event_id as id, i.stream_id as user_stream, i.place,
      (select agent from runlore.runs where id = i.run_id) as agent
    from runlore.memory_items i join runlore.messages m on m.event_id = i.event_id
    where i.session_id = ${session} and i.place >= ${fromPlace}
      and (m.memory = 'extract' or ${reason === 'requested'})
      and not exists (
        select from runlore.episode_messages
        where stream_id = i.stream_id and message_id = i.event_id
      )
    order by i.place limit ${EPISODE_MESSAGES}`
}

const readFull = sharedQuery<UserAddress, { sessionId: string }>(
  USER_FIELDS,
  (sql) => sql`
    select session_id from runlore.open_stretches
    where stream_id = ${wantedUser(sql)} and messages >= ${EPISODE_MESSAGES}`,
)

export async function closeFullStretches(
  services: MemoryServices,
  user: UserAddress,
): Promise<void> {
  const full = await readFull(services.log, user)
  for (const { sessionId } of full) await closeEpisodes(services, sessionId, 'full')
}

export async function closeIdleStretches(
  services: MemoryServices,
  scope: string,
  signal: AbortSignal,
): Promise<void> {
  const idle = await services.log.sql<{ sessionId: string }[]>`
    select session_id from runlore.open_stretches o join runlore.streams s on s.id = o.stream_id
    where o.idle_since <= runlore.now() - ${IDLE_MINUTES} * interval '1 minute'
      and runlore.scope_of(s.app) = ${scope}
    -- In no fixed order, so that workers who sweep at the same time share the work.
    order by random() limit 5000`
  for (const { sessionId } of idle)
    if (!signal.aborted) await closeEpisodes(services, sessionId, 'idle')
}
