import { rebuild } from '@runlore/log'
import type { ModelRequest } from '@runlore/testing'
import { expect, test } from 'vitest'
import { anyInput, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import {
  DONE,
  eventsOf,
  fetchTool,
  filler,
  isSummary,
  promptAt,
  reader,
  readResult,
  SESSION,
  storedText,
  textOf,
  where,
} from './support.ts'

const TASK = 'Read every page of the report'

function startReader(agent: object, bytes: number, more: object = {}) {
  const assistant = { tools: ['fetch'], maxSteps: 1000, memory: false, ...agent }
  return startWorld({ agents: { assistant }, tools: { fetch: fetchTool(bytes) }, ...more })
}

const tokensOf = ({ body }: ModelRequest) => JSON.stringify(body).length / 4

test('of 110 results of 20 KB the old ones shrink, the newest is whole, and all can be read', async () => {
  const world = await startReader({}, 20_000)
  const asked = script(
    world,
    reader(110, ({ toolResults }) =>
      toolResults.length === 110 ? readResult({ toolCallId: 'page_3' }) : DONE,
    ),
  )
  const run = await world.run({ input: TASK })
  expect(run).toMatchObject({ status: 'succeeded', steps: 112 })
  expect(asked.filter(isSummary)).toEqual([])
  expect(Math.max(...asked.map(tokensOf))).toBeLessThan(100_000)
  for (const [page, request] of asked.slice(0, 111).entries()) {
    if (page > 0) expect(request.toolResults.at(-1)).toBe(filler(`page${page}`, 20_000))
  }
  expect(asked[1]!.tools).toEqual(['fetch'])
  expect(asked[110]!.tools).toEqual(['fetch', 'read_result'])
  expect(asked[110]!.toolResults[2]).toMatch(/^page3 lorem.{150,300}\n.*read_result.*page_3/)
  expect(asked[111]!.toolResults.at(-1)).toBe(filler('page3', 20_000))

  // Between compactions the prompt only grows at its end, which is what a cache needs.
  const changed = asked.filter(
    (request, step) =>
      step > 0 && !textOf(request).startsWith(textOf(asked[step - 1]!).slice(0, -1)),
  )
  const compactions = await eventsOf(world, run, 'context.compacted')
  expect(changed).toHaveLength(compactions.length)
  expect(compactions.length).toBeLessThan(15)
})

test('50 calls with 12 KB of arguments go on, and read_result has the arguments', async () => {
  const world = await startWorld({
    agents: { assistant: { tools: ['write'], maxSteps: 60 } },
    tools: { write: anyInput(() => 'Saved.') },
  })
  const write = (n: number) => ({
    toolCalls: [
      { name: 'write', id: `w${n}`, input: { path: `/${n}`, text: filler(`f${n}`, 12e3) } },
    ],
  })
  const asked = script(world, (request) => {
    if (tokensOf(request) > 110_000) return { status: 400, message: 'prompt is too long' }
    const made = request.toolResults.length
    return made < 50 ? write(made + 1) : made === 50 ? readResult({ toolCallId: 'w1' }) : DONE
  })
  expect(await world.run({})).toMatchObject({ status: 'succeeded', steps: 52 })
  expect(asked).toHaveLength(52)
  const inputs = asked[50]!.messages.flatMap(({ toolCalls = [] }) => toolCalls.map((c) => c.input))
  expect(inputs[0]).toEqual({ path: '/1', text: expect.stringMatching(/^f1 .{150,250}\n.*w1/) })
  expect(inputs[49]).toEqual(write(50).toolCalls[0]!.input)
  expect(asked[51]!.toolResults.at(-1)).toContain('end-of-f1')
})

test('when stubs are not enough, the compactionModel writes a summary that is billed', async () => {
  const price = { inputPerMillion: 1, outputPerMillion: 2 }
  const world = await startReader(
    { compactAtTokens: 4000, compactionModel: 'openai:small' },
    2000,
    {
      prices: { 'compatible:chat': price, 'openai:small': price },
    },
  )
  const asked = script(world, reader(60))
  const run = await world.run({ ...where, input: TASK })
  expect(run).toMatchObject({ status: 'succeeded', steps: 61 })
  expect(Math.max(...asked.map(tokensOf))).toBeLessThan(4000)

  const summaries = asked.filter(isSummary)
  expect(summaries.length).toBeGreaterThan(1)
  expect(new Set(summaries.map(({ model }) => model))).toEqual(new Set(['small']))
  expect(summaries[0]!.lastUserText).toMatch(/The user: Read every page[^]*page_1: fetch[^]*page1 /)
  expect(summaries[1]!.lastUserText).toContain('Pages were read.')
  const last = asked.at(-1)!
  expect(textOf(last)).toMatch(/Read every page of the report.*<summary>.*Pages were read/)
  expect(textOf(last)).not.toContain('"page_1"')

  const spent = [
    ...(await eventsOf(world, run, 'model.completed')),
    ...(await eventsOf(world, run, 'context.compacted')),
  ].flatMap(({ data }) => data.spend ?? [])
  expect(spent).toHaveLength(asked.length)
  const inputTokens = spent.reduce((sum, each) => sum + each.inputTokens, 0)
  expect(run.usage.inputTokens).toBe(inputTokens)
  const [billed] = await world.sql`select sum(input_tokens)::integer as tokens from runlore.usage`
  expect(billed!['tokens']).toBe(inputTokens)
  expect(await rebuild(world.log, { check: true, by: 'test' })).toMatchObject({ differences: [] })
})

test('a summary has to fit the budget like any step', async () => {
  const world = await startReader({ compactAtTokens: 4000, compactionModel: 'openai:dear' }, 2000, {
    prices: { 'compatible:chat': { inputPerMillion: 0 }, 'openai:dear': { inputPerMillion: 1e4 } },
  })
  await world.ok('PUT', '/v1/budgets/cap', { per: 'run', period: 'total', limitUsd: 1 })
  const asked = script(world, reader(60))
  const run = await world.run({ input: TASK })
  expect(run.error).toMatchObject({ code: 'budget_exceeded' })
  expect(run.error.message).toContain('could not be summarised')
  expect(asked.filter(isSummary)).toEqual([])
})

test("a provider's outage in a compaction is ridden out", async () => {
  const world = await startReader({ compactAtTokens: 4000 }, 2000)
  let outages = 2
  const read = reader(40)
  script(world, (request) =>
    isSummary(request) && outages-- > 0 ? { status: 503 } : read(request),
  )
  const run = await world.run({ input: TASK })
  expect(run).toMatchObject({ status: 'succeeded', steps: 41 })
  const failures = await eventsOf(world, run, 'model.failed')
  expect(failures.map(({ data }) => data.compaction)).toEqual([true, true])
})

test("the provider's own count corrects the estimate", async () => {
  const world = await startReader({ compactAtTokens: 20_000 }, 3000)
  const read = reader(30)
  const counted = (request: ModelRequest) => Math.ceil(tokensOf(request) * 4)
  const asked = script(world, (request) => ({
    ...read(request),
    usage: { input: counted(request), output: 10 },
  }))
  expect(await world.run({ input: TASK })).toMatchObject({ status: 'succeeded' })
  expect(Math.max(...asked.map(counted))).toBeLessThan(21_000)
})

test("a window below compactAtTokens is learnt from the model's refusal", async () => {
  const world = await startReader({}, 20_000)
  const read = reader(40)
  let refusals = 0
  const asked = script(world, (request) => {
    if (tokensOf(request) <= 32_000) return read(request)
    refusals++
    return { status: 400, message: "This model's maximum context length is 32000 tokens." }
  })
  expect(await world.run({ input: TASK })).toMatchObject({ status: 'succeeded', steps: 41 })
  expect(refusals).toBe(1)
  expect(asked.at(-1)!.toolResults.at(-1)).toBe(filler('page40', 20_000))
})

test('erasing a step erases the summaries and the readings of it', async () => {
  const world = await startReader({ compactAtTokens: 4000 }, 2000)
  const read = reader(30, ({ toolResults }) =>
    toolResults.at(-1)!.startsWith('page30') ? readResult({ toolCallId: 'page_2' }) : DONE,
  )
  script(world, (request) => (isSummary(request) ? { text: 'It had page2 in it.' } : read(request)))
  const run = await world.run({ ...where, input: TASK })
  expect(JSON.stringify(await promptAt(world, run))).toMatch(/It had page2.*end-of-page2/)

  const steps = await eventsOf(world, run, 'model.completed')
  await world.ok('DELETE', `${SESSION}/messages/${steps[1]!.id}`)
  const shown = JSON.stringify(await promptAt(world, run))
  expect(shown).not.toMatch(/page2\b/)
  expect(shown).toContain('page3 ')
  await world.drained()
  expect(await storedText(world)).not.toMatch(/page2\b/)
})
