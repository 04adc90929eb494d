import type { Dispatcher } from 'undici'

/** Where `fetch` finds its connections, and so a proxy that has been set for it. */
const DISPATCHER = Symbol.for('undici.globalDispatcher.1')
const WITHOUT_BODY = new Set([204, 205])

/**
 * What the providers' packages need of `fetch`, for less CPU: no Request, one stream in the
 * place of three, and one chunk for all that has arrived together.
 */
export const lightFetch: typeof fetch = async (input, init = {}) => {
  const { method = 'GET', body, signal } = init
  if (typeof body !== 'string' || input instanceof Request) return fetch(input, init)
  signal?.throwIfAborted()
  const { origin, pathname, search } = new URL(input)
  const headers = Object.fromEntries(new Headers(init.headers))
  const request = {
    origin,
    path: pathname + search,
    method,
    body,
    headers: { accept: '*/*', 'accept-encoding': 'identity', ...headers },
  }
  return (await exchange(request, signal)) ?? fetch(input, init)
}

/** Undefined for a redirect, whose rules are left to `fetch`. */
function exchange(
  request: Dispatcher.DispatchOptions,
  signal: AbortSignal | null | undefined,
): Promise<Response | undefined> {
  const { promise, resolve, reject } = Promise.withResolvers<Response | undefined>()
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
      if (status >= 300 && status < 400) end(() => resolve(undefined))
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
        new Response(WITHOUT_BODY.has(status) || isOver ? null : body, {
          status,
          statusText,
          headers,
        }),
      )
      stream = opened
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
