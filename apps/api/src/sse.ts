import { invalidField, Problem } from '@runlore/contracts'
import { seqSchema } from '@runlore/log'
import type { ApiServices } from './services.ts'

const KEEP_ALIVE_MS = 10_000
const KEEP_ALIVE = ': keep-alive\n\n'

export interface Frame {
  event?: string
  id?: number
  /** Sent as JSON, unless it is a string. A frame without it only tells the reader its place. */
  data?: unknown
}

export function wantsLiveStream({ headers }: Request): boolean {
  return headers.get('accept')?.includes('text/event-stream') ?? false
}

/** The id of the last frame that a reader has had, if it is resuming. */
export function readLastEventId({ headers }: Request): number | undefined {
  const sent = headers.get('last-event-id')
  if (sent === null) return undefined
  const seq = seqSchema.safeParse(Number(sent)).data
  if (seq === undefined) throw invalidField('Last-Event-ID', 'must be the id of an event frame')
  return seq
}

/**
 * Streams frames as the client takes them, and skips `undefined`. When the process shuts down the
 * stream just ends, and the client resumes elsewhere.
 */
export function sseResponse(
  source: (signal: AbortSignal) => AsyncGenerator<Frame | undefined>,
  { closing, log }: ApiServices,
): Response {
  const stop = new AbortController()
  const abort = (): void => stop.abort()
  closing.addEventListener('abort', abort, { signal: stop.signal })
  if (closing.aborted) abort()
  const frames = source(stop.signal)
  let coming: Promise<string | undefined> | undefined

  async function nextFrame(): Promise<string | undefined> {
    for (;;) {
      const { done, value } = await frames.next()
      if (done) return undefined
      if (value) return format(value)
    }
  }

  // On a timer of its own, so that a stream also outlasts a source that waits for the database.
  async function nextText(): Promise<string | undefined> {
    const quiet = Promise.withResolvers<string>()
    const timer = setTimeout(quiet.resolve, KEEP_ALIVE_MS, KEEP_ALIVE)
    try {
      const text = await Promise.race([(coming ??= nextFrame()), quiet.promise])
      if (text !== KEEP_ALIVE) coming = undefined
      return text
    } finally {
      clearTimeout(timer)
    }
  }

  const body = new ReadableStream<Uint8Array>({
    // Makes proxies pass the headers on before there is anything to say.
    start: (controller) => controller.enqueue(Buffer.from(': open\n\n')),
    async pull(controller) {
      const text = await nextText().catch((error: unknown) => {
        if (!stop.signal.aborted && !(error instanceof Problem)) {
          log.logger.error({ error }, 'a live stream failed')
        }
      })
      if (typeof text === 'string') return controller.enqueue(Buffer.from(text))
      abort()
      controller.close()
    },
    async cancel() {
      abort()
      await frames.return(undefined)
    },
  })
  return new Response(body, {
    headers: {
      'content-type': 'text/event-stream',
      'cache-control': 'no-cache, no-transform',
      'x-accel-buffering': 'no',
    },
  })
}

function format({ event, id, data }: Frame): string {
  const head = (event ? `event: ${event}\n` : '') + (id === undefined ? '' : `id: ${id}\n`)
  if (data === undefined) return `${head}\n`
  return `${head}data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`
}
