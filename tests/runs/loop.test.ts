import type { ToolCall } from '@runlore/cli'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import { jsonSchema, tool } from 'ai'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { anyInput, calls, script } from '../support/script.ts'
import { startNode, startWorld } from '../support/world.ts'

const never = () => new Promise<never>(() => {})

test("a step's tools run at once, and their results keep the calls' order", async () => {
  const second = Promise.withResolvers<void>()
  const world = await startWorld({
    agents: { assistant: { tools: ['first', 'second'] } },
    tools: {
      first: anyInput(() => second.promise.then(() => 'one')),
      second: anyInput(() => {
        setImmediate(() => second.resolve())
        return 'two'
      }),
    },
  })
  const usage = { input: 10, output: 3 }
  const asked = script(world, { ...calls('first', 'second'), usage }, { text: 'Done.', usage })
  expect(await world.run({})).toMatchObject({
    output: 'Done.',
    steps: 2,
    usage: { inputTokens: 20, outputTokens: 6 },
  })
  expect(asked[1]!.toolResults).toEqual(['one', 'two'])
})

test('each step is one commit, with all that follows from it', async () => {
  const world = await startWorld({ agents: { assistant: { tools: ['current_time'] } } })
  script(world, calls('current_time'), { text: 'Done.' })
  const run = await world.run({ userId: 'ada' })
  const commits = await world.sql`
    select string_agg(type, ' ' order by seq) as types from runlore.events
    where run_id = ${run.id}
      and stream_id = (select stream_id from runlore.runs where id = ${run.id})
    group by xmin::text order by min(seq)`
  expect(commits.map(({ types }) => types)).toEqual([
    'run.accepted',
    'run.started',
    'model.completed tool.started',
    'tool.completed',
    'model.completed memory.extraction_requested run.succeeded',
  ])
})

test("the AI SDK's tools work as they are", async () => {
  const world = await startWorld({
    agents: { assistant: { tools: ['add', 'count', 'checked'] } },
    tools: {
      add: tool({
        description: 'Adds',
        inputSchema: z.object({ a: z.number(), b: z.number().default(2) }),
        execute: ({ a, b }) => ({ sum: a + b }),
        toModelOutput: ({ output }) => ({ type: 'text', value: `It is ${output.sum}` }),
      }),
      count: tool({
        inputSchema: z.object({}),
        async *execute() {
          yield 'working'
          yield 'last'
        },
      }),
      checked: tool({
        inputSchema: jsonSchema({ type: 'object', required: ['id'] }),
        execute: () => 'ran',
      }),
    },
  })
  const toolCalls = [
    { name: 'add', input: { a: 1 } },
    { name: 'count' },
    { name: 'checked', input: {} },
  ]
  const asked = script(world, { toolCalls }, { text: 'Done.' })
  await world.run({})
  expect(asked[1]!.toolResults).toEqual([
    'It is 3',
    'last',
    expect.stringContaining('invalid_input'),
  ])
})

test('a tool that throws, hangs or returns no JSON is a result, and the run goes on', async () => {
  const circle: Record<string, unknown> = {}
  circle['self'] = circle
  const tools = {
    throws: anyInput(() => Promise.reject(new Error('No such order'))),
    hangs: { ...anyInput(never), timeoutSeconds: 0.05 },
    circle: anyInput(() => circle),
    nothing: anyInput(() => undefined),
    big: anyInput(() => ({ n: 10n })),
    off: { ...anyInput(() => 'ran'), enabled: false },
  }
  const world = await startWorld({ agents: { assistant: { tools: Object.keys(tools) } }, tools })
  const asked = script(world, calls(...Object.keys(tools), 'current_time'), { text: 'Done.' })
  expect((await world.run({})).output).toBe('Done.')
  expect(asked[0]!.tools).not.toContain('off')
  const expected = [
    'No such order',
    'tool_timeout',
    '{"self":"[Circular]"}',
    'null',
    '"10"',
    'unknown_tool',
    'unknown_tool',
  ]
  expect(asked[1]!.toolResults).toEqual(expected.map((text) => expect.stringContaining(text)))
})

test('context reaches instructions and tools, and is never read as a template', async () => {
  const seen: ToolCall[] = []
  const world = await startWorld({
    agents: {
      assistant: {
        instructions: '{{context.plan.name}}|{{context.note}}|{{context.none}}|{{today}}',
        tools: ['look'],
      },
    },
    tools: { look: anyInput((_: unknown, call: ToolCall) => seen.push(call)) },
  })
  const asked = script(world, calls('look', 'look'), { text: 'Done.' })
  const context = { plan: { name: 'pro' }, note: '{{today}} $&', secret: 'only for tools' }
  const run = await world.run({ userId: 'ada', sessionId: 's', context })
  expect(asked[0]!.system).toBe(`pro|{{today}} $&||${run.startedAt.slice(0, 10)}`)
  expect(JSON.stringify(asked[1]!.body)).not.toContain(context.secret)
  expect(seen[0]).toMatchObject({
    app: 'default',
    userId: 'ada',
    sessionId: 's',
    runId: run.id,
    context,
  })
  expect(seen[0]!.idempotencyKey).not.toBe(seen[1]!.idempotencyKey)
})

test('maxSteps ends a run that never answers, and its session can go on', async () => {
  const world = await startWorld({
    agents: { assistant: { tools: ['current_time'], maxSteps: 3 } },
  })
  const asked = script(world, calls('current_time'))
  const where = { userId: 'ada', sessionId: 's' }
  expect(await world.run(where)).toMatchObject({
    status: 'failed',
    steps: 3,
    error: { code: 'max_steps' },
  })
  expect(asked).toHaveLength(3)
  script(world, { text: 'Done.' })
  expect((await world.run(where)).output).toBe('Done.')
})

test('timeoutSeconds aborts a hung model or tool, and does not count queueing', async () => {
  const signals: AbortSignal[] = []
  const hang = anyInput((_: unknown, call: ToolCall) => (signals.push(call.abortSignal), never()))
  const world = await startWorld(
    { agents: { hasty: { tools: ['hang'], timeoutSeconds: 3 } }, tools: { hang } },
    { worker: false },
  )
  script(world, (request) => {
    if (request.lastUserText === 'tool') return calls('hang')
    if (request.lastUserText !== 'model') return { text: 'Done.' }
    signals.push(request.signal)
    return never()
  })
  const patient = await world.accept({})
  await world.advanceClock(1000)
  await world.runlore.startWorker()
  expect((await world.ended(patient)).status).toBe('succeeded')

  const runs = await Promise.all(
    ['tool', 'model'].map((input) =>
      world.run({ agent: 'hasty', input, userId: 'ada', sessionId: input }),
    ),
  )
  expect(runs.map((run) => run.error.code)).toEqual(['timeout', 'timeout'])
  await waitFor(() => signals.length === 2 && signals.every((signal) => signal.aborted))
  expect((await world.run({ userId: 'ada', sessionId: 'tool' })).output).toBe('Done.')
})

test('an answer that misses the outputSchema is corrected twice, then fails the run', async () => {
  const world = await startWorld({
    agents: { assistant: { outputSchema: z.object({ total: z.number() }) } },
  })
  const asked = script(
    world,
    { text: 'Seven' },
    { text: '{"total": "7"}' },
    { text: 'Here:\n```json\n{"total": 7}\n```' },
  )
  expect((await world.run({})).output).toEqual({ total: 7 })
  expect(asked[2]!.lastUserText).toContain('total: ')
  script(world, { text: 'Seven' })
  expect(await world.run({})).toMatchObject({
    output: null,
    steps: 3,
    error: { code: 'invalid_output' },
  })
})

test('the output is the text that was checked, where a provider sets drafts apart', async () => {
  const model = {
    specificationVersion: 'v4',
    doGenerate: async () => ({
      content: ['{"total": "?"}', '{"total": 7}'].map((text) => ({ type: 'text', text })),
      structuredOutputText: '{"total": 7}',
      finishReason: { unified: 'stop' },
    }),
  }
  const world = await startWorld({
    providers: { acme: () => model },
    agents: {
      assistant: { model: 'acme:m', stream: false, outputSchema: z.object({ total: z.number() }) },
    },
  })
  expect((await world.run({})).output).toEqual({ total: 7 })
})

test("a session's runs go one at a time, in order, and see only what came before", async () => {
  const world = await startWorld({ agents: { assistant: { memory: false } } })
  if (hasRealPostgres) await startNode(world.env, { agents: { assistant: { memory: false } } })
  const release = Promise.withResolvers<void>()
  const asked = script(world, async ({ lastUserText }) => {
    if (lastUserText === '1') await release.promise
    return { text: `re ${lastUserText}` }
  })
  const runs = []
  for (const input of '1234')
    runs.push(await world.accept({ userId: 'ada', sessionId: 's', input }))
  await waitFor(() => asked.length > 0)
  expect((await world.run({ userId: 'bob', sessionId: 's', input: 'x' })).output).toBe('re x')
  expect((await world.get('/v1/runs?status=queued')).data).toHaveLength(3)
  release.resolve()
  await world.ended(runs[3])
  expect(asked.map(({ messages }) => messages.map(({ text }) => text).join())).toEqual([
    '1',
    'x',
    '1,re 1,2',
    '1,re 1,2,re 2,3',
    '1,re 1,2,re 2,3,re 3,4',
  ])
})

test(
  'a long session grows linearly, and its prompts stay within contextTokens',
  { timeout: 240_000, tags: 'slow' },
  async () => {
    const turns = hasRealPostgres ? 500 : 100
    const world = await startWorld({
      agents: { assistant: { contextTokens: 1000, memory: false, stream: false } },
    })
    const asked = script(world, { text: 'answer '.repeat(20) })
    async function talk() {
      const request = { userId: 'ada', sessionId: 's', input: 'question '.repeat(20) }
      for (let turn = 0; turn < turns / 2; turn++) await world.run(request)
      const [stored] = await world.sql`
      select sum(length(data::text) + coalesce(length(content::text), 0)) as size
      from runlore.readable_events where run_id is not null`
      return stored!['size']
    }
    const [half, whole] = [await talk(), await talk()]
    expect(asked).toHaveLength(turns)
    expect(whole / half).toBeLessThan(2.05)
    expect(Math.max(...asked.map(({ messages }) => messages.length))).toBeLessThan(22)
    expect(asked.at(-1)!.messages.length).toBeGreaterThan(2)
  },
)

test('the demo agent shows a tool call, a memory and its recall, with no model', async () => {
  const world = await startWorld({}, { env: { RUNLORE_MODEL: '' } })
  const first = await world.run({
    agent: 'demo',
    userId: 'ada',
    input: 'I live in Oslo. What time is it?',
  })
  expect(first.output).toMatch(/demo.*The time is \d{4}/i)
  await world.drained()
  expect(await world.facts('ada')).toMatchObject([{ key: 'profile:city', value: 'Oslo' }])
  const ask = async (userId: string) =>
    (await world.run({ agent: 'demo', userId, input: 'Where do I live?' })).output
  expect(await ask('ada')).toContain('Oslo')
  expect(await ask('bob')).not.toContain('Oslo')
  expect(world.model.requests).toEqual([])
})
