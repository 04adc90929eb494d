import type {
  Consolidation,
  Episode,
  Erasure,
  Fact,
  FactQuery,
  Item,
  MemoryStatus,
  Run,
  SearchRequest,
  SearchResult,
  WriteFact,
} from '@runlore/contracts'
import { type List, list, type Paging } from './paging.ts'
import { eraseAt, type EraseOptions } from './sessions.ts'
import { type CallOptions, route, type Transport } from './transport.ts'

export interface Memory {
  facts(userId: string, query?: Partial<FactQuery>, options?: CallOptions): List<Fact>
  get(userId: string, id: string, options?: CallOptions): Promise<Fact>
  /** Writes or corrects a fact. */
  write(userId: string, fact: WriteFact, options?: CallOptions): Promise<Fact>
  /** Ends a fact, and keeps its history. */
  retract(userId: string, id: string, options?: CallOptions): Promise<Fact>
  search(
    userId: string,
    request?: Partial<SearchRequest>,
    options?: CallOptions,
  ): Promise<SearchResult>
  /** The items that a memory.recalled event names, as they read now. Erased ones are left out. */
  items(userId: string, ids: string[], options?: CallOptions): Promise<{ data: Item[] }>
  /** The runs that were given an item. */
  runs(userId: string, id: string, paging?: Paging, options?: CallOptions): List<Run>
  status(userId: string, options?: CallOptions): Promise<MemoryStatus>
  episodes(userId: string, paging?: Paging, options?: CallOptions): List<Episode>
  consolidations(userId: string, paging?: Paging, options?: CallOptions): List<Consolidation>
  consolidate(userId: string, options?: CallOptions): Promise<Consolidation>
  /** Takes a fact's id, or any search result's `memoryId`. */
  erase(userId: string, id: string, options?: EraseOptions): Promise<Erasure>
  erasure(id: string, options?: CallOptions): Promise<Erasure>
}

export function createMemory(http: Transport): Memory {
  const of = (userId: string): string => route`/v1/users/${userId}`
  return {
    facts: (userId, query, options) => list(http, `${of(userId)}/memories`, query, options),
    get: (userId, id, options) => http.request('GET', of(userId) + route`/memories/${id}`, options),
    write: (userId, body, options) =>
      http.request('POST', `${of(userId)}/memories`, { ...options, body }),
    retract: (userId, id, options) =>
      http.request('POST', of(userId) + route`/memories/${id}/retract`, options),
    search: (userId, body, options) =>
      http.request('POST', `${of(userId)}/memories/search`, { ...options, body }),
    items: (userId, ids, options) =>
      http.request('POST', `${of(userId)}/memories/lookup`, { ...options, body: { ids } }),
    runs: (userId, id, paging, options) =>
      list(http, of(userId) + route`/memories/${id}/runs`, paging, options),
    status: (userId, options) => http.request('GET', `${of(userId)}/memories/status`, options),
    episodes: (userId, paging, options) => list(http, `${of(userId)}/episodes`, paging, options),
    consolidations: (userId, paging, options) =>
      list(http, `${of(userId)}/consolidations`, paging, options),
    consolidate: (userId, options) => http.request('POST', `${of(userId)}/consolidations`, options),
    erase: (userId, id, options) => eraseAt(http, of(userId) + route`/memories/${id}`, options),
    erasure: (id, options) => http.request('GET', route`/v1/erasures/${id}`, options),
  }
}
