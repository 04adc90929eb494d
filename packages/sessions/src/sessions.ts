import {
  callerIdSchema,
  type CreateSession,
  notFound,
  type Page,
  type PageRequest,
  Problem,
  readCursor,
  type Session,
  type SessionQuery,
  type StateChange,
  toPage,
} from '@runlore/contracts'
import {
  allOf,
  draft,
  findStream,
  type Fragment,
  keyReused,
  type Log,
  newId,
  type Queryable,
  type Stream,
} from '@runlore/log'
import { z } from 'zod'
import { lastMessageOf, withLastMessages } from './last-message.ts'
import { scopeOfKey, stateDrafts, versionConflict } from './state.ts'

export interface UserAddress {
  app: string
  userId: string
}

export interface SessionAddress extends UserAddress {
  sessionId: string
}

function sessionColumns(sql: Queryable): Fragment {
  return sql`
    session_name as id, user_name as user_id,
    runlore.state_at(app, user_name, session_name) as state,
    last_seq as version, created_at, updated_at`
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

/** By last update, or with `lastMessage` by when that was said. */
export async function listSessions(
  log: Log,
  app: string,
  query: SessionQuery,
): Promise<Page<Session> & { total: number }> {
  const { sql } = log
  const { lastMessage } = query
  const offset = readCursor(query.cursor, z.int32().min(0)) ?? query.offset
  const direction = query.order === 'asc' ? sql`asc` : sql`desc`
  const where = allOf(sql, [
    sql`app = ${app} and user_name is not null and session_name <> ''`,
    query.userId && sql`user_name = ${query.userId}`,
  ])
  const order = lastMessage
    ? sql`order by coalesce(said_at, created_at) ${direction}, session_name, user_name`
    : sql`order by updated_at ${direction}, user_name, session_name`
  const [rows, [{ total }]] = await Promise.all([
    sql<Session[]>`
      select ${sessionColumns(sql)} ${lastMessage ? sql`, last_message_id` : sql``}
      from (
        select * from runlore.streams ${lastMessage ? lastMessageOf(sql) : sql``}
        where ${where} ${order}
        limit ${query.limit + 1} offset ${offset}
      ) page ${order}`,
    sql<[{ total: number }]>`select count(*) as total from runlore.streams where ${where}`,
  ])
  const sessions = lastMessage ? await withLastMessages(log, rows) : rows
  return { ...toPage(sessions, query.limit, () => offset + query.limit), total }
}

export async function listUsers(
  { sql }: Log,
  app: string,
  { prefix = '', limit, cursor }: PageRequest & { prefix?: string | undefined },
): Promise<Page<{ id: string }>> {
  const users = await sql<{ id: string }[]>`
    select distinct user_name as id from runlore.streams
    where app = ${app} and user_name > ${readCursor(cursor, callerIdSchema) ?? ''}
      and user_name >= ${prefix} and starts_with(user_name, ${prefix})
    order by user_name limit ${limit + 1}`
  return toPage(users, limit, (user) => user.id)
}
