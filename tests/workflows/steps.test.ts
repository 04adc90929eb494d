import { setTimeout as sleep } from 'node:timers/promises'
import { defineWorkflow, type StepCall, type WorkflowRun } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { expect, expectTypeOf, test } from 'vitest'
import { z } from 'zod'
import { createGate, expectCleanRebuild } from '../memory/support.ts'
import { createSetting, startNode } from '../support/world.ts'
import { createNotes, type Flow, flowVerbs, startFlow } from './support.ts'

test('steps run once, in one commit each, and their results have been through JSON', async () => {
  const world = await startFlow(
    defineWorkflow({
      inputSchema: z.object({ id: z.string(), count: z.number().default(2) }),
      async run({ id, count }, run) {
        const order = await run.step('load', () => ({ id, at: new Date(0), gone: undefined }))
        expectTypeOf(order.at).toEqualTypeOf<string>()
        const nothing = await run.step('save', async () => {})
        const { app, userId, context } = run
        return {
          order,
          kind: typeof order.at,
          none: nothing === undefined,
          count,
          app,
          userId,
          context,
        }
      },
    }),
  )
  const run = await world.flow({ id: 'a\0' }, { context: { lang: 'no' } })
  expect(run).toMatchObject({ status: 'succeeded', agent: 'flow', inputMessageId: null })
  expect(run.output).toEqual({
    order: { id: 'a\uFFFD', at: '1970-01-01T00:00:00.000Z' },
    kind: 'string',
    none: true,
    count: 2,
    app: 'default',
    context: { lang: 'no' },
  })
  expect(await world.types(run)).toEqual([
    'run.accepted',
    'run.started',
    'operation.completed',
    'operation.completed',
    'run.succeeded',
  ])
  const { data: spans } = await world.get(`/v1/runs/${run.id}/trace`)
  expect(spans.filter(({ name }: { name: string }) => name === 'workflow.step')).toHaveLength(2)
  expect(JSON.stringify(spans)).not.toContain('load')
  expect(await world.get('/v1/agents/flow')).toMatchObject({
    kind: 'workflow',
    inputSchema: { type: 'object' },
  })
  await expectCleanRebuild(world)
})

test('an input is checked by any API, and by the worker if it came through SQL', async () => {
  const world = await startFlow({
    inputSchema: z.object({ id: z.string() }),
    run: (input: unknown) => input,
  })
  const other = await startNode(world.env, {}, false)
  for (const api of [world, other]) {
    for (const input of [{ id: 1 }, 'text']) {
      const { status, body } = await api.call('POST', '/v1/runs', {
        body: { agent: 'flow', input },
      })
      expect([status, body.errors[0].field]).toEqual([400, 'input'])
    }
    expect((await api.run({ agent: 'flow', input: { id: 'a' } })).output).toEqual({ id: 'a' })
    expect(
      (await api.call('POST', '/v1/runs', { body: { agent: 'assistant', input: {} } })).status,
    ).toBe(400)
  }
  const enqueue = async (input: object) => {
    const request = JSON.stringify({ agent: 'flow', input })
    const [row] = await world.sql`select runlore.enqueue_run(${request}::text::jsonb) as id`
    return world.ended(row as { id: string })
  }
  expect((await enqueue({ id: 'b' })).output).toEqual({ id: 'b' })
  expect((await enqueue({ id: 2 })).error).toMatchObject({ code: 'invalid_input' })
})

test('a step starts only once the one before it is in the log', async () => {
  const world = await startFlow(async (_: unknown, run: WorkflowRun) => {
    await run.step('first', () => 1)
    return run.step('second', (): Promise<string[]> => world.types(run))
  })
  expect((await world.flow()).output).toContain('operation.completed')
})

test('steps work at once, and a repeated name or a race comes out the same in a replay', async () => {
  const gate = createGate()
  const seen: unknown[] = []
  const world = await startFlow(async (_: unknown, run: WorkflowRun) => {
    const chain = async (name: string, work: () => unknown) => {
      await run.step(name, work)
      return run.step('save', () => name)
    }
    const slow = chain('slow', () => gate.pass())
    const quick = chain('quick', () => gate.reached).then((saved) => (gate.open(), saved))
    seen.push([await Promise.race([slow, quick]), await Promise.all([slow, quick])])
    await run.waitFor('go')
  })
  const run = await world.flow()
  await world.signal(run, 'go')
  expect((await world.ended(run)).status).toBe('succeeded')
  expect(seen).toEqual([
    ['quick', ['slow', 'quick']],
    ['quick', ['slow', 'quick']],
  ])
})

test('a failing step is tried again with one key, parked between, and its failure can be caught', async () => {
  const calls: StepCall[] = []
  const caught: unknown[] = []
  const world = await startFlow(async (_: unknown, run: WorkflowRun) => {
    try {
      await run.step(
        'charge',
        (call) => {
          calls.push(call)
          throw Object.assign(new RangeError('No funds.'), { code: 'declined' })
        },
        { retries: 2 },
      )
    } catch (error) {
      const { name, message, code } = error as Error & { code: string }
      caught.push({ name, message, code })
    } finally {
      caught.push('finally')
    }
    await run.waitFor('go')
  })
  const run = await world.start()
  for (const attempts of [1, 2]) {
    await waitFor(
      async () =>
        calls.length >= attempts && (await world.get(`/v1/runs/${run.id}`)).status === 'waiting',
    )
    await world.advanceClock(60)
  }
  await world.waiting(run, 'signal')
  await world.signal(run, 'go')
  await world.ended(run)
  expect(calls.map(({ attempt }) => attempt)).toEqual([1, 2, 3])
  expect(new Set(calls.map(({ idempotencyKey }) => idempotencyKey)).size).toBe(1)
  const error = { name: 'RangeError', message: 'No funds.', code: 'declined' }
  expect(caught).toEqual([error, 'finally', error, 'finally'])
  expect(
    (await world.events(run)).filter(
      ({ data }: { data: { waitingFor?: string } }) => data.waitingFor === 'timer',
    ),
  ).toHaveLength(2)
})

test('a retry makes only the step that failed the run, and none that was dealt with', async () => {
  const { made, step } = createNotes()
  let isDown = true
  const gate = createGate()
  const failing = (name: string) => () => {
    made.push(name)
    if (isDown) throw new Error('Down.')
  }
  const world = await startFlow(async (_: unknown, run: WorkflowRun) => {
    await run.step('charge', failing('charge')).catch(() => step(run, 'refund'))
    try {
      await Promise.all([
        run.step('mail', failing('mail')),
        run.step('slow', () => gate.pass().then(() => made.push('slow'))),
      ])
    } finally {
      await step(run, 'tidy')
      gate.open()
    }
  })
  const run = await world.flow()
  expect(run.error).toEqual({ code: 'workflow_failed', message: 'The step "mail" failed: Down.' })
  isDown = false
  expect((await world.retried(run)).status).toBe('succeeded')
  expect(made).toEqual(['charge', 'refund', 'mail', 'tidy', 'slow', 'mail'])
})

test('a step that is cut off is made again with its key, unless it is not idempotent', async () => {
  const keys: Record<string, string[]> = { safe: [], unsafe: [] }
  const flow = {
    async run(_: unknown, run: WorkflowRun) {
      const work =
        (name: string) =>
        async ({ idempotencyKey, abortSignal }: StepCall) => {
          if (keys[name]!.push(idempotencyKey) === 1)
            await sleep(60_000, null, { signal: abortSignal })
          return name
        }
      return Promise.all([
        run.step('safe', work('safe')),
        run.step('unsafe', work('unsafe'), { idempotent: false, retries: 3 }),
      ])
    },
  }
  const world = await startFlow(flow, {}, { worker: false })
  const first = await world.runlore.startWorker()
  const run = await world.start()
  await waitFor(() => keys['unsafe']!.length === 1)
  await first.stop()
  await world.runlore.startWorker()

  expect((await world.ended(run)).error.message).toMatch(/^outcome_unknown.*"unsafe"/)
  expect(keys['unsafe']).toHaveLength(1)
  expect((await world.retried(run)).output).toEqual(['safe', 'unsafe'])
  for (const used of Object.values(keys)) expect(used).toEqual([used[0], used[0]])
  expect(keys['safe']![0]).not.toBe(keys['unsafe']![0])
})

test('cancelling aborts the step in flight, and so does a timeout of either kind', async () => {
  const signals: AbortSignal[] = []
  const world = await startFlow({
    timeoutSeconds: 2,
    run: (options: object, run: WorkflowRun) =>
      run.step('hang', ({ abortSignal }) => new Promise(() => signals.push(abortSignal)), options),
  })
  const cancelled = await world.start()
  await waitFor(() => signals.length === 1)
  await world.post(`/v1/runs/${cancelled.id}/cancel`)
  const [own, whole] = await Promise.all([world.flow({ timeoutSeconds: 0.05 }), world.flow()])
  expect(own.error.message).toBe('run.step("hang") did not end within timeoutSeconds (0.05).')
  expect(whole.error.code).toBe('timeout')
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true, true])
})

const circular: Record<string, unknown> = {}
circular['self'] = circular

const MISTAKES: [string, Flow, RegExp][] = [
  [
    'a circle',
    (_, run) => run.step('a', () => circular),
    /result of run.step\("a"\) is not JSON: .*circular/,
  ],
  ['a bigint', (_, run) => run.step('a', () => 1n, { retries: 5 }), /is not JSON: .*BigInt/],
  [
    'a Map',
    (_, run) => run.step('a', () => ({ rows: new Map() })),
    /its field "rows" is of the type Map/,
  ],
  ['a function', (_, run) => run.step('a', () => () => 1), /is not JSON: it is a function/],
  [
    'a large result',
    (_, run) => run.step('a', () => 'x'.repeat(2000)),
    /too large.*toolResultBytes is 1000/,
  ],
  ['an output', () => ({ big: 1n }), /The workflow's output is not JSON/],
  [
    'an operation in a step',
    (_, run) => run.step('a', () => sleep(1).then(() => run.sleep('b', { seconds: 1 }))),
    /run.sleep\("b"\): it was called inside run.step\("a"\)/,
  ],
  ['no name', (_, run) => run.step((() => 1) as never, undefined as never), /name: /],
  ['no function', (_, run) => run.step('a', Promise.resolve(1) as never), /must be a function/],
  [
    'an option',
    (_, run) => run.step('a', () => 1, { retry: 1 } as never),
    /retry: is not a known field/,
  ],
  ['a time', (_, run) => run.sleep('a', { until: 'tomorrow' }), /until: must be an RFC 3339 time/],
  ['no time', (_, run) => run.sleep('a', {} as never), /seconds: must be given, or else until/],
  [
    'a child',
    (_, run) => run.map('a', [{ agent: 'assistant' } as never]),
    /child 0 is wrong: input: is required/,
  ],
  ['too many children', (_, run) => run.map('a', Array(10_001).fill({})), /the limit is 10000/],
  [
    'an unknown agent',
    (_, run) => run.agent('a', { agent: 'nobody', input: 'Hi' }),
    /there is no agent "nobody"/,
  ],
  [
    'a loop',
    async (_, run) => {
      for (;;) await run.step('a', () => 1).catch(() => {})
    },
    /operationsPerRun \(20\)/,
  ],
  ['a thrown value', () => Promise.reject('No.'), /^No\.$/],
]

test('the usual mistakes fail the run, and say what is wrong', async () => {
  const limits = { toolResultBytes: 1000, operationsPerRun: 20 }
  const world = await startFlow(
    (index: number, run: WorkflowRun) => MISTAKES[index]![1](null, run),
    { limits },
  )
  for (const [index, [what, , message]] of MISTAKES.entries()) {
    const { error } = await world.flow(index)
    expect(error, what).toEqual({
      code: 'workflow_failed',
      message: expect.stringMatching(message),
    })
  }
})

test('an output is held to the outputSchema', async () => {
  const world = await startFlow({
    outputSchema: z.object({ total: z.number() }),
    run: (input: unknown) => input,
  })
  expect((await world.flow({ total: 1 })).output).toEqual({ total: 1 })
  expect((await world.flow({ total: 'x' })).error).toMatchObject({ code: 'invalid_output' })
})

test('a step that is not awaited is still made, and an operation after the return is refused', async () => {
  const { made, step } = createNotes()
  let kept: WorkflowRun
  const world = await startFlow((_: unknown, run: WorkflowRun) => {
    kept = run
    void step(run, 'left')
    void run.waitFor('never')
    return 'Done.'
  })
  expect((await world.flow()).output).toBe('Done.')
  await expect(step(kept!, 'late')).rejects.toThrow('run.step("late") was called after')
  expect(made).toEqual(['left'])
})

test(
  'awaiting something else holds the run, and fails it if that never comes',
  { tags: 'slow' },
  async () => {
    const world = await startFlow(async (isForEver: boolean, run: WorkflowRun) => {
      const answer = run.waitFor('answer')
      await (isForEver ? new Promise(() => {}) : sleep(100))
      await run.step('ask', () => 1)
      return answer
    })
    const [brief, stuck] = await Promise.all([world.flow(false), world.flow(true)])
    expect(await world.types(brief)).toContain('operation.completed')
    expect(stuck.error.message).toContain('awaits something that is not one of its operations')
  },
)

test('a deploy adds, removes and reorders steps under waiting runs, and harms none', async () => {
  const { made, step } = createNotes()
  const { env } = await createSetting()
  const deploy = async (run: Flow, inputSchema?: object) => {
    const node = await startNode(env, { workflows: { flow: { run, inputSchema } } })
    return { ...node, ...flowVerbs(node) }
  }
  const old = await deploy(async (_, run) => {
    for (const name of ['a', 'b', 'c']) await step(run, name)
    await run.waitFor('go')
  })
  const runs = await Promise.all([old.flow('same'), old.flow('same'), old.flow('other')])
  await old.runtime.drain()
  made.length = 0

  const next = await deploy(async (input, run) => {
    const results = [await step(run, 'c'), await step(run, 'new'), await step(run, 'a')]
    if (input === 'other') await run.sleep('b', { seconds: 1 }).catch(() => {})
    return [...results, await run.waitFor('go')]
  }, z.object({}))
  for (const run of runs) await next.signal(run, 'go', 'went')
  const [first, second, other] = await Promise.all(runs.map(next.ended))
  expect([first.output, second.output]).toEqual(Array(2).fill(['c', 'new', 'a', 'went']))
  expect(other.error.message).toContain(
    'The log has run.step("b"), but the workflow now calls run.sleep("b")',
  )
  expect(made).toEqual(['new', 'new', 'new'])
})

test('a workflow has limits and a pause, as an agent does', async () => {
  const gate = createGate()
  let started = 0
  const world = await startFlow({
    maxConcurrent: 1,
    run: (_: unknown, run: WorkflowRun) => run.step('work', () => (started++, gate.pass())),
  })
  const runs = [await world.start(), await world.start()]
  await waitFor(async () => (await world.get('/v1/outbox/stats')).parked === 1)
  await gate.reached
  expect(started).toBe(1)
  gate.open()
  await Promise.all(runs.map(world.ended))
  await world.post('/v1/agents/flow/pause')
  const paused = await world.start()
  await world.drained()
  expect(started).toBe(2)
  await world.post('/v1/agents/flow/resume')
  expect((await world.ended(paused)).status).toBe('succeeded')
})

test('a name cannot be both an agent and a workflow', async () => {
  await expect(startFlow(() => 1, { agents: { flow: {} } })).rejects.toThrow(
    'both an agent and a workflow',
  )
})
