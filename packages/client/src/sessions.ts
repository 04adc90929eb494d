import type {
  CreateSession,
  Erasure,
  Event,
  EventType,
  ExportFormat,
  HistoryQuery,
  IssuedToken,
  Message,
  Page,
  RecordMessages,
  ScopeState,
  Session,
  SessionChange,
  SessionQuery,
  StateChange,
  TokenRequest,
} from '@runlore/contracts'
import { type List, list, type Paging } from './paging.ts'
import { streamEvents, type StreamOptions } from './stream.ts'
import { type CallOptions, route, type Transport } from './transport.ts'

export interface SessionRef {
  userId: string
  sessionId: string
}

export interface EraseOptions extends CallOptions {
  /** Only counts what would go. `list` also names the facts that would go or come back. */
  dryRun?: boolean | 'list' | undefined
}

export interface Sessions {
  create(userId: string, session?: CreateSession, options?: CallOptions): Promise<Session>
  get(ref: SessionRef, options?: CallOptions & { lastMessage?: boolean }): Promise<Session>
  list(
    query?: Partial<SessionQuery>,
    options?: CallOptions,
  ): List<Session, Page<Session> & { total: number }>
  /** Hands it over to a person, or back to the agent. */
  change(ref: SessionRef, change: SessionChange, options?: CallOptions): Promise<Session>
  changeState(ref: SessionRef, change: StateChange, options?: CallOptions): Promise<Session>
  /** Records a conversation that was held elsewhere. */
  record(
    ref: SessionRef,
    request: Partial<RecordMessages> & Pick<RecordMessages, 'messages'>,
    options?: CallOptions,
  ): Promise<{ data: Message[]; session: Session }>
  messages(ref: SessionRef, query?: Partial<HistoryQuery>, options?: CallOptions): List<Message>
  events(
    ref: SessionRef,
    query?: Partial<HistoryQuery> & { type?: EventType[] },
    options?: CallOptions,
  ): List<Event>
  /** Its events, live. Once the session is erased, it throws a 404. */
  stream(ref: SessionRef, options?: StreamOptions & { type?: EventType[] }): AsyncGenerator<Event>
  remember(
    ref: SessionRef,
    options?: CallOptions & { messageIds?: string[] },
  ): Promise<{ indexing: number; extracting: number; unknown?: string[] }>
  erase(ref: SessionRef, options?: EraseOptions & { keepMemories?: boolean }): Promise<Erasure>
  eraseMessage(ref: SessionRef, messageId: string, options?: EraseOptions): Promise<Erasure>
}

export function eraseAt(
  http: Transport,
  path: string,
  { dryRun, keepMemories, signal }: EraseOptions & { keepMemories?: boolean } = {},
): Promise<Erasure> {
  return http.request('DELETE', path, { signal, query: { dryRun, keepMemories } })
}

export function createSessions(http: Transport): Sessions {
  const at = ({ userId, sessionId }: SessionRef): string =>
    route`/v1/users/${userId}/sessions/${sessionId}`
  return {
    create: (userId, body, options) =>
      http.request('POST', route`/v1/users/${userId}/sessions`, { ...options, body }),
    get: (ref, { lastMessage, ...options } = {}) =>
      http.request('GET', at(ref), { ...options, query: { lastMessage } }),
    list: (query, options) => list(http, '/v1/sessions', query, options),
    change: (ref, body, options) => http.request('PATCH', at(ref), { ...options, body }),
    changeState: (ref, body, options) =>
      http.request('PATCH', `${at(ref)}/state`, { ...options, body }),
    record: (ref, body, options) =>
      http.request('POST', `${at(ref)}/messages`, { ...options, body }),
    messages: (ref, query, options) => list(http, `${at(ref)}/messages`, query, options),
    events: (ref, query, options) => list(http, `${at(ref)}/events`, query, options),
    stream: (ref, options) => streamEvents(http, `${at(ref)}/events`, options),
    remember: (ref, { messageIds, ...options } = {}) =>
      http.request('POST', `${at(ref)}/remember`, { ...options, body: { messageIds } }),
    erase: (ref, options) => eraseAt(http, at(ref), options),
    eraseMessage: (ref, messageId, options) =>
      eraseAt(http, at(ref) + route`/messages/${messageId}`, options),
  }
}

export interface Users {
  list(
    query?: Paging & { prefix?: string; ignoreCase?: boolean },
    options?: CallOptions,
  ): List<{ id: string }>
  state(userId: string, options?: CallOptions): Promise<ScopeState>
  changeState(userId: string, change: StateChange, options?: CallOptions): Promise<ScopeState>
  /** A token with which the user's browser can chat. */
  createToken(userId: string, request: TokenRequest, options?: CallOptions): Promise<IssuedToken>
  /** All of the user's data. The body is JSON Lines, or with `readable` a `ReadableExport`. */
  export(userId: string, options?: CallOptions & { format?: ExportFormat }): Promise<Response>
  erase(userId: string, options?: EraseOptions): Promise<Erasure>
}

export function createUsers(http: Transport): Users {
  return {
    list: (query, options) => list(http, '/v1/users', query, options),
    state: (userId, options) => http.request('GET', route`/v1/users/${userId}/state`, options),
    changeState: (userId, body, options) =>
      http.request('PATCH', route`/v1/users/${userId}/state`, { ...options, body }),
    createToken: (userId, body, options) =>
      http.request('POST', route`/v1/users/${userId}/tokens`, { ...options, body }),
    export: (userId, { format, ...options } = {}) =>
      http.send('GET', route`/v1/users/${userId}/export`, { ...options, query: { format } }),
    erase: (userId, options) => eraseAt(http, route`/v1/users/${userId}`, options),
  }
}
