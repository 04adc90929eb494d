import { unlessAborted } from '@runlore/contracts'
import { type Log, ping } from '@runlore/log'
import { Hono } from 'hono'

const PING_TIMEOUT_MS = 2000

/** Liveness ignores the database: restarting a process does not mend an outage. */
export function healthRoutes(log: Log, closing: AbortSignal): Hono {
  return new Hono()
    .get('/healthz', (context) => context.json({ status: 'ok' }))
    .get('/readyz', async (context) => {
      if (closing.aborted) return context.json({ status: 'shutting_down' }, 503)
      try {
        await unlessAborted(ping(log), AbortSignal.timeout(PING_TIMEOUT_MS))
        return context.json({ status: 'ok' })
      } catch {
        return context.json({ status: 'database_unreachable' }, 503)
      }
    })
}
