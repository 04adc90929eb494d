import { createRunlore, defineHandler, type RunloreConfig } from '@runlore/cli'
import { isBuiltInHandler } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { runlore } from '../support/process.ts'
import { startNode, startWorld } from '../support/world.ts'
import { audit, brittleHandler, cliJson, recordMessages, rows, rowsWhen } from './support.ts'

test('a handler gets the events that it names, with their content', async () => {
  const seen: unknown[] = []
  const crm = defineHandler({
    on: ['run.succeeded'],
    handle: (event, { attempt }) => seen.push([event.userId, event.content?.output, attempt]),
  })
  const world = await startWorld({ handlers: { crm } })
  await world.run({ userId: 'ada' })
  await world.drained()
  expect(seen).toEqual([['ada', 'Hi.', 1]])
})

test('a handler that hangs is aborted, and has failed', async () => {
  let signal: AbortSignal | undefined
  const stuck = defineHandler({
    on: ['run.succeeded'],
    maxAttempts: 1,
    timeoutSeconds: 0.05,
    handle: (_event, call) => new Promise(() => (signal = call.signal)),
  })
  const world = await startWorld({ handlers: { stuck } })
  await world.run({})
  const [dead] = await rowsWhen(world, 'status=dead', 1)
  expect(dead.lastError).toBe('The handler did not finish in 0.05 s.')
  expect(signal?.aborted).toBe(true)
})

test('a config cannot take the name of a built-in handler, or name an unknown event', async () => {
  const world = await startWorld()
  const [{ handlers }] = (await world.get('/v1/workers')).data
  expect(handlers.filter((name: string) => !isBuiltInHandler(name))).toEqual([])

  const start = (name: string, type: string) => () =>
    createRunlore({ handlers: { [name]: { on: [type], handle() {} } } } as RunloreConfig, world)
  expect(start('run.execute', 'run.failed')).toThrow(/handlers\.run\.execute: is taken/)
  expect(start('crm', 'run.finished')).toThrow(/handlers\.crm\.on\.0: is not an event type/)
})

test('backfill runs a new handler over past events, once each', async () => {
  const world = await startWorld({}, { worker: false })
  await recordMessages(world, 2)
  await world.advanceClock(3600)
  const { data: later } = await recordMessages(world, 1)
  const since = later[0].createdAt
  const unknown = await world.call('POST', '/v1/outbox/backfill', { body: { handler: 'crm' } })
  expect(unknown.body.detail).toMatch(/^handler: is not subscribed/)

  const { crm, config } = brittleHandler('message.recorded')
  crm.broken = false
  await startNode(world.env, config)
  const backfill = (body: object) => world.post('/v1/outbox/backfill', { handler: 'crm', ...body })
  expect(await backfill({ dryRun: true })).toEqual({ matched: 3 })
  expect(await backfill({ dryRun: true, until: since })).toEqual({ matched: 2 })
  expect(await backfill({ since })).toEqual({ matched: 1 })
  expect(await cliJson(world.env, 'outbox', 'backfill', 'crm')).toEqual({ matched: 2 })
  expect(await backfill({})).toEqual({ matched: 0 })
  await rowsWhen(world, 'handler=crm&status=done', 3)
  expect(crm.delivered).toHaveLength(3)
  expect(await audit(world, 'type=outbox.backfilled')).toHaveLength(3)
  await expect(backfill({ handler: 'run.execute' })).rejects.toThrow(/400/)
})

test('unsubscribe ends the rows of a handler that no worker has any more', async () => {
  const world = await startWorld(brittleHandler('message.recorded').config, { worker: false })
  const unsubscribe = (name: string) => runlore(['outbox', 'unsubscribe', name], world)
  const worker = await world.runlore.startWorker()
  expect((await unsubscribe('crm')).stderr).toMatch(/still has "crm"/)
  expect((await unsubscribe('run.execute')).stderr).toMatch(/is built in/)
  await worker.stop()
  await recordMessages(world, 2)

  expect((await unsubscribe('crm')).stdout).toBe('Unsubscribed, and discarded 2 rows.\n')
  await recordMessages(world, 1)
  expect(await rows(world, 'handler=crm')).toMatchObject([
    { status: 'discarded' },
    { status: 'discarded' },
  ])
  expect(await audit(world)).toMatchObject([{ type: 'outbox.unsubscribed', data: { by: 'cli' } }])
})
