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

export function hasStatus(error: Error | null, status: number): boolean {
  return error instanceof RunloreError && error.status === status
}

/** The request got no answer. Each browser has its own words for that. */
export function isUnanswered(error: Error): boolean {
  if (error.name === 'TimeoutError') return true
  return error instanceof TypeError && /fetch|network|load failed/i.test(error.message)
}

/** Asking again may help. */
export function isOutage(error: Error | null): boolean {
  if (error instanceof RunloreError) return error.status >= 500
  return error !== null && isUnanswered(error)
}

export function adviceFor(error: Error): string {
  if (isUnanswered(error)) return 'The API cannot be reached. Check that Runlore is running.'
  if (hasStatus(error, 404)) return `${error.message} It may have been erased, or be another app's.`
  return hasStatus(error, 403)
    ? 'This needs an admin key. Sign out, and sign in with one.'
    : error.message
}
