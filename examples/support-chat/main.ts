// Builds the pages, and serves them with the shop's routes. Without RUNLORE_URL it runs Runlore too.
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { serve } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { createRunlore } from 'runlore'
import { createClient } from 'runlore/client'
import { build } from 'vite'
import config from './runlore.config.ts'
import { createShop } from './server.ts'

const here = import.meta.dirname
const {
  RUNLORE_URL: elsewhere,
  RUNLORE_API_KEY: apiKey = randomUUID(),
  PORT = '7413',
} = process.env
const pages = mkdtempSync(join(tmpdir(), 'support-chat-'))
await build({
  root: join(here, 'page'),
  configFile: false,
  logLevel: 'error',
  resolve: { alias: { 'runlore/client': fileURLToPath(import.meta.resolve('runlore/client')) } },
  build: { outDir: pages, emptyOutDir: true },
})

const dataDir = process.env.RUNLORE_DATA_DIR ?? join(here, '.runlore')
const own = elsewhere ? undefined : createRunlore({ ...config, apiKey, dataDir })
await own?.startWorker()
const client = own
  ? createClient({ apiKey, fetch: (request) => own.fetch(request) })
  : createClient({ apiKey, url: elsewhere })

const app = new Hono()
if (own) app.all('/v1/*', (c) => own.fetch(c.req.raw))
app.route('/api', createShop(client, elsewhere ?? ''))
app.get('*', serveStatic({ root: pages }))

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(PORT) }, ({ port }) => {
  console.log(`Customer: http://127.0.0.1:${port}/\nStaff:    http://127.0.0.1:${port}/?desk`)
})

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    rmSync(pages, { recursive: true })
    void Promise.resolve(own?.close()).then(() => process.exit())
  })
}
