import { waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { startNode, startWorld, type World } from '../support/world.ts'
import { countOf, holdSteps, inputsOf, parked, range, scriptSteps } from './support.ts'

const MODEL = 'compatible:chat'
const TOO_MANY = { status: 429, message: 'Rate limit reached.', headers: { 'retry-after': '100' } }

const acceptMany = (world: World, count: number, more: object = {}) =>
  Promise.all(range(count).map((n) => world.accept({ input: `${n}`, ...more })))

const waiting = (world: World, count: number) =>
  waitFor(async () => (await world.get('/v1/runs?status=waiting&limit=100')).data.length === count)

async function expectAllSucceed(world: World, runs: { id: string }[]) {
  for (const run of runs) expect((await world.ended(run)).status).toBe('succeeded')
}

describe("a model's quota", () => {
  test('of requests holds across workers, and waiting costs a run one event and no time', async () => {
    const config = {
      models: { [MODEL]: { requestsPerMinute: 0.1 } },
      agents: { assistant: { timeoutSeconds: 60, retryForSeconds: 60 } },
    }
    const world = await startWorld(config)
    await startNode(world.env, config)
    const runs = await acceptMany(world, 4)

    for (const turn of [1, 2, 3]) {
      await waitFor(() => world.model.requests.length >= turn)
      await parked(world, 4 - turn)
      expect(world.model.requests).toHaveLength(turn)
      const { data } = await world.get('/v1/runs?status=waiting')
      expect(data.map((run: { waitingFor: string }) => run.waitingFor)).toContain('model')
      await world.advanceClock(610)
    }

    await expectAllSucceed(world, runs)
    for (const run of runs) {
      expect(countOf(await world.events(run), 'run.waiting')).toBeLessThanOrEqual(1)
    }
  })

  test('of requests is spread evenly', async () => {
    const world = await startWorld({ models: { [MODEL]: { requestsPerMinute: 600 } } })
    const started = performance.now()
    const arrivals: number[] = []
    scriptSteps(world.model, () => {
      arrivals.push(performance.now() - started)
      return { text: 'Hi.' }
    })

    await expectAllSucceed(world, await acceptMany(world, 20))

    // A slow machine can only make a request later.
    expect(arrivals.filter((at, index) => at < index * 100)).toEqual([])
  })

  test('of tokens is charged with what calls really use', async () => {
    const world = await startWorld({ models: { [MODEL]: { tokensPerMinute: 10_000 } } })
    scriptSteps(world.model, () => ({ text: 'Hi.', usage: { input: 20_000, output: 30_000 } }))
    await world.run({})
    await waitFor(async () => {
      const [gate] = await world.sql`
        select from runlore.model_gates where tokens_until > runlore.now() + interval '4 min'`
      return gate
    })

    const next = await world.accept({})
    await parked(world, 1)
    await world.advanceClock(306)

    await expectAllSucceed(world, [next])
  })

  test('that was set too low holds nothing back once it is taken away', async () => {
    const world = await startWorld({ models: { [MODEL]: { tokensPerMinute: 100 } } })
    scriptSteps(world.model, () => ({ text: 'Hi.', usage: { input: 20_000, output: 1000 } }))
    await world.run({})
    const held = await world.accept({})
    await parked(world, 1)
    await world.runtime.drain()

    const api = await startNode(world.env)

    expect((await api.ended(held)).status).toBe('succeeded')
  })

  test('keeps no room for runs that were woken and have found another model', async () => {
    const world = await startWorld({
      agents: { assistant: { model: [MODEL, 'compatible:spare'] } },
      models: { 'compatible:spare': { maxConcurrent: 1 } },
    })
    const back = Promise.withResolvers<{ text: string }>()
    scriptSteps(world.model, ({ model }) => (model === 'chat' ? { status: 500 } : back.promise))
    const runs = await acceptMany(world, 12)
    await parked(world, 11)

    scriptSteps(world.model, () => ({ text: 'Back.' }))
    back.resolve({ text: 'Spare.' })

    await waiting(world, 0)
    await expectAllSucceed(world, runs)
  })

  test('of concurrent calls holds across workers, for memory too', async () => {
    const config = { models: { [MODEL]: { maxConcurrent: 2 } } }
    const world = await startWorld(config)
    await startNode(world.env, config)
    const full = Promise.withResolvers<void>()
    let [inFlight, most] = [0, 0]
    world.model.script = async ({ schemaName }) => {
      most = Math.max(most, ++inFlight)
      await full.promise
      await world.sql`select pg_sleep(0.02)`
      inFlight--
      return { text: schemaName ? '{"facts": []}' : 'Hi.' }
    }
    const runs = await Promise.all(
      range(8).map((n) => world.accept({ userId: `u${n}`, input: 'I live in Oslo.' })),
    )
    await parked(world, 6)
    full.resolve()

    await expectAllSucceed(world, runs)
    const extractions = () => world.model.requests.filter(({ schemaName }) => schemaName)
    await waitFor(() => extractions().length === 8)
    expect(most).toBe(2)
  })

  test('lets a run that is in line be cancelled, and gives its turn to the next', async () => {
    const world = await startWorld({ models: { [MODEL]: { maxConcurrent: 1 } } })
    const steps = holdSteps(world.model)
    const first = await world.accept({ input: 'first' })
    await steps.reached(1)
    const cancelled = await world.accept({ input: 'cancelled' })
    await parked(world, 1)
    const last = await world.accept({ input: 'last' })
    await parked(world, 2)

    await world.post(`/v1/runs/${cancelled.id}/cancel`)
    steps.releaseAll()

    await expectAllSucceed(world, [first, last])
    expect(inputsOf(world.model)).toEqual(['first', 'last'])
  })
})

describe('after a 429', () => {
  test('no worker asks again until its time is over, and then not all at once', async () => {
    const world = await startWorld({}, { worker: { concurrency: 4 } })
    scriptSteps(world.model, () => TOO_MANY)
    const runs = await acceptMany(world, 30)
    await waiting(world, 30)
    await startNode(world.env)
    runs.push(...(await acceptMany(world, 10)))
    await waiting(world, 40)
    expect(world.model.requests.length).toBeLessThanOrEqual(4)

    const arrivals: number[] = []
    const started = performance.now()
    scriptSteps(world.model, () => {
      arrivals.push(performance.now() - started)
      return { text: 'Back.' }
    })
    const [{ seconds }] = await world.sql<[{ seconds: number }]>`
      select extract(epoch from cool_until - runlore.now())::float8 as seconds
      from runlore.model_gates`
    await world.advanceClock(seconds)

    await expectAllSucceed(world, runs)
    expect(arrivals.filter((at) => at < 500).length).toBeLessThanOrEqual(15)
  })

  test('a new worker, which may have a new key, cuts a long rest to a minute', async () => {
    const world = await startWorld()
    scriptSteps(world.model, () => ({ ...TOO_MANY, headers: { 'retry-after': '3000' } }))
    await world.run({})
    const held = await world.accept({})
    await parked(world, 1)
    scriptSteps(world.model, () => ({ text: 'Back.' }))

    await startNode(world.env)
    await world.advanceClock(61)

    await expectAllSucceed(world, [held])
  })

  test('runs go straight to their fallback', async () => {
    const config = { agents: { assistant: { model: [MODEL, 'compatible:spare'] } } }
    const world = await startWorld(config)
    scriptSteps(world.model, ({ model }) => (model === 'chat' ? TOO_MANY : { text: 'Spare.' }))
    await world.run({})
    const other = await startNode(world.env, config)

    for (let count = 0; count < 6; count++) expect((await other.run({})).output).toBe('Spare.')
    expect(world.model.requests.filter(({ model }) => model === 'chat')).toHaveLength(1)
  })
})
