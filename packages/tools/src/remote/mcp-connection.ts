import type { Client, FetchLike, RequestOptions, Transport } from '@modelcontextprotocol/client'
import { type McpToolDefinition, unlessAborted } from '@runlore/contracts'
import { boundedBody, readText } from './reply.ts'
import { type Channel, type HeaderSets, resolveHeaders, send } from './send.ts'

export const NO_TIMEOUT_MS = 2 ** 31 - 1 // The signal sets the limit. The client's own is a minute.
const GOODBYE_MS = 2000
/** For the handshake and for notifications, however low the limit on results is. */
export const ENVELOPE_BYTES = 2 ** 20

/** A connection for one piece of work, so that no state passes between users or runs. */
export async function withMcpClient<T>(
  definition: McpToolDefinition,
  channel: Channel,
  abortSignal: AbortSignal,
  work: (client: Client, options: RequestOptions) => Promise<T>,
): Promise<T> {
  const headers = resolveHeaders(definition, channel.secrets)
  const { Client, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client')
  abortSignal.throwIfAborted()

  // The client would go on waiting for an answer whose stream has failed.
  const failure = new AbortController()
  const signal = AbortSignal.any([abortSignal, failure.signal])
  const transport = new StreamableHTTPClientTransport(new URL(definition.url), {
    fetch: guardedFetch(channel, headers, (error) => failure.abort(error)),
    redirectPolicy: 'follow',
  })
  const client = new Client(
    { name: 'runlore', version: '1' },
    { versionNegotiation: { mode: 'auto' } },
  )
  const options = { signal, timeout: NO_TIMEOUT_MS }
  try {
    await unlessAborted(client.connect(transport, options), signal)
    failUnanswered(transport, (error) => failure.abort(error))
    return await unlessAborted(work(client, options), signal)
  } catch (error) {
    // Its message quotes a few characters of the reply, which may be part of a secret.
    if (error instanceof SyntaxError) {
      throw new Error('The MCP server did not answer with JSON.', { cause: error })
    }
    throw error
  } finally {
    // The outcome is known, and a server that will not end its session does not change it.
    const goodbye = AbortSignal.timeout(GOODBYE_MS)
    await unlessAborted(transport.terminateSession(), goodbye).catch(() => {})
    await Promise.allSettled([client.close(), transport.close()])
  }
}

/** Notices a request's stream that ends cleanly without its answer, and cannot be resumed. */
function failUnanswered(transport: Transport, fail: (error: Error) => void): void {
  const answered = new Set<unknown>()
  const deliver = transport.onmessage
  const post = transport.send.bind(transport)
  transport.onmessage = (message, extra) => {
    if (!('method' in message)) answered.add(message.id)
    deliver?.(message, extra)
  }
  transport.send = (message, options) =>
    post(message, {
      ...options,
      onRequestStreamEnd() {
        options?.onRequestStreamEnd?.()
        if (!('id' in message) || answered.has(message.id)) return
        fail(new Error('The MCP server ended its reply without an answer.'))
      },
    })
}

function guardedFetch(
  channel: Channel,
  { headers, secretHeaders }: HeaderSets,
  fail: (error: unknown) => void,
): FetchLike {
  return async (url, init = {}) => {
    const method = init.method ?? 'GET'
    const own = Object.fromEntries(new Headers(init.headers))
    // This is how a server declines the standing stream of notifications, which nobody reads.
    if (method === 'GET' && !own['last-event-id']) return new Response(null, { status: 405 })

    const report = (error: unknown): never => {
      if (!init.signal?.aborted) fail(error)
      throw error
    }
    const response = await send(channel.outbound, {
      url: String(url),
      method,
      headers: { ...headers, ...own },
      secretHeaders,
      body: typeof init.body === 'string' ? init.body : undefined,
      signal: init.signal ?? undefined,
    }).catch(report)
    // The client would speak of OAuth, which a definition has no means for.
    if ([401, 403].includes(response.status)) await readText(response, channel).catch(report)

    // A structured result comes twice: the protocol has servers repeat it as text.
    const chunks = boundedBody(response, 2 * channel.maxBytes + ENVELOPE_BYTES)
    const body = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const next = await chunks.next().catch(report)
        if (next.done) controller.close()
        else controller.enqueue(next.value)
      },
      cancel: () => void chunks.return(undefined).catch(() => {}),
    })
    const { status } = response
    return new Response(response.body && body, { status, headers: [...response.headers] })
  }
}
