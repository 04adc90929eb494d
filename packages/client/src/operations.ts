import type {
  DeadLetterCause,
  Matched,
  OutboxFilter,
  OutboxRow,
  OutboxRowDetail,
  OutboxStats,
  ReplayRequest,
} from '@runlore/contracts'
import { type List, list, type Paging } from './paging.ts'
import { type CallOptions, route, type Transport } from './transport.ts'

/** Agents, tools, budgets, schedules or webhooks. Changing them needs an admin key. */
export interface Definitions<Definition, Stored> {
  list(paging?: Paging, options?: CallOptions): List<Stored>
  get(name: string, options?: CallOptions): Promise<Stored>
  put(name: string, definition: Definition, options?: CallOptions): Promise<Stored>
  delete(name: string, options?: CallOptions): Promise<void>
}

export function createDefinitions<Definition, Stored>(
  http: Transport,
  path: string,
): Definitions<Definition, Stored> {
  return {
    list: (paging, options) => list(http, path, paging, options),
    get: (name, options) => http.request('GET', path + route`/${name}`, options),
    put: (name, body, options) => http.request('PUT', path + route`/${name}`, { ...options, body }),
    delete: (name, options) => http.request('DELETE', path + route`/${name}`, options),
  }
}

export interface Outbox {
  stats(options?: CallOptions): Promise<OutboxStats>
  /** Dead letters, grouped by why they died. */
  causes(paging?: Paging, options?: CallOptions): List<DeadLetterCause>
  list(filter?: OutboxFilter & Paging, options?: CallOptions): List<OutboxRow>
  get(eventId: string, handler: string, options?: CallOptions): Promise<OutboxRowDetail>
  replay(request: ReplayRequest, options?: CallOptions): Promise<Matched>
  discard(request: ReplayRequest, options?: CallOptions): Promise<Matched>
}

export function createOutbox(http: Transport): Outbox {
  return {
    stats: (options) => http.request('GET', '/v1/outbox/stats', options),
    causes: (paging, options) => list(http, '/v1/outbox/causes', paging, options),
    list: (filter, options) => list(http, '/v1/outbox', filter, options),
    get: (eventId, handler, options) =>
      http.request('GET', route`/v1/outbox/${eventId}/${handler}`, options),
    replay: (body, options) => http.request('POST', '/v1/outbox/replay', { ...options, body }),
    discard: (body, options) => http.request('POST', '/v1/outbox/discard', { ...options, body }),
  }
}
