import { Duplex } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import type { Dispatcher } from 'undici'

/** Where `fetch` finds its connections, and so a proxy that has been set for it. */
const DISPATCHER = Symbol.for('undici.globalDispatcher.1')
const WITHOUT_BODY = new Set([204, 205])
const DECODERS = new Map<string, () => Duplex>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])

/**
 * What the providers' packages need of `fetch`, for less CPU: no Request, one stream in the
 * place of three, and one chunk for all that has arrived together.
 */
export const lightFetch: typeof fetch = async (input, init = {}) => {
  const { method = 'GET', body, signal } = init
  if (typeof body !== 'string' || input instanceof Request || isFetchReplaced()) {
    return fetch(input, init)
  }
  signal?.throwIfAborted()
  const { origin, pathname, search, username, password } = new URL(input)
  if (username || password) return fetch(input, init)
  const headers = Object.fromEntries(new Headers(init.headers))
  const request = {
    origin,
    path: pathname + search,
    method,
    body,
    headers: { accept: '*/*', 'accept-encoding': 'identity', ...headers },
  }
  const response = await exchange(request, signal)
  if (!isRedirect(response.status)) return response
  const location = response.headers.get('location')
  // The server has not acted on the request, so `fetch` may send it again and follow its own rules.
  if (response.status !== 303 || location === null) return fetch(input, init)
  return fetchResult(new URL(location, input), origin, init)
}

/** By a test's mock or an app's wrapper, perhaps before this module was loaded. Those see every call. */
function isFetchReplaced(): boolean {
  return !String(fetch).includes('internal/deps/undici')
}

function isRedirect(status: number): boolean {
  return status >= 300 && status < 400
}

/** After "303 See Other" the work has been done or begun. Sent again, it would be paid for twice. */
function fetchResult(url: URL, askedOrigin: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers)
  const secrets =
    url.origin === askedOrigin ? [] : ['authorization', 'proxy-authorization', 'cookie']
  for (const name of ['content-type', 'content-length', ...secrets]) headers.delete(name)
  return fetch(url, { ...init, method: 'GET', body: null, headers })
}

/** Some gateways compress a reply although they were asked not to. */
function decoded(body: ReadableStream<Uint8Array>, headers: Headers): ReadableStream<Uint8Array> {
  const decoder = DECODERS.get(headers.get('content-encoding')?.toLowerCase() ?? '')
  if (!decoder) return body
  return body.pipeThrough(Duplex.toWeb(decoder()) as TransformStream<Uint8Array, Uint8Array>)
}

/** A redirect comes without its body. */
function exchange(
  request: Dispatcher.DispatchOptions,
  signal: AbortSignal | null | undefined,
): Promise<Response> {
  const { promise, resolve, reject } = Promise.withResolvers<Response>()
  let stream: ReadableStreamDefaultController<Uint8Array> | undefined
  let arrived: Buffer[] = []
  let hangUp: (() => void) | undefined
  let isOver = false

  function flush(): void {
    if (arrived.length > 0 && !isOver) stream?.enqueue(Buffer.concat(arrived))
    arrived = []
  }

  function end(tell?: () => void): void {
    if (isOver) return
    isOver = true
    signal?.removeEventListener('abort', abort)
    tell?.()
  }

  function fail(error: unknown): void {
    end(() => (stream ? stream.error(error) : reject(error)))
  }

  function abort(): void {
    fail(signal?.reason)
    hangUp?.()
  }

  const handler = {
    onConnect(close: () => void) {
      hangUp = close
      if (isOver) close()
    },
    onHeaders(status: number, raw: Buffer[], _: unknown, statusText: string) {
      if (status < 200) return true
      const headers = new Headers()
      for (let at = 0; at < raw.length; at += 2)
        headers.append(String(raw[at]), (raw[at + 1] as Buffer).toString('latin1'))
      let opened: typeof stream
      const body = new ReadableStream<Uint8Array>({
        start: (controller) => void (opened = controller),
        cancel: () => end(hangUp),
      })
      // This throws for a status that HTTP does not have, which then fails the request.
      resolve(
        new Response(
          WITHOUT_BODY.has(status) || isRedirect(status) ? null : decoded(body, headers),
          {
            status,
            // A Response refuses some characters that servers do send.
            statusText: statusText.replace(/[^ -~]/g, '?'),
            headers,
          },
        ),
      )
      stream = opened
      if (isRedirect(status)) end()
      return true
    },
    onData(chunk: Buffer) {
      if (arrived.push(chunk) === 1) queueMicrotask(flush)
      return true
    },
    onComplete() {
      flush()
      end(() => stream?.close())
    },
    // The words by which the providers' packages know a network's failure.
    onError: (cause: Error) =>
      fail(new TypeError(stream ? 'terminated' : 'fetch failed', { cause })),
  }
  signal?.addEventListener('abort', abort)
  ;(Reflect.get(globalThis, DISPATCHER) as Dispatcher).dispatch(
    request,
    handler as Dispatcher.DispatchHandler,
  )
  return promise
}
