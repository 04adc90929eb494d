import {
  type AppendEventRequest,
  BaseSessionService,
  type CreateSessionRequest,
  type DeleteSessionRequest,
  type Event,
  type GetSessionRequest,
  type ListSessionsRequest,
  type ListSessionsResponse,
  type Session,
  trimTempDeltaState,
} from '@google/adk'
import type { RunloreClient, Session as StoredSession } from '@runlore/client'
import {
  connect,
  type ConnectionOptions,
  hasCode,
  type InApp,
  isId,
  isMissing,
  unlessMissing,
} from './connection.ts'
import { toEvent, toMessage } from './events.ts'
import { PAGE, readEvents } from './read-events.ts'
import { fromState, toState } from './state.ts'

export interface SessionServiceOptions extends ConnectionOptions {
  /** With `index` or `extract`, events enter memory as they are appended. */
  memory?: 'none' | 'index' | 'extract'
  /** Deleting a session also erases what memory has from it. */
  deleteMemories?: boolean
}

/** Keeps ADK's sessions in Runlore, and behaves as ADK's `DatabaseSessionService` does. */
export class RunloreSessionService extends BaseSessionService {
  private readonly inApp: InApp
  private readonly memory: SessionServiceOptions['memory']
  private readonly keepMemories: boolean
  /** The latest append to each session that has one under way. */
  private readonly appends = new Map<string, Promise<unknown>>()

  constructor({ memory = 'none', deleteMemories, ...options }: SessionServiceOptions = {}) {
    super()
    this.inApp = connect(options)
    this.memory = memory
    this.keepMemories = !deleteMemories
  }

  async createSession(request: CreateSessionRequest): Promise<Session> {
    const { appName, userId, sessionId } = request
    const session = { id: sessionId || undefined, state: toState(request.state ?? {}) }
    try {
      const stored = await this.inApp(appName, ({ sessions }) => sessions.create(userId, session))
      return toSession(appName, stored)
    } catch (cause) {
      if (!hasCode(cause, 'already_exists')) throw cause
      throw new Error(`Session with id ${sessionId} already exists.`, { cause })
    }
  }

  async getSession({ appName, config, ...ref }: GetSessionRequest): Promise<Session | undefined> {
    if (!isId(ref.userId) || !isId(ref.sessionId)) return undefined
    return this.inApp(appName, async (client) => {
      const stored = await client.sessions.get(ref, { lastMessage: true })
      const events = stored.lastMessage ? await readEvents(client, ref, config) : []
      return { ...toSession(appName, stored), events }
    }).catch(unlessMissing)
  }

  async listSessions(request: ListSessionsRequest): Promise<ListSessionsResponse> {
    const { appName, userId, limit, page, order = 'asc' } = request
    const offset = (limit !== undefined && page ? (page - 1) * limit : request.offset) ?? 0
    const sessions: Session[] = []
    let totalItems = 0
    if (!userId || isId(userId)) {
      await this.inApp(appName, async (client) => {
        const query = { userId: userId || undefined, order, offset, lastMessage: true }
        let cursor: string | undefined
        do {
          const wanted = Math.min((limit ?? Infinity) - sessions.length, PAGE)
          const found = await client.sessions.list({ ...query, cursor, limit: wanted || 1 })
          sessions.push(...found.data.slice(0, wanted).map((each) => toSession(appName, each)))
          totalItems = found.total
          cursor = found.nextCursor ?? undefined
        } while (cursor && sessions.length !== limit)
      })
    }
    if (limit === undefined) {
      const totalPages = Math.min(totalItems, 1)
      return { sessions, page: 1, limit: totalItems, totalItems, totalPages }
    }
    return {
      sessions,
      page: page ?? (limit === 0 ? 1 : Math.floor(offset / limit) + 1),
      limit,
      totalItems,
      totalPages: limit === 0 ? 0 : Math.ceil(totalItems / limit),
    }
  }

  async deleteSession({ appName, ...ref }: DeleteSessionRequest): Promise<void> {
    if (!isId(ref.userId) || !isId(ref.sessionId)) return
    await this.inApp(appName, ({ sessions }) =>
      sessions.erase(ref, { keepMemories: this.keepMemories }),
    ).catch(unlessMissing)
  }

  override async appendEvent({ session, event }: AppendEventRequest): Promise<Event> {
    if (event.partial) return event
    trimTempDeltaState(event)
    // In turn, so that appends that were started together keep their order.
    const key = JSON.stringify([session.appName, session.userId, session.id])
    const append = Promise.allSettled([this.appends.get(key)]).then(() =>
      this.inApp(session.appName, (client) => this.store(client, session, event)),
    )
    this.appends.set(key, append)
    try {
      await append
      return event
    } catch (cause) {
      if (!isMissing(cause)) throw cause
      throw new Error(`Session ${session.id} not found for appendEvent`, { cause })
    } finally {
      if (this.appends.get(key) === append) this.appends.delete(key)
    }
  }

  /** A stale session is not refused: it is brought up to date. */
  private async store(client: RunloreClient, session: Session, event: Event): Promise<void> {
    const ref = { userId: session.userId, sessionId: session.id }
    const request = { messages: [toMessage(event)], ifExists: 'replace' as const }
    for (;;) {
      const before = await client.sessions.get(ref, { lastMessage: true })
      const events = isBehind(session, before) ? await readEvents(client, ref) : session.events
      let stored: StoredSession
      try {
        // With a version, a session that was deleted meanwhile is not created again.
        const guarded = { ...request, memory: this.memory, expectedVersion: before.version }
        stored = (await client.sessions.record(ref, guarded)).session
      } catch (error) {
        if (hasCode(error, 'version_conflict')) continue
        throw error
      }
      const index = events.findIndex(({ id }) => id === event.id)
      events[index < 0 ? events.length : index] = event
      const temp = Object.entries(session.state).filter(([name]) => name.startsWith('temp:'))
      session.state = { ...fromState(stored.state), ...Object.fromEntries(temp) }
      session.events = events
      session.lastUpdateTime = event.timestamp
      return
    }
  }
}

function lastUpdateOf({ lastMessage, createdAt }: StoredSession): number {
  return lastMessage ? toEvent(lastMessage).timestamp : Date.parse(createdAt)
}

function isBehind(session: Session, stored: StoredSession): boolean {
  const time = lastUpdateOf(stored)
  if (time !== session.lastUpdateTime) return time > session.lastUpdateTime
  // Two writers may append in the same millisecond.
  const tied = session.events.filter(({ timestamp }) => timestamp === time)
  return tied.length > 0 && !tied.some(({ id }) => id === stored.lastMessage?.id)
}

function toSession(appName: string, stored: StoredSession): Session {
  const { id, userId } = stored
  const state = fromState(stored.state)
  return { id, appName, userId, state, events: [], lastUpdateTime: lastUpdateOf(stored) }
}
