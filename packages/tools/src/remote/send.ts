import { messageOf, type RemoteDefinition } from '@runlore/contracts'
import type { Response } from 'undici'
import { AddressRefused, type Outbound } from '../outbound/index.ts'
import type { Secrets } from './secrets.ts'

/** What one discovery or call goes out with. */
export interface Channel {
  outbound: Outbound
  secrets: Secrets
  /** The most that a successful reply may hold. */
  maxBytes: number
}

export interface RemoteRequest {
  url: string
  method: string
  headers: Record<string, string>
  /** Sent to the origin of `url`, and to no other. */
  secretHeaders: Record<string, string>
  body?: string | undefined
  signal: AbortSignal | undefined
}

export type HeaderSets = Pick<RemoteRequest, 'headers' | 'secretHeaders'>

export function resolveHeaders({ headers = {} }: RemoteDefinition, secrets: Secrets): HeaderSets {
  const sets: HeaderSets = { headers: {}, secretHeaders: {} }
  for (const [name, value] of Object.entries(headers)) {
    if (typeof value === 'string') {
      sets.headers[name.toLowerCase()] = value
      continue
    }
    const secret = secrets.read(value)
    if (!isHeaderText(secret)) {
      throw new Error(`${value.env} holds a character that a header cannot carry.`)
    }
    sets.secretHeaders[name.toLowerCase()] = (value.prefix ?? '') + secret
  }
  return sets
}

export function isHeaderText(text: string): boolean {
  return /^[\t -~]*$/.test(text)
}

const REDIRECTS = new Set([301, 302, 303, 307, 308])
const MAX_REDIRECTS = 5

/** Follows redirects itself: fetch would pass a header such as X-API-Key on to any origin. */
export async function send(outbound: Outbound, first: RemoteRequest): Promise<Response> {
  let request = first
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const response = await sendOnce(outbound, request)
    const location = response.headers.get('location')
    if (!REDIRECTS.has(response.status) || location === null) return response
    await response.body?.cancel()
    request = redirected(request, response.status, location)
  }
  throw new Error(`The server redirected more than ${MAX_REDIRECTS} times.`)
}

async function sendOnce(outbound: Outbound, request: RemoteRequest): Promise<Response> {
  const { url, method, body = null, signal = null } = request
  const headers = { ...request.headers, ...request.secretHeaders }
  try {
    return await outbound.fetch(url, { method, headers, body, signal, redirect: 'manual' })
  } catch (error) {
    signal?.throwIfAborted()
    if (error instanceof AddressRefused) throw error
    throw new Error(`No answer from ${new URL(url).host}: ${causeOf(error)}`, { cause: error })
  }
}

/** Fetch's own message is only "fetch failed" or "terminated". */
export function causeOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : cause)
}

function redirected(request: RemoteRequest, status: number, location: string): RemoteRequest {
  const url = URL.parse(location, request.url)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Error('The server redirected to something other than a plain http(s) URL.')
  }
  const sameOrigin = url.origin === new URL(request.url).origin
  const next = { ...request, url: url.href, secretHeaders: sameOrigin ? request.secretHeaders : {} }
  // A 301 keeps its method: as a GET, a write that never happened would seem to succeed.
  const toGet =
    status === 303 ? request.method !== 'HEAD' : status === 302 && request.method === 'POST'
  if (!toGet) return next
  const { 'content-type': _, ...headers } = request.headers
  return { ...next, method: 'GET', headers, body: undefined }
}
