import { retentionSchema } from '@runlore/contracts'
import { applyRetention } from '@runlore/erasure'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { DAY } from '../memory/support.ts'
import { type Flow, startFlow } from './support.ts'

type World = Awaited<ReturnType<typeof startFlow>>
type Child = { id: string; agent: string; waitingFor: string | null; finishedAt: string | null }

const bob = { userId: 'bob', sessionId: 'main' }
const hold: { run: Flow } = { run: (_, run) => run.waitFor('go') }

function createOutage() {
  const outage = {
    isOn: true,
    made: [] as string[],
    work: (name: string) => () => {
      if (outage.isOn) throw new Error('Down.')
      outage.made.push(name)
    },
    pay: ((_, run) =>
      run
        .step('card', outage.work('card'))
        .catch(() => run.step('invoice', () => outage.made.push('invoice')))) as Flow,
  }
  return outage
}

const waitingChild = (world: World, run: { id: string }): Promise<Child> =>
  waitFor(async () => (await world.children(run)).find((child: Child) => child.waitingFor))

async function failBeside(world: World, run: { id: string }) {
  await waitingChild(world, run)
  await world.signal(run, 'go')
  expect((await world.finished(run)).status).toBe('failed')
  await waitFor(async () => (await world.children(run)).every((child: Child) => child.finishedAt))
}

async function expireSessions(world: World) {
  await world.drained()
  await world.advanceClock(40 * DAY)
  await applyRetention(world.log, retentionSchema.parse({ idleSessionsDays: 30 }), { by: 'test' })
}

test('a failure that was made up for stays, though a later one is thrown without its cause', async () => {
  const outage = createOutage()
  const world = await startFlow((async (input, run) => {
    await outage.pay(input, run)
    await run.step('mail', outage.work('mail')).catch(() => Promise.reject(new Error('No mail.')))
  }) satisfies Flow)
  const run = await world.flow()
  outage.isOn = false
  expect((await world.retried(run)).status).toBe('succeeded')
  expect(outage.made).toEqual(['invoice', 'mail'])
})

test('and in a child that was cancelled with its parent', async () => {
  const outage = createOutage()
  const pay: Flow = async (input, run) => {
    await outage.pay(input, run)
    await run.waitFor('shipped')
  }
  const flow: Flow = (_, run) =>
    Promise.all([
      run.agent('pay', { agent: 'pay', input: 1 }),
      run.waitFor('go').then(() => run.step('mail', outage.work('mail'))),
    ])
  const world = await startFlow(flow, { workflows: { pay: { run: pay } } })
  const run = await world.start()
  await failBeside(world, run)
  outage.isOn = false
  await world.post(`/v1/runs/${run.id}/retry`)
  await world.signal(await waitingChild(world, run), 'shipped')
  expect((await world.finished(run)).status).toBe('succeeded')
  expect(outage.made).toEqual(['invoice', 'mail'])
})

test('children that share a session go on as the same runs, in their order', async () => {
  const outage = createOutage()
  const child: Flow = async (place, run) => {
    if (outage.isOn && place === 2) await run.waitFor('never')
    await run.step('work', outage.work(String(place)))
  }
  const children = [0, 1, 2, 3, 4].map((input) => ({ agent: 'child', input, ...bob }))
  const flow: Flow = (_, run) =>
    Promise.all([
      run.map('all', children, { concurrency: 1 }),
      run
        .waitFor('go')
        .then(() => run.step('mail', () => outage.isOn && Promise.reject(new Error('No.')))),
    ])
  const world = await startFlow(flow, { workflows: { child: { run: child } } })
  const run = await world.start()
  await failBeside(world, run)
  outage.isOn = false
  expect((await world.retried(run)).status).toBe('succeeded')
  expect(outage.made.toSorted()).toEqual(['0', '1', '2', '3', '4'])
  expect(await world.children(run)).toHaveLength(5)
})

test('a child that has not been let in does not hold up its session', async () => {
  const children = [
    { agent: 'hold', input: 1 },
    { agent: 'a', input: 'Digest', ...bob },
  ]
  const flow: Flow = (_, run) => run.map('all', children, { concurrency: 1 })
  const world = await startFlow(flow, { agents: { a: {} }, workflows: { hold } })
  const run = await world.start()
  await world.waiting(run, 'children')
  expect((await world.run({ agent: 'a', input: 'Hello', ...bob })).status).toBe('succeeded')
  await world.signal(await waitingChild(world, run), 'go')
  expect((await world.finished(run)).status).toBe('succeeded')
  const { data } = await world.get('/v1/users/bob/sessions/main/messages')
  expect([data[0].content, data[2].content]).toEqual(['Hello', 'Digest'])
})

test('a turn in the session of a run further up is refused', async () => {
  const middle: Flow = (_, run) => run.agent('inner', { agent: 'a', input: 'Hello', ...bob })
  const flow: Flow = (_, run) => run.agent('outer', { agent: 'middle', input: 1, userId: 'cy' })
  const world = await startFlow(flow, { agents: { a: {} }, workflows: { middle: { run: middle } } })
  expect((await world.flow({}, bob)).error.message).toContain('a run above it')
})

test('a failed child whose session was deleted is not tried again', async () => {
  const outage = createOutage()
  const child: Flow = (_, run) => run.step('work', outage.work('work'))
  const flow: Flow = (_, run) => run.agent('one', { agent: 'child', input: 1, ...bob })
  const world = await startFlow(flow, { workflows: { child: { run: child } } })
  const run = await world.flow()
  await world.ok('DELETE', '/v1/users/bob/sessions/main?keepMemories=true')
  outage.isOn = false
  expect((await world.retried(run)).error.code).toBe('workflow_failed')
  expect(outage.made).toEqual([])
})

test.each(['waits', 'has failed'])(
  'an erased user does not come back, and results keep their places, when sessions expire while the workflow %s',
  async (state) => {
    const outage = createOutage()
    const children = [
      { agent: 'a', input: 'Secret', userId: 'bob' },
      { agent: 'hold', input: 1 },
    ]
    const flow: Flow = async (_, run) => {
      const [results] = await Promise.all([
        run.map('all', children, { onError: 'return' }),
        state !== 'waits' && run.waitFor('go').then(() => run.step('mail', outage.work('mail'))),
      ])
      return results.map(({ output }) => output)
    }
    const world = await startFlow(flow, { agents: { a: {} }, workflows: { hold } })
    const run = await world.start()
    await world.waiting(run, state === 'waits' ? 'children' : 'signal')
    await world.drained()
    if (state !== 'waits') await failBeside(world, run)
    await world.ok('DELETE', '/v1/users/bob')
    await expireSessions(world)
    outage.isOn = false
    if (state !== 'waits') await world.post(`/v1/runs/${run.id}/retry`)
    await world.signal(await waitingChild(world, run), 'go', 'second')
    expect((await world.finished(run)).output).toEqual([null, 'second'])
    expect(
      await world.sql`select from runlore.streams where user_name = 'bob' and not erased`,
    ).toHaveLength(0)
  },
)
