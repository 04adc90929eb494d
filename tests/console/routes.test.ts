import { expect, test } from 'vitest'
import { ANN } from '../memory/support.ts'
import { rows, rowsWhen } from '../operations/support.ts'
import { userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'
import { startShop } from './shop.ts'

const inOtherApp = { headers: { 'runlore-app': 'other' } }

test('run stats count the runs of one app within the range, and all that are open', async () => {
  const world = await startShop()
  await world.run({ agent: 'support', input: 'Refund it' })
  await world.run({})
  await world.advanceClock(30 * 60)
  await Promise.all([world.run({}), world.run({}), world.run({ input: 'Break' })])
  await world.call('POST', '/v1/runs', { ...inOtherApp, body: { agent: 'support', input: 'Hi' } })

  async function totals(minutes: number) {
    const { buckets, ...rest } = await world.get(`/v1/runs/stats?minutes=${minutes}`)
    expect(buckets).toHaveLength(60)
    for (const { succeeded, p50Ms } of buckets) expect(p50Ms !== null).toBe(succeeded > 0)
    const sum = (field: string) =>
      buckets.reduce((total: number, bucket: Record<string, number>) => total + bucket[field]!, 0)
    return { ...rest, counts: ['accepted', 'succeeded', 'failed'].map(sum) }
  }
  const open = { queued: 0, running: 0, waiting: 1 }
  expect(await totals(15)).toEqual({ bucketSeconds: 15, counts: [3, 2, 1], open })
  expect(await totals(60)).toEqual({ bucketSeconds: 60, counts: [5, 3, 1], open })
  expect((await world.call('GET', '/v1/runs/stats?minutes=0')).status).toBe(400)
})

test('errors that differ only in an id are one cause, which lists and discards alone', async () => {
  const errors = ['No order A-10001.', 'No order B-20002.', 'The CRM is down.']
  const handle = () => {
    throw new Error(errors.shift())
  }
  const world = await startWorld({
    handlers: { crm: { on: ['run.succeeded'], maxAttempts: 1, handle } },
  })
  await Promise.all(errors.map(() => world.run({})))
  await rowsWhen(world, 'status=dead', 3)

  const first = await world.get('/v1/outbox/causes?limit=1')
  const second = await world.get(`/v1/outbox/causes?limit=1&cursor=${first.nextCursor}`)
  expect([...first.data, ...second.data]).toMatchObject([
    { handler: 'crm', count: 2, error: expect.stringContaining('No order') },
    { handler: 'crm', count: 1, error: expect.stringContaining('The CRM is down.') },
  ])
  expect(second.nextCursor).toBeNull()
  expect((await world.call('GET', '/v1/outbox/causes', inOtherApp)).body.data).toEqual([])

  const [{ cause }] = first.data
  expect(await rows(world, `status=dead&cause=${cause}`)).toHaveLength(2)
  expect(await world.post('/v1/outbox/discard', { status: 'dead', cause })).toEqual({ matched: 2 })
  expect((await world.get('/v1/outbox/causes')).data).toEqual(second.data)
})

test('recalled items are looked up for their own user alone, until they are erased', async () => {
  const world = await startShop()
  const fact = await world.post(`${ANN}/memories`, { key: 'profile:city', value: 'Oslo' })
  await world.post(`${userPath('bob')}/memories`, { key: 'profile:city', value: 'Rome' })
  const events = await world.events(await world.chat('s', 'Where do I live?'))
  const recalled = events.find(({ type }: { type: string }) => type === 'memory.recalled')
  const ids = recalled.data.items.map(({ id }: { id: string }) => id)
  const lookUp = async (user: string, options = {}) =>
    (await world.call('POST', `${user}/memories/lookup`, { body: { ids }, ...options })).body.data

  expect(await lookUp(ANN)).toMatchObject([
    { kind: 'fact', content: expect.stringContaining('Oslo') },
  ])
  expect(await lookUp(userPath('bob'))).toEqual([])
  expect(await lookUp(ANN, inOtherApp)).toEqual([])
  await world.erase(`/memories/${fact.id}`)
  expect(await lookUp(ANN)).toEqual([])
})

test('usage is ordered by cost on request, so that one page holds the dearest', async () => {
  const world = await startShop()
  world.scripts.agent = ({ lastUserText }) => ({
    text: 'Hi.',
    usage: { input: Number(lastUserText), output: 1 },
  })
  for (const [userId, input] of Object.entries({ ann: '10000', bob: '90000', cy: '50000' }))
    await world.run({ userId, input })
  const { data } = await world.get('/v1/usage?groupBy=user&order=cost&limit=2')
  expect(data).toMatchObject([{ userId: 'bob' }, { userId: 'cy' }])
})
