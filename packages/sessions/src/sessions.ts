import {
  type CreateSession,
  notFound,
  Problem,
  type Session,
  type SessionQuery,
  type StateChange,
} from '@runlore/contracts'
import {
  draft,
  findStream,
  type Fragment,
  keyReused,
  type Log,
  newId,
  type Queryable,
  type Stream,
} from '@runlore/log'
import { lastMessageOf, withLastMessages } from './last-message.ts'
import { scopeOfKey, stateDrafts, versionConflict } from './state.ts'

export interface UserAddress {
  app: string
  userId: string
}

export interface SessionAddress extends UserAddress {
  sessionId: string
}

export function sessionColumns(sql: Queryable): Fragment {
  return sql`
    session_name as id, user_name as user_id,
    runlore.state_at(app, user_name, session_name) as state,
    runlore.answered_by(id) as answered_by, last_seq as version, created_at, updated_at`
}

export async function sessionOfStream({ sql }: Log, streamId: string): Promise<Session> {
  const [session] = await sql<Session[]>`
    select ${sessionColumns(sql)} from runlore.streams where id = ${streamId} and not erased`
  if (!session) throw notFound('session')
  return session
}

export async function getSession(
  log: Log,
  address: SessionAddress,
  { lastMessage }: Pick<SessionQuery, 'lastMessage'> = {},
): Promise<Session> {
  const { sql } = log
  const rows = await sql<Session[]>`
    select ${sessionColumns(sql)} ${lastMessage ? sql`, last_message_id` : sql``}
    from runlore.streams ${lastMessage ? lastMessageOf(sql) : sql``}
    where app = ${address.app} and user_name = ${address.userId}
      and session_name = ${address.sessionId}`
  const [session] = lastMessage ? await withLastMessages(log, rows) : rows
  if (!session) throw notFound('session')
  return session
}

export async function requireSession({ sql }: Log, address: SessionAddress): Promise<Stream> {
  const stream = await findStream(sql, address)
  if (!stream) throw notFound('session')
  return stream
}

export async function createSession(
  log: Log,
  user: UserAddress,
  request: CreateSession,
  key?: string,
): Promise<Session> {
  const created = draft('session.created', {}, null)
  const result = await log.commit({
    stream: { ...user, sessionId: request.id ?? newId() },
    guard: { streamVersion: 0 },
    events: [created, ...stateDrafts(request.state ?? {}, { causeId: created.id })],
    idempotency: key === undefined ? undefined : { app: user.app, key, request: [user, request] },
  })
  if (result.status === 'committed') return sessionOfStream(log, result.streamId)
  if (result.reason === 'key_reused') throw keyReused()
  throw new Problem('already_exists', 'This user already has a session with that id.')
}

export async function changeSessionState(
  log: Log,
  address: SessionAddress,
  { delta, expectedVersion }: StateChange,
): Promise<Session> {
  const { id } = await requireSession(log, address)
  const events = stateDrafts(delta, {})
  // A change to shared keys alone moves the session's version too, or two could pass one check.
  if (events.length > 0 && !Object.keys(delta).some((key) => scopeOfKey(key) === 'session')) {
    events.unshift(draft('state.changed', {}, { delta: {} }))
  }
  const guard = { streamVersion: expectedVersion }
  const result = await log.commit({ stream: { id }, guard, events })
  if (result.status === 'committed') return sessionOfStream(log, id)
  throw result.reason === 'erased' ? notFound('session') : versionConflict(expectedVersion)
}
