import { setTimeout as sleep } from 'node:timers/promises'
import type { Event } from '@runlore/contracts'

export const API_KEY = 'crash-probe'
/** A paused API answers nothing, so a caller moves on to the other. */
const PATIENCE_MS = 15_000

export interface Client {
  get<T>(path: string): Promise<T>
  post<T>(path: string, body: object, idempotencyKey: string): Promise<T>
  put<T>(path: string, body: object): Promise<T>
  /** Adds each event frame to `seen`, over as many connections as it takes, until the run ends. */
  follow(runId: string, seen: Event[]): Promise<void>
}

class Refused extends Error {}

/** A well-behaved caller: it repeats what failed, on each API in turn. */
export function createClient(urls: string[], giveUp: AbortSignal): Client {
  let turn = 0

  async function persist<T>(
    path: string,
    init: { method?: string; body?: string; headers?: () => Record<string, string> },
    read: (response: Response) => Promise<T>,
  ): Promise<T> {
    for (;;) {
      giveUp.throwIfAborted()
      try {
        const response = await fetch(`${urls[turn++ % urls.length]}${path}`, {
          ...init,
          headers: { authorization: `Bearer ${API_KEY}`, ...init.headers?.() },
          signal: AbortSignal.any([giveUp, AbortSignal.timeout(PATIENCE_MS)]),
        })
        if (response.ok) return await read(response)
        const problem = `${path} answered ${response.status}: ${await response.text()}`
        if (response.status !== 503) throw new Refused(problem)
      } catch (error) {
        if (error instanceof Refused) throw error
      }
      await sleep(100)
    }
  }

  const json = <T>(response: Response): Promise<T> => response.json() as Promise<T>
  return {
    get: <T>(path: string) => persist(path, {}, json<T>),
    post: <T>(path: string, body: object, key: string) =>
      persist(
        path,
        { method: 'POST', body: JSON.stringify(body), headers: () => ({ 'idempotency-key': key }) },
        json<T>,
      ),
    put: <T>(path: string, body: object) =>
      persist(path, { method: 'PUT', body: JSON.stringify(body) }, json<T>),
    follow(runId, seen) {
      const headers = (): Record<string, string> => ({
        accept: 'text/event-stream',
        'last-event-id': String(seen.at(-1)?.seq ?? 0),
      })
      return persist(`/v1/runs/${runId}/events`, { headers }, async (response) => {
        for await (const event of eventFrames(response)) seen.push(event)
        if (!seen.some(endsRun)) throw new Error('The stream ended before the run did.')
      })
    },
  }
}

export function endsRun({ type }: Event): boolean {
  return type === 'run.succeeded' || type === 'run.failed' || type === 'run.cancelled'
}

async function* eventFrames(response: Response): AsyncGenerator<Event> {
  let unread = ''
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const frames = (unread + text).split('\n\n')
    unread = frames.pop() ?? ''
    for (const frame of frames) {
      const data = /^id: \d+\ndata: (.*)$/m.exec(frame)?.[1]
      if (data) yield JSON.parse(data) as Event
    }
  }
}
