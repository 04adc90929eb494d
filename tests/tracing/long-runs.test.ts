import type { Event } from '@runlore/contracts'
import { draft } from '@runlore/log'
import { hasRealPostgres } from '@runlore/testing'
import postgres from 'postgres'
import { expect, onTestFinished, test } from 'vitest'
import { followRuns } from '../../packages/tracing/src/follow-runs.ts'
import { withTexts } from '../../packages/tracing/src/span-texts.ts'
import { toSpan } from '../../packages/tracing/src/read-trace.ts'
import { anyInput, script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { traceOf } from './support.ts'

const UNTRACED = { env: { OTEL_SDK_DISABLED: 'true' } }

const config = (agent: object = {}, resultChars = 2000) => ({
  agents: { assistant: { tools: ['read'], maxSteps: 100, ...agent } },
  tools: { read: anyInput((input: unknown) => JSON.stringify(input).padEnd(resultChars, ' a')) },
  prices: { 'compatible:brief': { inputPerMillion: 1, outputPerMillion: 4 } },
})
const reads = (count: number) =>
  Array.from({ length: count }, (_, page) => ({
    toolCalls: [0, 1].map((half) => ({ name: 'read', input: { page, half } })),
  }))

/** A connection that keeps all that it reads. */
function watched(world: World) {
  const rows: unknown[] = []
  const row = { from: (each: postgres.Row) => (rows.push(each), each) }
  const transform = { column: { from: postgres.toCamel }, row }
  const sql = postgres(world.env['DATABASE_URL']!, { max: 1, transform })
  onTestFinished(() => sql.end())
  return { sql, text: () => JSON.stringify(rows) }
}

test.runIf(hasRealPostgres)('a run ten times as long takes ten times the reading', async () => {
  const world = await startWorld(config(), UNTRACED)
  async function bytesToFollow(steps: number): Promise<number> {
    script(world, ...reads(steps), { text: 'Done.' })
    const run = await world.run({})
    expect(run.status).toBe('succeeded')
    const { sql, text } = watched(world)
    const follow = followRuns(sql)
    for (const { id } of await world.events(run)) await follow([[run.id, [id]]])
    return text().length
  }
  const [short, long] = [await bytesToFollow(4), await bytesToFollow(40)]
  expect(long / short).toBeLessThan(10)
})

test.for([1000, 1])(
  'processes that keep %i runs in mind share out the same spans',
  async (most) => {
    const world = await startWorld(config({ compactAtTokens: 3000 }), UNTRACED)
    const runs = []
    for (const userId of ['ann', 'bob']) {
      script(world, ...reads(4), { status: 400 }, ...reads(1), { text: 'Done.' })
      const run = await world.run({ userId, sessionId: 'one' })
      await world.post(`/v1/runs/${run.id}/retry`)
      expect((await world.ended(run)).status).toBe('succeeded')
      const ids = ((await world.events(run)) as Event[]).map(({ id }) => id)
      // Now and then a process hears of two commits in the wrong order.
      for (let n = 3; n + 1 < ids.length; n += 7) ids.splice(n, 2, ids[n + 1]!, ids[n]!)
      runs.push({ id: run.id as string, ids })
    }

    const processes = [followRuns(world.sql, most), followRuns(world.sql, most)]
    const exported = []
    for (let n = 0; runs.some(({ ids }) => n < ids.length); n++) {
      const noted = runs.map(({ id, ids }): [string, string[]] => [id, ids.slice(n, n + 1)])
      const ended = await processes[n % 5 < 3 ? 0 : 1]!(noted)
      exported.push(
        ...ended.flatMap(({ owner, spans }) => spans.map((each) => toSpan(each, owner))),
      )
    }
    const whole = (await Promise.all(runs.map((run) => traceOf(world, run))))
      .flat()
      .filter(({ name }) => !name.startsWith('memory.'))
    expect(whole.map(({ name }) => name)).toContain('context.compact')
    const byId = (a: { spanId: string }, b: { spanId: string }) => a.spanId.localeCompare(b.spanId)
    expect(exported.toSorted(byId)).toEqual(whole.toSorted(byId))
  },
)

test.runIf(hasRealPostgres)('text is read late, and never a whole result or a prompt', async () => {
  const world = await startWorld(config({}, 1_000_000), UNTRACED)
  script(world, ...reads(1), { text: 'Done.' })
  const run = await world.run({ input: 'planted', userId: 'ann' })
  const events: Event[] = await world.events(run)
  expect(events.map(({ type }) => type)).toContain('tool.result_kept')

  const { sql, text } = watched(world)
  const ended = await followRuns(sql)([[run.id, events.map(({ id }) => id)]])
  expect(text()).not.toMatch(/planted|"prompt"/)
  const exported = async () => JSON.stringify(await Array.fromAsync(withTexts(sql, ended)))
  expect(await exported()).toContain('planted')
  expect(text().length).toBeLessThan(200_000)
  await world.ok('DELETE', '/v1/users/ann')
  expect(await exported()).not.toContain('planted')
})

test('a compaction has a span, with its cost if a model wrote a summary', async () => {
  const world = await startWorld(
    config({ compactAtTokens: 3000, compactionModel: 'compatible:brief' }),
  )
  const steps = reads(25)
  world.model.script = ({ model }) =>
    model === 'brief'
      ? { text: 'Pages were read.', usage: { input: 1000, output: 500 } }
      : (steps.shift() ?? { text: 'Done.' })
  const spans = await traceOf(world, await world.run({}))
  const compactions = spans.filter(({ name }) => name === 'context.compact')
  const attributes = compactions.map((span) => span.attributes)
  expect(attributes[0]).not.toHaveProperty('gen_ai.request.model')
  expect(attributes[0]!['runlore.compaction.tokens_after']).toBeLessThan(
    Number(attributes[0]!['runlore.compaction.tokens_before']),
  )
  expect(attributes).toContainEqual(
    expect.objectContaining({ 'gen_ai.request.model': 'brief', 'gen_ai.usage.cost': 0.003 }),
  )
})

test('an input that joins a run does not move the start of the call under way', async () => {
  const world = await startWorld({}, { ...UNTRACED, worker: false })
  const run = await world.accept({ userId: 'ann', sessionId: 'one' })
  const stream = { app: 'default', userId: 'ann', sessionId: 'one' }
  const at = { runId: run.id }
  const failure = { step: 1, attempt: 1, code: 'model_failed', retryable: true }
  const times = []
  for (const event of [
    draft('run.resumed', { worker: run.id }, null, at),
    draft('run.steered', {}, { input: 'And one more thing' }, at),
    draft('model.failed', failure, { message: 'Down.' }, at),
  ]) {
    await world.advanceClock(60)
    const result = await world.log.commit({ stream, events: [event] })
    times.push('at' in result && Date.parse(result.at))
  }
  const call = (await traceOf(world, run)).find(({ name }) => name === 'chat')!
  expect([call.startTime, call.endTime!].map(Date.parse)).toEqual([times[0], times[2]])
})
