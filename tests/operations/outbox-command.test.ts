import { expect, test } from 'vitest'
import { runlore } from '../support/process.ts'
import { startWorld } from '../support/world.ts'
import { audit, brittleHandler, cliJson, recordMessages, rows, rowsWhen } from './support.ts'

test('an operator finds a dead letter, reads its cause and replays it', async () => {
  const { crm, config } = brittleHandler()
  const world = await startWorld(config)
  const run = await world.run({})
  const [dead] = await rowsWhen(world, 'status=dead', 1)
  const outbox = async (...args: string[]) => (await runlore(['outbox', ...args], world)).stdout

  expect(await outbox('stats')).toMatch(/^crm +0 +0 +0 +0 +1 +-$/m)
  expect(await outbox('list', '--status', 'dead', '--since', '1h')).toContain(dead.eventId)
  expect(await outbox('show', '--run', run.id)).toMatch(/^1 .* The CRM is down\.$/m)
  expect(await cliJson(world.env, 'outbox', 'show', dead.eventId, 'crm')).toEqual(
    await world.get(`/v1/outbox/${dead.eventId}/crm`),
  )
  expect(await outbox('replay', '--dry-run')).toBe('Would replay 1 row.\n')
  expect(await outbox('replay', '--dry-run', '--handler', 'run.execute')).toContain(' 0 rows')
  expect(await outbox('replay', '--dry-run', '--until', '1h')).toContain(' 0 rows')
  expect(await outbox('discard', '--app', 'other')).toBe('Discarded 0 rows.\n')

  crm.broken = false
  expect(await outbox('replay', '--event', dead.eventId)).toBe('Replayed 1 row.\n')
  await world.drained()
  expect(crm.delivered).toEqual([dead.eventId])
  expect(await audit(world)).toMatchObject([{ type: 'outbox.replayed', data: { by: 'cli' } }])
}, 120_000)

test('long work shows its progress on standard error, and keeps the JSON clean', async () => {
  const world = await startWorld(brittleHandler('message.recorded').config, { worker: false })
  await recordMessages(world, 600)
  await world.sql`update runlore.outbox set status = 'dead' where handler = 'crm'`
  const { stdout, stderr } = await runlore(['outbox', 'discard', '--json'], world)
  expect(JSON.parse(stdout)).toEqual({ matched: 600 })
  expect(stderr).toBe('Discarding 500 of 600\nDiscarding 600 of 600\n')

  const page = await world.get('/v1/outbox?handler=crm&limit=400')
  expect(await rows(world, `handler=crm&cursor=${page.nextCursor}`)).toHaveLength(200)
})

test.each([
  [['replay', '--status', 'running'], /--status.*dead, done/],
  [['list', '--since', 'yesterday'], /--since.*2026-01-31/],
])('outbox %j says which flag is wrong', async (args, message) => {
  const { code, stderr } = await runlore(['outbox', ...args], { env: {} })
  expect(code).toBe(1)
  expect(stderr).toMatch(message)
})
