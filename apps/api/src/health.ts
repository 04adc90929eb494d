import { Hono } from 'hono'

/** Liveness ignores the database: restarting a process does not mend an outage. */
export function healthRoutes(whyNotReady: () => Promise<string | undefined>): Hono {
  return new Hono()
    .get('/healthz', (context) => context.json({ status: 'ok' }))
    .get('/readyz', async (context) => {
      const status = await whyNotReady()
      return status ? context.json({ status }, 503) : context.json({ status: 'ok' })
    })
}
