import type { Delta, Event, EventType } from '@runlore/contracts'
import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { RunloreError } from './error.ts'
import { pause, route, type Transport } from './transport.ts'

/** An event of the run, or a piece of the step in progress. */
export type RunUpdate = Event | ({ type: 'delta' } & Delta)

export interface StreamOptions {
  /** The `seq` of the last event that has been seen. */
  after?: number | undefined
  signal?: AbortSignal | undefined
}

/** The server sends a keep-alive every 10 s, so this much silence is a dead connection. */
const SILENCE_MS = 45_000
const ENDINGS = new Set(['run.succeeded', 'run.failed', 'run.cancelled'])

/** Follows a run to its end. It reconnects by itself, and repeats no event and no text. */
export async function* streamRun(
  transport: Transport,
  id: string,
  { after = 0, signal }: StreamOptions = {},
): AsyncGenerator<RunUpdate> {
  const path = route`/v1/runs/${id}`
  const seen = new Map<string, number>()
  let ended = false

  for (let failures = 0; ; failures++) {
    try {
      const headers = { accept: 'text/event-stream', 'last-event-id': String(after) }
      const response = await transport.send('GET', `${path}/events`, { headers, signal })
      const from = after
      for await (const message of messagesOf(response, signal)) {
        failures = 0
        if (!message) continue
        if (message.event === 'delta') {
          const delta = unseenPart(JSON.parse(message.data) as Delta, seen)
          if (delta.text) yield { type: 'delta', ...delta }
        } else {
          const event = JSON.parse(message.data) as Event
          yield* restOfStep(event, seen)
          after = event.seq
          // A run that failed and was retried goes on, so only the stream's end settles it.
          ended = ENDINGS.has(event.type)
          yield event
        }
      }
      if (ended) return
      // The caller may have had the last event already.
      if (
        after === from &&
        (await transport.request<{ finishedAt: string | null }>('GET', path, { signal })).finishedAt
      ) {
        const rest = await transport
          .send('GET', `${path}/events`, { headers, signal })
          .then((again) => again.text())
        if (!/^id: /m.test(rest)) return
      }
    } catch (error) {
      const isFinal = error instanceof RunloreError && error.status < 500
      if (isFinal || signal?.aborted || failures >= transport.maxRetries) throw error
    }
    await pause(failures, signal)
  }
}

/** Follows a session's events until the caller stops. It reconnects by itself, and repeats none. */
export async function* streamEvents(
  transport: Transport,
  path: string,
  { after = 0, type, signal }: StreamOptions & { type?: EventType[] | undefined } = {},
): AsyncGenerator<Event> {
  for (let failures = 0; ; failures++) {
    try {
      const headers = { accept: 'text/event-stream', 'last-event-id': String(after) }
      const response = await transport.send('GET', path, { headers, query: { type }, signal })
      for await (const message of messagesOf(response, signal)) {
        failures = 0
        if (!message) continue
        const event = JSON.parse(message.data) as Event
        after = event.seq
        yield event
      }
    } catch (error) {
      const isFinal = error instanceof RunloreError && error.status < 500
      if (isFinal || signal?.aborted || failures >= transport.maxRetries) throw error
    }
    await pause(failures, signal)
  }
}

/** A new connection sends the step's text from its beginning. */
function unseenPart(delta: Delta, seen: Map<string, number>): Delta {
  const key = keyOf(delta)
  const offset = Math.max(seen.get(key) ?? 0, delta.offset)
  const text = delta.text.slice(offset - delta.offset)
  seen.set(key, offset + text.length)
  return { ...delta, offset, text }
}

/** A step that ends between two connections has no deltas left, so its event gives the rest. */
function restOfStep(event: Event, seen: Map<string, number>): RunUpdate[] {
  if (event.type !== 'model.completed') return []
  const { step, attempt } = event.data
  const kinds = ['reasoning', 'text'] as const
  if (!kinds.some((kind) => seen.has(keyOf({ step, attempt, kind })))) return []
  return kinds.flatMap((kind) => {
    const parts = (event.content?.parts ?? []).filter((part) => part['type'] === kind)
    const text = parts.map((part) => part['text'] as string).join('')
    const delta = unseenPart({ step, attempt, kind, offset: 0, text }, seen)
    return delta.text ? [{ type: 'delta' as const, ...delta }] : []
  })
}

function keyOf({ step, attempt, kind }: Pick<Delta, 'step' | 'attempt' | 'kind'>): string {
  return `${step} ${attempt} ${kind}`
}

/** `undefined` for each chunk that arrives, which shows that the connection lives. */
export async function* messagesOf(
  response: Response,
  signal: AbortSignal | undefined,
): AsyncGenerator<EventSourceMessage | undefined> {
  // The request's own signal is not enough: Node stops following it once the request is collected.
  const reader = response.body?.pipeThrough(new TextDecoderStream(), { signal }).getReader()
  if (!reader) return
  const messages: EventSourceMessage[] = []
  const parser = createParser({ onEvent: (message) => messages.push(message) })
  const close = (): void => void reader.cancel().catch(() => {})
  try {
    for (;;) {
      const timer = setTimeout(close, SILENCE_MS)
      const { done, value } = await reader.read().finally(() => clearTimeout(timer))
      if (done) return
      parser.feed(value)
      yield undefined
      yield* messages.splice(0)
    }
  } finally {
    close()
  }
}
