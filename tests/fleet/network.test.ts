import { freePort, hasRealPostgres, startPostgresProxy, waitFor } from '@runlore/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createClient } from '../support/client.ts'
import { startNode } from '../support/world.ts'
import { startFleet } from './processes.ts'
import { countOf, range, readiness } from './support.ts'

/** An API that reaches the database directly, and a worker that does so through a proxy. */
async function startBehindProxy(settings: Record<string, string> = {}) {
  const fleet = await startFleet(settings)
  const proxy = await startPostgresProxy(fleet.env['DATABASE_URL']!)
  onTestFinished(() => proxy.close())
  const port = await freePort()
  const worker = await fleet.startWorker({
    DATABASE_URL: proxy.url,
    RUNLORE_WORKER_PORT: String(port),
  })
  return { ...fleet, proxy, worker, health: createClient(`http://127.0.0.1:${port}`) }
}

describe.runIf(hasRealPostgres)('when connections go silent', { timeout: 120_000 }, () => {
  test('a worker replaces them, frees their places, and commits the results that it holds', async () => {
    const { api, proxy, ...fleet } = await startBehindProxy()
    const held = await api.accept({ input: 'charge' })
    await fleet.toolCalled()

    const backends = (name: string) =>
      api.sql`select from pg_stat_activity where application_name = ${name}`
    const [heartbeat] = await api.sql`
      select application_name as name from pg_stat_activity
      where datname = current_database() and query like '%runlore.heartbeat(%'
        and pid <> pg_backend_pid()`

    proxy.silence()
    fleet.finishTools()

    expect((await api.ended(held)).output).toMatch(/^done by/)
    expect((await api.run({})).output).toBe('Hi.')
    expect(fleet.lines('calls')).toHaveLength(1)
    await readiness(fleet.health, 'ok')
    await waitFor(async () => (await backends(heartbeat!['name'])).length === 0)
  })

  test("its runs go on if only its commits' connection does", async () => {
    const { api, proxy, ...fleet } = await startBehindProxy()
    const run = await api.accept({ input: 'charge' })
    await fleet.toolCalled()

    expect(proxy.silence('runlore.commit_batch_quietly')).toBeGreaterThan(0)
    fleet.finishTools()

    expect((await api.ended(run)).output).toMatch(/^done by/)
    expect(countOf(await api.events(run), 'tool.completed')).toBe(1)
  })

  test("it keeps its runs if only its heartbeat's does, again and again", async () => {
    const settings = { RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: '6' }
    const { api, proxy, ...fleet } = await startBehindProxy(settings)
    const runs = await Promise.all(range(3).map(() => api.accept({ input: 'charge' })))
    await fleet.toolCalled(3)
    await fleet.startWorker()

    for (let count = 0; count < 3; count++) {
      await waitFor(() => proxy.silence('runlore.heartbeat'))
      const [silenced] = await api.sql`select runlore.now() as at`
      await waitFor(async () => {
        const [oldest] = await api.sql`select min(heartbeat_at) as at from runlore.workers`
        return oldest!['at'] > silenced!['at']
      })
    }
    fleet.finishTools()

    for (const run of runs) {
      expect((await api.ended(run)).output).toBe(`done by ${fleet.worker.child.pid}`)
    }
    expect(await api.drained()).toMatchObject({ dead: 0 })
  })

  test('for good, a worker is not ready, and still ends when it is told to', async () => {
    const { api, proxy, worker, ...fleet } = await startBehindProxy()
    await api.accept({ input: 'charge' })
    await fleet.toolCalled()

    proxy.isDeaf = true
    proxy.silence()
    await readiness(fleet.health, 'database_unreachable')
    expect((await fleet.health.call('GET', '/healthz')).status).toBe(200)
    worker.child.kill('SIGTERM')

    expect((await worker.exited).code).toBe(0)
  })

  test('the API answers 503, and then recovers', async () => {
    const { env } = await startFleet()
    const proxy = await startPostgresProxy(env['DATABASE_URL']!)
    onTestFinished(() => proxy.close())
    const api = await startNode({ ...env, DATABASE_URL: proxy.url }, {}, false)
    const run = await api.accept({})

    proxy.isDeaf = true
    proxy.silence()
    const replies = await Promise.all([
      api.call('POST', '/v1/runs', { body: { agent: 'assistant', input: 'Hi' } }),
      api.call('GET', '/readyz'),
      ...range(30).map(() => api.call('GET', `/v1/runs/${run.id}`)),
    ])
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([503]))

    proxy.isDeaf = false
    await readiness(api, 'ok')
    expect((await api.accept({})).status).toBe('queued')
  })
})
