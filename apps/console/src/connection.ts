import { createClient, type RunloreClient, RunloreError } from '@runlore/client'
import { createContext, use } from 'react'

export interface Connection {
  apiKey: string
  app?: string | undefined
}

export const ConnectionContext = createContext<Connection>({ apiKey: '' })

export function useConnection(): Connection {
  return use(ConnectionContext)
}

/** A browser has six connections to a host for all of its tabs, so no request may keep one for ever. */
const LIMITS = {
  // A view reads again by itself.
  read: { ms: 30_000, maxRetries: 0 },
  change: { ms: 120_000, maxRetries: 2 },
  stream: { ms: undefined, maxRetries: 2 },
}

export function connect(
  connection: Connection,
  purpose: keyof typeof LIMITS,
  stop?: AbortSignal,
): RunloreClient {
  const { ms, maxRetries } = LIMITS[purpose]
  function send(request: Request): Promise<Response> {
    const signals = [request.signal, stop, ms && AbortSignal.timeout(ms)]
    return fetch(request, { signal: AbortSignal.any(signals.filter((each) => !!each)) })
  }
  return createClient({ ...connection, url: location.origin, maxRetries, fetch: send })
}

/**
 * The answer is not the API's JSON, so it came from a proxy or a sign-in page in front of it. Its
 * status says nothing about what was asked for: a proxy with no server behind it may answer 404.
 */
function isFromProxy(error: Error): boolean {
  return error instanceof RunloreError ? error.code === 'http_error' : error instanceof SyntaxError
}

/** The API itself answered with this status. */
export function hasStatus(error: Error | null, status: number): boolean {
  return error instanceof RunloreError && error.status === status && !isFromProxy(error)
}

/** The request got no answer. Each browser has its own words for that. */
export function isUnanswered(error: Error): boolean {
  if (error.name === 'TimeoutError') return true
  return error instanceof TypeError && /fetch|network|load failed/i.test(error.message)
}

/** Asking again may help. */
export function isOutage(error: Error | null): boolean {
  if (error === null) return false
  if (isUnanswered(error) || isFromProxy(error)) return true
  return error instanceof RunloreError && error.status >= 500
}

export function adviceFor(error: Error): string {
  if (isUnanswered(error)) return 'The API cannot be reached. Check that Runlore is running.'
  if (isFromProxy(error)) {
    const answer = error instanceof RunloreError ? error.status : 'with a page of its own'
    return `A proxy in front of the API answered ${answer}. Check the proxy, or reload to sign in to it.`
  }
  if (hasStatus(error, 404)) return `${error.message} It may have been erased, or be another app's.`
  return hasStatus(error, 403)
    ? 'This needs an admin key. Sign out, and sign in with one.'
    : error.message
}
