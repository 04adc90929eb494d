import type { Event } from '@runlore/cli'
import type { ModelRequest, Reply } from '@runlore/testing'
import { expect, test } from 'vitest'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'

const ODD = 'a\0b\ud83dc\\u0000d\\\0😀'
const STORED = 'a\uFFFDb\uFFFDc\\u0000d\\\uFFFD😀'
const where = { userId: 'ada', sessionId: 's' }

test('NUL and half an emoji become U+FFFD everywhere, and harm no neighbour', async () => {
  const tools = { odd: anyInput(() => ODD), throws: anyInput(() => Promise.reject(new Error(ODD))) }
  const world = await startWorld({ agents: { assistant: { tools: Object.keys(tools) } }, tools })
  script(world, ({ lastUserText, toolResults }) => {
    if (lastUserText.endsWith('Hello')) return { text: 'Hi.' }
    if (lastUserText === 'fail') return { status: 400, message: ODD }
    if (toolResults.length > 0) return { text: ODD, reasoning: ODD, finishReason: ODD }
    return {
      toolCalls: [
        { name: 'odd', input: { [ODD]: ODD }, id: ODD },
        { name: 'throws' },
        { name: ODD },
      ],
    }
  })
  const [odd, neighbour, failed] = await Promise.all([
    world.run({ ...where, input: ODD, metadata: { [ODD]: ODD }, context: { ODD } }),
    world.run({}),
    world.run({ input: 'fail' }),
  ])
  expect(odd).toMatchObject({ output: STORED, metadata: { [STORED]: STORED } })
  expect(neighbour.output).toBe('Hi.')
  expect(failed.error.message).toContain(STORED)
  const events: Event[] = await world.events(odd)
  expect(events[0]!.content).toMatchObject({ input: STORED, context: { ODD: STORED } })
  const outputs = events.flatMap((event) =>
    event.type === 'tool.completed' ? event.content!.output : [],
  )
  expect(outputs).toContain(STORED)
  expect(outputs).toContainEqual({ error: { code: 'tool_failed', message: STORED } })
  expect((await world.run(where)).output).toBe('Hi.')
  expect((await world.drained()).dead).toBe(0)
})

test('a result of 20 MB is cut between characters, with a note', async () => {
  const tools = {
    text: anyInput(() => `x${'👨‍👩‍👧'.repeat(2_500_000)}`),
    json: anyInput(() => ({ rows: Array(200_000).fill('y'.repeat(100)) })),
  }
  const world = await startWorld({ agents: { assistant: { tools: ['text', 'json'] } }, tools })
  const asked = script(world, calls('text', 'json'), { text: 'Done.' })
  expect((await world.run({})).output).toBe('Done.')
  expect(asked[1]!.toolResults[0]).toMatch(/^x(👨‍👩‍👧)+\n\[Result truncated/u)
  expect(asked[1]!.toolResults[1]).toContain('[Result truncated')
  const stored = await world.sql`
    select type, max(octet_length(content::text)) as bytes from runlore.readable_events
    where type in ('tool.completed', 'tool.result_kept') group by type order by type`
  expect(stored[0]!['bytes']).toBeLessThan(200_000)
  expect(stored[1]!['bytes']).toBeLessThan(11 * 2 ** 20)
})

test("JSON nested without end is the model's mistake, not the run's end", async () => {
  const deep = `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`
  const world = await startWorld({
    agents: { assistant: { tools: ['current_time'], outputSchema: { type: 'object' } } },
  })
  const asked = script(
    world,
    { toolCalls: [{ name: 'current_time', input: deep }] },
    { text: deep },
    { text: '{}' },
  )
  expect(await world.run({})).toMatchObject({ error: null, output: {}, steps: 3 })
  expect(asked[1]!.toolResults[0]).toContain('nested')
})

/** A model that refuses any request above this size. */
const withWindow =
  (chars: number, answer: (request: ModelRequest) => Reply) => (request: ModelRequest) =>
    JSON.stringify(request.body).length > chars
      ? { status: 400, message: `This model's maximum context length is ${chars} tokens.` }
      : answer(request)

test("a session that outgrows the model's window goes on with its latest turns", async () => {
  const world = await startWorld({ agents: { assistant: { memory: false } } })
  const asked = script(
    world,
    withWindow(12_000, () => ({ text: 'Noted.' })),
  )
  for (let turn = 0; turn < 15; turn++) {
    expect((await world.run({ ...where, input: `${turn} ${'word '.repeat(200)}` })).output).toBe(
      'Noted.',
    )
  }
  const said = asked
    .at(-1)!
    .messages.flatMap(({ role, text }) => (role === 'user' ? parseInt(text) : []))
  expect(said.slice(-2)).toEqual([13, 14])
  expect(said).not.toContain(0)
})

test("a result beyond the model's window is cut further, and spoils no later turn", async () => {
  const world = await startWorld({
    agents: { assistant: { tools: ['big'] } },
    tools: { big: anyInput(() => 'z '.repeat(1e6)) },
  })
  script(
    world,
    withWindow(6000, ({ lastUserText, toolResults }) =>
      lastUserText === 'Look' && !toolResults[0] ? calls('big') : { text: 'Done.' },
    ),
  )
  expect((await world.run({ ...where, input: 'Look' })).output).toBe('Done.')
  expect((await world.run(where)).output).toBe('Done.')
})

test('an input that can never fit fails with the reason, and spoils no later turn', async () => {
  const world = await startWorld()
  script(
    world,
    withWindow(6000, () => ({ text: 'Done.' })),
  )
  const run = await world.run({ ...where, input: 'word '.repeat(100_000) })
  expect(run.error).toEqual({
    code: 'model_failed',
    message: expect.stringContaining('context length'),
  })
  expect((await world.run(where)).output).toBe('Done.')
})

test('a blank input, which providers refuse, is never sent as it is', async () => {
  const world = await startWorld()
  script(world, ({ messages }) =>
    messages.some(({ text }) => !text.trim())
      ? { status: 400, message: 'Blank text' }
      : { text: 'Done.' },
  )
  expect((await world.run({ ...where, input: ' \n' })).output).toBe('Done.')
  expect((await world.run(where)).output).toBe('Done.')
})
