import { createHash } from 'node:crypto'
import {
  inUtc,
  isId,
  type Message,
  type NewMessage,
  notFound,
  type RecordMessages,
  type Session,
  textOf,
} from '@runlore/contracts'
import { attach, fileIdsIn, type FilesById, findUsableFiles } from '@runlore/files'
import {
  type Committed,
  type Draft,
  draft,
  findStream,
  keyReused,
  type Log,
  newId,
} from '@runlore/log'
import { extractionRequests } from './extraction-requests.ts'
import { showMessages } from './messages.ts'
import { type SessionAddress, sessionOfStream } from './sessions.ts'
import { stateDrafts, versionConflict } from './state.ts'

/** Salted with the stream's id. It lets an erased message's id stay blocked without being kept. */
export function messageKey(streamId: string, messageId: string): string {
  const hex = createHash('sha256').update(streamId).update(messageId).digest('hex')
  return hex.slice(0, 32).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}

export interface Known {
  eventId: string
  /** Null for a message that was found by the id of its event. */
  key: string | null
  replaced: boolean
  /** Missing only for a message of the request in hand that names no time. */
  saidAt?: string | undefined
  /** The same time in its own zone, if the caller gave it. */
  recordedAt?: string | null
  erased: boolean
  /** Erased, dropped, or part of a run: it cannot be replaced. */
  fixed: boolean
}

/** Every version of the messages that have these ids, whether the caller's or our own. */
export function findMessages({ sql }: Log, streamId: string, ids: string[]): Promise<Known[]> {
  const keys = ids.map((id) => messageKey(streamId, id))
  return sql<Known[]>`
    select
      m.event_id, found.key, m.replaced, e.erased,
      m.said_at, e.data->>'saidAt' as recorded_at,
      e.erased or m.replaced or m.run_id is not null as fixed
    from (
      select event_id, key from runlore.messages
      where stream_id = ${streamId} and key = any (${keys}::uuid[])
      union all
      select event_id, null from runlore.messages
      where event_id = any (${ids.filter(isId)}::uuid[]) and stream_id = ${streamId}
        and (key is null or run_id is not null)
    ) found
    join runlore.messages m using (event_id)
    join runlore.readable_events e on e.id = m.event_id`
}

/** The latest version of each message, by its key. It is `replaced` if it has been dropped. */
export function latestVersions(streamId: string, known: Known[]): Map<string, Known> {
  return new Map(
    known
      .toSorted((a, b) => Number(b.replaced) - Number(a.replaced))
      .map((each) => [each.key ?? messageKey(streamId, each.eventId), each]),
  )
}

/**
 * The events that record those of these messages that are not among the known. A note stands for
 * a file that is not `usable`.
 */
export function recordingDrafts(
  streamId: string,
  request: Pick<RecordMessages, 'messages' | 'memory'>,
  known: Known[],
  usable: FilesById,
): Draft[] {
  return plan(streamId, { ...request, ifExists: 'ignore' }, known, { usable }).events
}

/** Records a conversation that was held elsewhere. An erased message stays erased, and unlisted. */
export async function recordMessages(
  log: Log,
  address: SessionAddress,
  request: RecordMessages,
  key?: string,
): Promise<{ data: Message[]; session: Session }> {
  const { expectedVersion } = request
  const ids = Array.from(new Set(request.messages.flatMap((message) => message.id ?? [])))
  const named = request.messages.flatMap(({ content }) => fileIdsIn(content))
  const files = { usable: await findUsableFiles(log, address, named), field: 'messages' }
  for (;;) {
    const stream = await findStream(log.sql, address)
    if (!stream && expectedVersion !== undefined) throw notFound('session')
    const streamId = stream?.id ?? newId()
    const known = stream && ids.length > 0 ? await findMessages(log, streamId, ids) : []
    const { events, current, replaced } = plan(streamId, request, known, files)
    const keys = ids.map((id) => messageKey(streamId, id))

    const result = await log.commit({
      stream: { ...address, newId: streamId },
      guard: {
        streamId,
        streamVersion: expectedVersion,
        sources: replaced,
        messageKeys: { keys, count: known.filter((each) => each.key).length },
      },
      events,
      idempotency:
        key === undefined
          ? undefined
          : { app: address.app, key, request: [address, asCompared(request)] },
    })
    if (result.status === 'committed') {
      const repeated = result.id !== (events[0]?.id ?? null)
      const eventIds = repeated ? await recordedBefore(log, result, request) : current
      const [byId, session] = await Promise.all([
        showMessages(log, eventIds),
        sessionOfStream(log, result.streamId),
      ])
      // Its own version, or the next expectedVersion would pass over another writer's message.
      const version = result.seq - 1 + events.filter((event) => !event.scope).length
      return {
        data: eventIds.flatMap((id) => byId.get(id) ?? []),
        session: repeated ? session : { ...session, version },
      }
    }
    if (result.reason === 'key_reused') throw keyReused()
    if (expectedVersion !== undefined && result.reason !== 'source_erased') {
      throw versionConflict(expectedVersion)
    }
  }
}

interface Plan {
  events: Draft[]
  /** For each message of the request, the event that will stand for it. */
  current: string[]
  replaced: string[]
}

function plan(
  streamId: string,
  request: RecordMessages,
  known: Known[],
  { usable, field }: { usable: FilesById; field?: string },
): Plan {
  const latest = latestVersions(streamId, known)
  const events: Draft[] = []
  const replaced: string[] = []
  const toExtract: { id: string; tokens: number }[] = []

  const standIns = request.messages.map((message, index) => {
    const key = message.id === undefined ? undefined : messageKey(streamId, message.id)
    const earlier = key === undefined ? undefined : latest.get(key)
    if (key && earlier && (request.ifExists === 'ignore' || earlier.fixed)) return key

    // A correction is not a later statement, so it must not supersede what was said since.
    const saidAt = message.createdAt ?? earlier?.recordedAt ?? earlier?.saidAt
    if (earlier) replaced.push(earlier.eventId)
    const { content, data, stored } = attach(message.content ?? '', {
      usable,
      field: field && `${field}.${index}.content`,
      isRecorded: true,
    })
    const recorded = messageDraft(
      { ...message, content: message.content && content },
      {
        ...data,
        saidAt,
        key,
        replaces: earlier?.eventId,
        memory: request.memory,
      },
    )
    // The first event names the rest, which is how a repeated request finds them.
    recorded.causeId = events[0]?.id
    const links = { causeId: recorded.id }
    events.push(recorded, ...stateDrafts(message.stateDelta ?? {}, links))
    for (const file of stored) events.push({ ...file, ...links })
    if (request.memory === 'extract' && message.role === 'user' && textOf(message.content)) {
      toExtract.push({ id: recorded.id, tokens: recorded.data.tokens })
    }
    const flags = { replaced: false, erased: false, fixed: false }
    if (key) latest.set(key, { eventId: recorded.id, key, saidAt, ...flags })
    return key ?? recorded.id
  })
  return {
    events: [...events, ...extractionRequests(toExtract)],
    current: standIns.map((standIn) => latest.get(standIn)?.eventId ?? standIn),
    replaced,
  }
}

function messageDraft(
  { id, role, content, author, payload }: NewMessage,
  data: Omit<Draft<'message.recorded'>['data'], 'role'>,
): Draft<'message.recorded'> {
  return draft(
    'message.recorded',
    { ...data, role },
    { id, content: content ?? undefined, author: author ?? undefined, payload },
  )
}

/** A repeated request is the same in whatever zone it gives its times. */
function asCompared(request: RecordMessages): RecordMessages {
  const messages = request.messages.map((message) =>
    message.createdAt ? { ...message, createdAt: inUtc(message.createdAt) } : message,
  )
  return { ...request, messages }
}

/** What the first request with this idempotency key recorded. */
async function recordedBefore(
  log: Log,
  first: Committed,
  request: RecordMessages,
): Promise<string[]> {
  const ids = request.messages.flatMap((message) => message.id ?? [])
  const named = (await findMessages(log, first.streamId, ids)).filter((each) => !each.replaced)
  const byKey = new Map(named.map((each) => [each.key, each.eventId]))
  const unnamed = await log.sql<{ id: string }[]>`
    select id from runlore.events
    where stream_id = ${first.streamId} and seq >= ${first.seq} and type = 'message.recorded'
      and ${first.id} in (id, cause_id) and not data ? 'key'
    order by seq limit ${request.messages.length - ids.length}`
  return request.messages.flatMap(({ id }) => {
    if (id === undefined) return unnamed.shift()?.id ?? []
    return byKey.get(messageKey(first.streamId, id)) ?? (isId(id) ? id : [])
  })
}
