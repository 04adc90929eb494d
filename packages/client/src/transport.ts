import { errorFrom } from './error.ts'

export interface ClientOptions {
  /** Where the API is. The default is where `runlore start` puts it. */
  url?: string
  apiKey: string
  /** The app that an admin key acts in. */
  app?: string | undefined
  /** How often a request is sent again after a network error, a 429, or a 502 to 504. */
  maxRetries?: number
  fetch?: (request: Request) => Promise<Response>
}

export interface CallOptions {
  signal?: AbortSignal | undefined
  /** A POST gets a random one, so that a retry cannot do its work twice. */
  idempotencyKey?: string | undefined
}

export interface RequestOptions extends CallOptions {
  query?: object | undefined
  /** Sent as JSON, unless it is a Blob. */
  body?: unknown
  headers?: Record<string, string>
}

export interface Transport {
  /** Resolves to a successful response, whose body is unread. */
  send(method: string, path: string, options?: RequestOptions): Promise<Response>
  request<T>(method: string, path: string, options?: RequestOptions): Promise<T>
  maxRetries: number
}

const RETRIED_STATUSES = new Set([429, 502, 503, 504])
const MAX_DELAY_MS = 30_000

export function createTransport(options: ClientOptions): Transport {
  const { url = 'http://127.0.0.1:7411', apiKey, app, maxRetries = 5 } = options
  const base = url.replace(/\/+$/, '')
  const fetchOnce = options.fetch ?? ((request: Request) => fetch(request))

  async function call<T>(
    method: string,
    path: string,
    given: RequestOptions,
    read: (response: Response) => Promise<T>,
  ): Promise<T> {
    const { query, body, signal } = given
    const headers = new Headers({ authorization: `Bearer ${apiKey}`, ...given.headers })
    if (app !== undefined) headers.set('runlore-app', app)
    const isJson = body !== undefined && !(body instanceof Blob)
    if (isJson) headers.set('content-type', 'application/json')
    if (method === 'POST')
      headers.set('idempotency-key', asBytes(given.idempotencyKey ?? randomKey()))
    const init = {
      method,
      headers,
      signal,
      ...(body !== undefined && { body: isJson ? JSON.stringify(body) : (body as Blob) }),
    }
    // A PATCH has no key. If its reply is lost, sending it again could undo a later change.
    const mayRepeat = method !== 'PATCH'

    for (let retries = 0; ; retries++) {
      // A `fetch` of the caller's own may answer an aborted request as it does any other.
      signal?.throwIfAborted()
      const isLast = retries >= maxRetries
      const request = new Request(base + path + queryString(query), init)
      let refusal: Response | undefined
      try {
        const response = await fetchOnce(request)
        if (response.ok) return await read(response)
        refusal = response
      } catch (error) {
        if (isLast || !mayRepeat || signal?.aborted) throw error
      }
      if (refusal) {
        const error = await errorFrom(refusal)
        if (isLast || !mayRepeat || !RETRIED_STATUSES.has(refusal.status)) throw error
      }
      await pause(retries, signal, Number(refusal?.headers.get('retry-after')) * 1000)
    }
  }

  return {
    maxRetries,
    send: (method, path, given = {}) => call(method, path, given, async (response) => response),
    request: <T>(method: string, path: string, given: RequestOptions = {}) =>
      call(
        method,
        path,
        given,
        async (response) => (response.status === 204 ? undefined : await response.json()) as T,
      ),
  }
}

export function pause(
  retries: number,
  signal: AbortSignal | undefined,
  atLeastMs = 0,
): Promise<void> {
  const backoff = 200 * 2 ** retries * (0.5 + Math.random() / 2)
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const abort = (): void => {
      clearTimeout(timer)
      reject(signal?.reason)
    }
    const timer = setTimeout(
      () => {
        signal?.removeEventListener('abort', abort)
        resolve()
      },
      Math.min(Math.max(backoff, atLeastMs || 0), MAX_DELAY_MS),
    )
    signal?.addEventListener('abort', abort, { once: true })
  })
}

/** Fills a path with ids, which may hold any character. */
export function route(parts: TemplateStringsArray, ...ids: string[]): string {
  // A URL resolves these away, so the request would reach another route: perhaps the user's own.
  const unusable = ids.find((id) => id === '' || id === '.' || id === '..')
  if (unusable !== undefined) throw new TypeError(`"${unusable}" cannot be an id.`)
  return String.raw(parts, ...ids.map(encodeURIComponent))
}

function queryString(query: object = {}): string {
  const pairs = Object.entries(query).flatMap(
    ([name, value]: [string, unknown]): [string, string][] => {
      if (value == null) return []
      if (value instanceof Date) return [[name, value.toISOString()]]
      if (typeof value !== 'object' || Array.isArray(value))
        return [[name, String(value as string)]]
      return Object.entries(value).map(([key, inner]) => [`${name}.${key}`, String(inner)])
    },
  )
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : ''
}

/** A header holds one character a byte, and the API reads those as UTF-8. */
function asBytes(text: string): string {
  return String.fromCharCode(...new TextEncoder().encode(text))
}

// crypto.randomUUID is missing from pages that are not served over HTTPS.
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join(
    '-',
  )
}
