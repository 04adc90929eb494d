import { hasRealPostgres, waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { startFleet } from './processes.ts'
import { scriptSteps } from './support.ts'

describe.runIf(hasRealPostgres)('a tool', { timeout: 180_000 }, () => {
  test('that kills its worker, and is asked for again and again, kills at most four', async () => {
    const { api, model, startWorker } = await startFleet()
    scriptSteps(model, () => ({ toolCalls: [{ name: 'crash' }] }))
    let worker = await startWorker()
    const run = await api.accept({})
    const hasEnded = async () => (await api.get(`/v1/runs/${run.id}`)).status === 'failed'

    let killed = 0
    while (killed <= 4) {
      await waitFor(async () => worker.child.signalCode || (await hasEnded()))
      if (!worker.child.signalCode) break
      killed++
      worker = await startWorker()
    }

    expect(killed).toBeLessThanOrEqual(4)
    expect((await api.ended(run)).error.message).toContain('crash')
  })

  test('that throws where nothing catches it has its worker drain', async () => {
    const { api, ...fleet } = await startFleet({ LOG_LEVEL: 'error', RUNLORE_DRAIN_SECONDS: '60' })
    const worker = await fleet.startWorker()
    const other = await api.accept({ input: 'charge' })
    await fleet.toolCalled()

    await api.accept({ input: 'late' })
    await waitFor(() => worker.output.stderr.includes('an exception was not caught'))
    fleet.finishTools()

    expect((await worker.exited).code).toBe(1)
    await fleet.startWorker()
    expect((await api.ended(other)).output).toBe(`done by ${worker.child.pid}`)
  })

  test('that leaves a rejected promise behind is logged, and harms no run', async () => {
    const { api, ...fleet } = await startFleet({ LOG_LEVEL: 'error' })
    const worker = await fleet.startWorker()
    const other = await api.accept({ input: 'charge' })
    await fleet.toolCalled()

    expect((await api.run({ input: 'stray' })).output).toBe('done')
    fleet.finishTools()

    expect((await api.ended(other)).output).toBe(`done by ${worker.child.pid}`)
    expect(worker.output.stdout + worker.output.stderr).toContain('a promise was rejected')
  })
})
