import { expect, test } from 'vitest'
import { startWorld } from '../support/world.ts'
import { audit, brittleHandler, cliJson, recordMessages, rows, rowsWhen } from './support.ts'

const DAY = 86_400

test('prune deletes what finished long ago, and keeps what can still be acted on', async () => {
  const world = await startWorld(brittleHandler().config)
  const [discarded, dead] = [await world.run({}), await world.run({})]
  await rowsWhen(world, 'status=dead', 2)
  await world.post('/v1/outbox/discard', { status: 'dead', runId: discarded.id })
  await world.sql`
    insert into runlore.deltas (event_id, after_seq, delta) values (${dead.id}, 1, '{}')`
  world.model.script = () => ({ status: 400 })
  const failed = await world.run({})
  world.model.script = () => ({ text: 'Hi.' })

  await world.advanceClock(29 * DAY)
  const recent = await world.accept({ runAt: '2999-01-01T00:00:00Z' })
  await world.post(`/v1/runs/${recent.id}/cancel`)
  await world.advanceClock(2 * DAY)
  const expected = { outboxRows: 3, deltas: 1, spans: expect.any(Number) }
  expect(await cliJson(world.env, 'prune', '--dry-run')).toEqual(expected)
  expect(await cliJson(world.env, 'prune', '--app', 'other')).toEqual({
    outboxRows: 0,
    deltas: 0,
    spans: 0,
  })
  expect(await cliJson(world.env, 'prune')).toEqual(expected)

  expect(await rows(world)).toMatchObject([
    { runId: recent.id },
    { runId: failed.id },
    { runId: dead.id, status: 'dead', lastError: 'The CRM is down.' },
  ])
  expect(await world.sql`select from runlore.outbox_failures`).toHaveLength(1)
  expect(await audit(world, 'type=outbox.pruned')).toMatchObject([{ data: { matched: 3 } }])
  expect(await world.ended(discarded)).toMatchObject({ output: 'Hi.' })
  await world.post(`/v1/runs/${failed.id}/retry`)
  expect((await world.ended(failed)).status).toBe('succeeded')
})

test('prune goes on until every batch is done', async () => {
  const world = await startWorld(brittleHandler('message.recorded').config, { worker: false })
  for (const count of [1000, 1000, 1]) await recordMessages(world, count)
  await world.sql`
    update runlore.outbox set status = 'done', finished_at = runlore.now() where handler = 'crm'`
  expect(await cliJson(world.env, 'prune', '--older-than', '0s')).toMatchObject({
    outboxRows: 2001,
  })
  expect(await rows(world, 'handler=crm')).toEqual([])
})
