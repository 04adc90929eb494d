import { once } from 'node:events'
import { hasRealPostgres, type ModelServer, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startFleet } from '../fleet/processes.ts'
import { expectCleanRebuild } from '../memory/support.ts'
import { script } from '../support/script.ts'
import { done, startMetered, usageVerbs } from './support.ts'

/** Never answers the first request, and answers all others. */
function hangOnce(model: ModelServer) {
  const requests = script({ model }, ({ signal }) => once(signal, 'abort').then(() => done), done)
  return () => waitFor(() => requests.length > 0)
}

test.runIf(hasRealPostgres)('a call cut off by kill -9 is charged once', async () => {
  const fleet = await startFleet()
  const { budget, spent, report } = usageVerbs(fleet.api)
  await budget({ limitTokens: 100_000 })
  const reached = hangOnce(fleet.model)
  const run = await fleet.api.accept({})
  const worker = await fleet.startWorker()
  await reached()
  const { reservedTokens } = await spent()
  worker.child.kill('SIGKILL')
  await fleet.api.runlore.startWorker()

  expect((await fleet.api.ended(run)).usage).toMatchObject({ inputTokens: 10, outputTokens: 990 })
  expect(await spent()).toMatchObject({ spentTokens: reservedTokens + 1000, reservedTokens: 0 })
  expect(await report()).toMatchObject([
    { calls: 1, outputTokens: 990, estimatedCalls: 1, estimatedTokens: reservedTokens },
  ])
  await expectCleanRebuild(fleet.api)
})

test('a cancelled call is charged once, as an estimate', async () => {
  const world = await startMetered()
  await world.budget({ limitUsd: 1 })
  const reached = hangOnce(world.model)
  const run = await world.accept({ userId: 'ann' })
  await reached()
  const { reservedUsd } = await world.spent()
  await world.post(`/v1/runs/${run.id}/cancel`)
  await waitFor(async () => (await world.report())[0].estimatedCalls > 0)
  expect(await world.spent()).toMatchObject({ spentUsd: reservedUsd, reservedUsd: 0 })
  expect(await world.report('groupBy=user,agent')).toMatchObject([
    { userId: 'ann', agent: 'assistant', estimatedCalls: 1, estimatedCostUsd: reservedUsd },
  ])
})

test('a stream that breaks off is an estimate, beside the attempt that follows', async () => {
  const world = await startMetered()
  await world.budget({ limitTokens: 100_000 })
  script(world, { text: 'Half of an', breakOff: 'end' }, done)
  expect(await world.endings({})).toEqual(['succeeded'])
  const [row] = await world.report()
  expect(row).toMatchObject({ calls: 1, estimatedCalls: 1 })
  expect(await world.spent()).toMatchObject({
    spentTokens: 1000 + row.estimatedTokens,
    reservedTokens: 0,
  })
})

test('a call outside any run gives its reservation up as soon as it is cut off', async () => {
  const world = await startMetered({}, { worker: false })
  await world.budget({ limitTokens: 100_000 })
  const stop = new AbortController()
  world.model.embed = () => {
    stop.abort()
    return { status: 500 }
  }
  const { models } = world.runtime.services.memory.billedTo({ app: 'default', agents: [] })
  const embed = () => models.embed({ model: 'compatible:e', texts: ['Hi'], signal: stop.signal })
  await expect(embed()).rejects.toThrow('aborted')
  // This one is never sent.
  await expect(embed()).rejects.toThrow('aborted')
  expect(await world.spent()).toMatchObject({ spentTokens: 4, reservedTokens: 0 })
})
