import {
  canStartPostgres,
  execute,
  hasRealPostgres,
  limitDisk,
  startPostgres,
  startPostgresProxy,
  waitFor,
} from '@runlore/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { runlore, spawnRunlore } from '../support/process.ts'
import { createSetting, startNode, startWorld } from '../support/world.ts'
import { callNamedTool, countOf, readiness, scriptSteps, slowTool, typesOf } from './support.ts'

function withSlowTool() {
  const slow = slowTool()
  return {
    slow,
    config: { agents: { assistant: { tools: ['slow'] } }, tools: { slow: slow.tool } },
  }
}

async function startPair(options = { synchronous: true }) {
  const primary = await startPostgres()
  onTestFinished(() => primary.destroy())
  const standby = await primary.startStandby(options)
  onTestFinished(() => standby.destroy())
  return { primary, standby }
}

describe.runIf(await canStartPostgres())('in a failover', { timeout: 120_000 }, () => {
  test('a process leaves a former primary that is read-only, and is not ready meanwhile', async () => {
    const { primary, standby } = await startPair()
    const proxy = await startPostgresProxy(primary.url)
    onTestFinished(() => proxy.close())
    const { slow, config } = withSlowTool()
    const world = await startWorld(config, { env: { DATABASE_URL: proxy.url } })
    scriptSteps(world.model, callNamedTool)
    const run = await world.accept({ input: 'slow' })
    await slow.called()

    await execute(primary.url, 'alter system set default_transaction_read_only = on')
    await execute(primary.url, 'select pg_reload_conf()')
    await readiness(world, 'database_read_only')
    slow.finish('kept')
    const refused = await world.call('POST', '/v1/runs', { body: { agent: 'demo', input: 'Hi' } })
    expect(refused.status).toBe(503)

    await standby.promote()
    proxy.leadTo(standby.url)

    await readiness(world, 'ok')
    expect((await world.ended(run)).output).toBe('kept')
    expect(slow.calls).toHaveLength(1)
  })

  test('of several hosts the primary is taken, wherever it stands in the list', async () => {
    const { primary, standby } = await startPair()
    const url = standby.url.replace(/\/postgres$/, `,${new URL(primary.url).host}/postgres`)
    const DATABASE_URL = `${url}?target_session_attrs=read-write`
    const world = await startWorld({}, { env: { DATABASE_URL } })
    const before = await world.run({})

    await primary.stop('immediate')
    await standby.promote()

    await readiness(world, 'ok')
    expect((await world.ended(before)).output).toBe('Hi.')
    expect((await world.run({})).output).toBe('Hi.')
  })

  test("that loses a run's last commit while its tool runs, the log stays well formed", async () => {
    const { primary, standby } = await startPair({ synchronous: false })
    const proxy = await startPostgresProxy(primary.url)
    onTestFinished(() => proxy.close())
    const { slow, config } = withSlowTool()
    const world = await startWorld(config, { env: { DATABASE_URL: proxy.url } })
    const promoted = Promise.withResolvers<void>()
    scriptSteps(world.model, (request) => promoted.promise.then(() => callNamedTool(request)))
    const run = await world.accept({ input: 'slow' })
    const started = "select from runlore.events where type = 'run.started'"
    await waitFor(async () => (await execute(standby.url, started).catch(() => [])).length)

    await standby.promote()
    promoted.resolve()
    await slow.called()
    proxy.leadTo(standby.url)
    await primary.stop('immediate')
    slow.finish('done')

    await readiness(world, 'ok')
    expect((await world.ended(run)).output).toBe('done')
    const steps = typesOf(await world.events(run)).filter((type) => /^(model|tool)\./.test(type))
    expect(steps).toEqual(['model.completed', 'tool.started', 'tool.completed', 'model.completed'])
    expect((await runlore(['rebuild', '--check'], { env: world.env })).code).toBe(0)
  })

  test('a worker that is starting waits for the database, and says why', async () => {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.destroy())
    const { env } = await createSetting({ DATABASE_URL: postgres.url })
    await postgres.stop()

    const worker = spawnRunlore(['worker'], { env })
    await waitFor(() => /cannot be reached.*Waiting for up to 30 s/.test(worker.output.stderr))
    await postgres.start()

    await worker.printed(/is ready/)
    expect((await (await startNode(env, {}, false)).run({ agent: 'demo' })).status).toBe(
      'succeeded',
    )
  })
})

test.runIf(hasRealPostgres)('on a full disk results are kept, and requests get a 503', async () => {
  const { slow, config } = withSlowTool()
  const world = await startWorld(config)
  scriptSteps(world.model, callNamedTool)
  const disk = await limitDisk(world.env['DATABASE_URL']!)
  const run = await world.accept({ input: 'slow' })
  await slow.called()

  await disk.setFull(true)
  slow.finish('kept')
  await readiness(world, 'database_full')
  const refused = await world.call('POST', '/v1/runs', { body: { agent: 'demo', input: 'Hi' } })
  expect(refused.status).toBe(503)
  expect((await world.get(`/v1/runs/${run.id}`)).status).toBe('running')
  await disk.setFull(false)

  expect((await world.ended(run)).output).toBe('kept')
  expect(countOf(await world.events(run), 'run.resumed')).toBe(0)
  await readiness(world, 'ok')
})
