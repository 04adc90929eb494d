import type {
  Document,
  DocumentQuery,
  DocumentRequest,
  Erasure,
  Passages,
  Space,
  SpaceSearch,
} from '@runlore/contracts'
import { type List, list, type Paging } from './paging.ts'
import { eraseAt, type EraseOptions } from './sessions.ts'
import { type CallOptions, route, type Transport } from './transport.ts'

export interface Spaces {
  list(paging?: Paging, options?: CallOptions): List<Space>
  get(space: string, options?: CallOptions): Promise<Space>
  search(
    space: string,
    request: Omit<SpaceSearch, 'limit'> & { limit?: number },
    options?: CallOptions,
  ): Promise<Passages>
  erase(space: string, options?: EraseOptions): Promise<Erasure>
}

export interface Documents {
  /** Adds or replaces it, and resolves once search finds it. A missing space is created. */
  put(
    space: string,
    id: string,
    document: DocumentRequest,
    options?: CallOptions,
  ): Promise<Document>
  get(space: string, id: string, options?: CallOptions): Promise<Document>
  list(space: string, query?: Partial<DocumentQuery>, options?: CallOptions): List<Document>
  erase(space: string, id: string, options?: EraseOptions): Promise<Erasure>
}

export function createSpaces(http: Transport): Spaces {
  return {
    list: (paging, options) => list(http, '/v1/spaces', paging, options),
    get: (space, options) => http.request('GET', route`/v1/spaces/${space}`, options),
    search: (space, body, options) =>
      http.request('POST', route`/v1/spaces/${space}/search`, { ...options, body }),
    erase: (space, options) => eraseAt(http, route`/v1/spaces/${space}`, options),
  }
}

export function createDocuments(http: Transport): Documents {
  const at = (space: string, id: string): string => route`/v1/spaces/${space}/documents/${id}`
  return {
    put: (space, id, body, options) => http.request('PUT', at(space, id), { ...options, body }),
    get: (space, id, options) => http.request('GET', at(space, id), options),
    list: (space, query, options) =>
      list(http, route`/v1/spaces/${space}/documents`, query, options),
    erase: (space, id, options) => eraseAt(http, at(space, id), options),
  }
}
