import type { Erasure, FileInfo } from '@runlore/contracts'
import { eraseAt, type EraseOptions } from './sessions.ts'
import { type CallOptions, route, type Transport } from './transport.ts'

export interface UploadOptions extends CallOptions {
  /** These two are by default those of a `File`. */
  name?: string | undefined
  mediaType?: string | undefined
  userId?: string | undefined
}

export interface Files {
  /** In Node, `openAsBlob` of `node:fs` gives a Blob that is read from disk as it is sent. */
  upload(data: Blob | Uint8Array | string, options?: UploadOptions): Promise<FileInfo>
  get(id: string, options?: CallOptions): Promise<FileInfo>
  /** Its body is unread: stream it, or call `bytes()` or `blob()`. */
  download(id: string, options?: CallOptions): Promise<Response>
  erase(id: string, options?: EraseOptions): Promise<Erasure>
}

export function createFiles(http: Transport): Files {
  return {
    upload(data, { name, mediaType, userId, ...options } = {}) {
      const given =
        data instanceof Blob ? data : new Blob([data as string | Uint8Array<ArrayBuffer>])
      const body = given.slice(0, given.size, mediaType ?? given.type)
      const query = { name: name ?? (given as { name?: string }).name, userId }
      return http.request('POST', '/v1/files', { ...options, query, body })
    },
    get: (id, options) => http.request('GET', route`/v1/files/${id}`, options),
    download: (id, options) => http.send('GET', route`/v1/files/${id}/content`, options),
    erase: (id, options) => eraseAt(http, route`/v1/files/${id}`, options),
  }
}
