import { join } from 'node:path'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { QUICK_REAPING } from '../fleet/support.ts'
import { spawnRunlore } from '../support/process.ts'
import { createSetting, startNode } from '../support/world.ts'
import config from './reader-config.ts'
import { eventsOf, filler, isSummary, reader, where } from './support.ts'

const TASK = 'Read all 500 pages'

test.runIf(hasRealPostgres)(
  '500 steps of 20 KB stay under compactAtTokens, keep the task and survive kill -9 in a compaction',
  { timeout: 300_000 },
  async () => {
    const { env, model } = await createSetting({
      ...QUICK_REAPING,
      RUNLORE_MODEL: 'anthropic:claude-fable-5-1',
    })
    const api = await startNode(env, config as never, false)
    const RUNLORE_CONFIG = join(import.meta.dirname, 'reader-config.ts')
    const startWorker = () => spawnRunlore(['worker'], { env: { ...env, RUNLORE_CONFIG } })

    let worker = startWorker()
    let summaries = 0
    const faults: string[] = []
    const read = reader(500)
    model.script = async (request) => {
      model.requests.length = 0
      if (isSummary(request)) {
        if (++summaries > 1) return read(request)
        worker.child.kill('SIGKILL')
        await worker.exited
        worker = startWorker()
        return { text: 'Nobody reads this.' }
      }
      const newest = request.messages.at(-1)!
      const page = newest.toolCallId?.replace('_', '')
      if (!request.messages[0]!.text.startsWith(TASK)) faults.push(`no task at ${page}`)
      if (page && newest.text !== filler(page, 20_000)) faults.push(`${page} is not whole`)
      return { ...read(request), reasoning: 'One more page.' }
    }

    const { id } = await api.accept({ ...where, input: TASK })
    const run = await waitFor(
      async () => {
        const now = await api.get(`/v1/runs/${id}?wait=5`)
        return now.finishedAt && now
      },
      { what: 'the run to end', timeoutMs: 280_000 },
    )
    expect(run).toMatchObject({ status: 'succeeded', steps: 501 })
    expect(faults).toEqual([])
    expect(await eventsOf(api, run, 'model.failed')).toEqual([])
    expect(await eventsOf(api, run, 'tool.started')).toHaveLength(500)
    expect(await eventsOf(api, run, 'run.resumed')).not.toEqual([])

    const compactions = await eventsOf(api, run, 'context.compacted')
    const written = compactions.filter(({ content }) => content?.summary)
    expect(written).toHaveLength(summaries - 1)
    expect(written).not.toEqual([])
    const calls = [...(await eventsOf(api, run, 'model.completed')), ...written]
    expect(Math.max(...calls.map(({ data }) => data.usage!.inputTokens))).toBeLessThan(100_000)
  },
)
