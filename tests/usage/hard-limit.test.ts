import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startNode, startWorld } from '../support/world.ts'

const config = {
  agents: { assistant: { maxOutputTokens: 200, memory: false, stream: false } },
  prices: { 'compatible:chat': { inputPerMillion: 1, outputPerMillion: 10 } },
}

test.runIf(hasRealPostgres)(
  '200 runs on 3 workers use most of a budget, and never more',
  async () => {
    const world = await startWorld(config, { worker: false })
    const counted = { input: 0, output: 0, calls: 0 }
    world.model.script = () => {
      const usage = { input: 10 + (counted.calls % 7), output: 95 + (counted.calls % 9) }
      counted.calls++
      counted.input += usage.input
      counted.output += usage.output
      return { text: 'Done.', usage }
    }
    await world.ok('PUT', '/v1/budgets/all', {
      per: 'app',
      period: 'total',
      limitUsd: 0.1,
      alertAt: 0.5,
    })
    await Promise.all(Array.from({ length: 200 }, () => world.accept({})))
    await Promise.all([
      world.runlore.startWorker(),
      startNode(world.env, config),
      startNode(world.env, config),
    ])

    const runs = await waitFor(async () => {
      const { data } = await world.get('/v1/runs?limit=200')
      return data.every((run) => run.finishedAt) && data
    })
    const microDollars = counted.input + counted.output * 10
    expect(microDollars).toBeLessThanOrEqual(100_000)
    expect(microDollars).toBeGreaterThanOrEqual(80_000)
    const failed = runs.filter((run) => run.status !== 'succeeded')
    expect(failed.map((run) => run.error.code)).toEqual(
      Array(200 - counted.calls).fill('budget_exceeded'),
    )

    const costUsd = microDollars / 1e6
    expect((await world.get('/v1/usage')).data).toMatchObject([
      {
        calls: counted.calls,
        inputTokens: counted.input,
        outputTokens: counted.output,
        costUsd,
        estimatedCalls: 0,
      },
    ])
    expect(await world.get('/v1/budgets/all')).toMatchObject({ spentUsd: costUsd, reservedUsd: 0 })
    expect(await world.sql`select from runlore.events where type = 'budget.alert'`).toHaveLength(1)

    await world.ok('PUT', '/v1/budgets/all', { per: 'app', period: 'total', limitUsd: 1 })
    await world.post(`/v1/runs/${failed[0].id}/retry`)
    expect(await world.ended(failed[0])).toMatchObject({ status: 'succeeded', output: 'Done.' })
  },
)
