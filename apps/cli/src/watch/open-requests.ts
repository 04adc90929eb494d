import { EventEmitter, once } from 'node:events'
import type { FetchHandler } from '@runlore/api'

export interface OpenRequests {
  fetch: FetchHandler
  /** Resolves once every response has been sent to its end, or else when `signal` aborts. */
  ended(signal: AbortSignal): Promise<void>
}

export function countOpenRequests(api: FetchHandler): OpenRequests {
  const events = new EventEmitter()
  let open = 0
  function end(): void {
    if (--open === 0) events.emit('none')
  }

  return {
    async fetch(request) {
      open++
      let sent: Promise<unknown> = Promise.resolve()
      try {
        const response = await api(request)
        if (!response.body) return response
        const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>()
        sent = response.body.pipeTo(writable)
        return new Response(readable, response)
      } finally {
        sent.then(end, end)
      }
    },
    async ended(signal) {
      if (open > 0) await once(events, 'none', { signal }).catch(() => {})
    },
  }
}
