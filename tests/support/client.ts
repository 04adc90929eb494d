import { waitFor } from '@runlore/testing'

export const ADMIN_KEY = 'test-admin-key'

export interface CallOptions {
  /** Sent as JSON, unless it is a string or bytes. */
  body?: unknown
  headers?: Record<string, string>
  /** Null sends none. */
  key?: string | null
  signal?: AbortSignal
}

export const userPath = (userId: string) => `/v1/users/${encodeURIComponent(userId)}`

/** Talks to a Runlore API over HTTP, as an admin unless told otherwise. */
export function createClient(url: string) {
  function send(method: string, path: string, options: CallOptions = {}) {
    const { body, headers, key = ADMIN_KEY, signal } = options
    const isRaw = typeof body === 'string' || body instanceof Uint8Array
    return fetch(url + path, {
      method,
      headers: { ...(key !== null && { authorization: `Bearer ${key}` }), ...headers },
      ...(body !== undefined && { body: isRaw ? body : JSON.stringify(body) }),
      signal,
    })
  }

  async function call(method: string, path: string, options?: CallOptions) {
    const response = await send(method, path, options)
    const text = await response.text()
    const isJson = response.headers.get('content-type')?.includes('json') && text
    const body = isJson && !path.includes('/export') ? JSON.parse(text) : text
    return { status: response.status, headers: response.headers, body }
  }

  /** The body of a reply that must be a success. */
  async function ok(method: string, path: string, body?: unknown) {
    const reply = await call(method, path, { body })
    if (reply.status < 300) return reply.body
    throw new Error(`${method} ${path} answered ${reply.status}: ${JSON.stringify(reply.body)}`)
  }

  const get = (path: string) => ok('GET', path)
  const post = (path: string, body?: unknown) => ok('POST', path, body)
  return {
    url,
    send,
    call,
    ok,
    get,
    post,
    /** Accepts a run, without waiting for it. */
    accept: (body: object) => post('/v1/runs', { agent: 'assistant', input: 'Hello', ...body }),
    /** Accepts a run and waits until it has ended. */
    run: (body: object) =>
      post('/v1/runs?wait=50', { agent: 'assistant', input: 'Hello', ...body }),
    ended: (run: { id: string }) => get(`/v1/runs/${run.id}?wait=50`),
    events: async (run: { id: string }) => (await get(`/v1/runs/${run.id}/events?limit=1000`)).data,
    facts: async (userId: string, query = '') =>
      (await get(`${userPath(userId)}/memories${query}`)).data,
    /** Waits until no outbox row is due or running. */
    drained: () =>
      waitFor(
        async () => {
          const stats = await get('/v1/outbox/stats')
          return stats.pending + stats.running === 0 && stats
        },
        { what: 'the outbox to drain' },
      ),
  }
}

export type Client = ReturnType<typeof createClient>
