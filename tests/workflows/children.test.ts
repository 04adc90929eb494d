import type { WorkflowRun } from '@runlore/cli'
import { retentionSchema } from '@runlore/contracts'
import { applyRetention } from '@runlore/erasure'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { createGate, DAY, expectCleanRebuild, memoryModel, tablesWith } from '../memory/support.ts'
import { script } from '../support/script.ts'
import { noting, pending } from '../tools/support.ts'
import { exported, imported } from '../transfer/files.ts'
import { prices, terse, usage } from '../usage/support.ts'
import { type Flow, startFlow } from './support.ts'

const session = { userId: 'ann', sessionId: 's' }
const PLACES = [
  ['no user', {}],
  ['a session', session],
] as const

/** Its input is the list of children and the options. */
const mapping: Flow = async ({ children, ...options }, run) =>
  (await run.map('all', children, options)).map(({ status, output }) => output ?? status)
const childrenOf = (agent: string, count: number, more: object = {}) =>
  Array.from({ length: count }, (_, input) => ({ agent, input, ...more }))

test.for(PLACES)(
  'a map keeps to its limit and its order, and wakes its parent once: %s',
  async ([, where]) => {
    const first = createGate()
    let [working, most, done] = [0, 0, 0]
    const double: Flow = (n, run) =>
      run.step('double', async () => {
        most = Math.max(most, ++working)
        // One slow child holds up no other.
        await (n === 0 ? first.pass() : waitFor(() => most >= 3))
        if (++done === 11) first.open()
        working--
        return [n * 2, run.userId ?? null]
      })
    const world = await startFlow(mapping, { workflows: { double: { run: double } } })
    const run = await world.flow({ children: childrenOf('double', 12), concurrency: 3 }, where)
    expect(run.output).toEqual(Array.from({ length: 12 }, (_, n) => [n * 2, run.userId]))
    expect(most).toBe(3)
    expect(
      (await world.types(run)).filter((type) => type === 'run.resumed').length,
    ).toBeLessThanOrEqual(1)
    expect(await world.children(run)).toHaveLength(12)
    expect((await world.flow({ children: [] })).output).toEqual([])
    await expectCleanRebuild(world)
  },
)

test('children that end while their parent is parking never leave it waiting', async () => {
  const world = await startFlow(
    async (_: unknown, run: WorkflowRun) => {
      let sum = 0
      for (let round = 0; round < 3; round++) {
        const pair = [1, 2].map((input) => run.agent<number>('one', { agent: 'same', input }))
        for (const value of await Promise.all(pair)) sum += value
      }
      return sum
    },
    { workflows: { same: { run: (input) => input } } },
  )
  const runs = await Promise.all(Array.from({ length: 25 }, () => world.flow()))
  expect(runs.map(({ output }) => output)).toEqual(Array(25).fill(9))
})

test.for(PLACES)('usage, traces and a budget cover the tree: %s', async ([, where]) => {
  const middle: Flow = (input, run) => run.agent('ask', { agent: 'assistant', input })
  const world = await startFlow(mapping, {
    prices,
    agents: { assistant: terse },
    workflows: { middle: { run: middle } },
  })
  const requests = script(world, { text: 'Done.', usage })
  const run = await world.flow({ children: childrenOf('middle', 3, { input: { id: 7 } }) }, where)
  expect(run.output).toEqual(['Done.', 'Done.', 'Done.'])
  expect(requests.map(({ lastUserText }) => lastUserText)).toEqual(Array(3).fill('{"id":7}'))
  expect(run.usage).toEqual({ inputTokens: 30, outputTokens: 2970, costUsd: 0.02973 })

  const { data: spans } = await world.get(`/v1/runs/${run.id}/trace`)
  const ids = spans.map(({ spanId }: { spanId: string }) => spanId)
  expect(spans.filter(({ name }: { name: string }) => name.startsWith('chat'))).toHaveLength(3)
  expect(
    spans.filter(({ parentSpanId }: { parentSpanId: string }) => !ids.includes(parentSpanId)),
  ).toHaveLength(1)

  await world.ok('PUT', '/v1/budgets/cap', { per: 'run', period: 'total', limitTokens: 2500 })
  const capped = await world.flow(
    { children: childrenOf('assistant', 3), concurrency: 1, onError: 'return' },
    where,
  )
  expect(capped.output).toEqual(['Done.', 'Done.', 'failed'])
  await expectCleanRebuild(world)
})

test.for(PLACES)(
  'a retry makes only the failed children again, from where they failed: %s',
  async ([, where]) => {
    const made: string[] = []
    let isDown = true
    const child: Flow = async (n, run) => {
      await run.step('before', () => made.push(`before ${n}`))
      return run.step('risky', () => {
        made.push(`risky ${n}`)
        if (isDown && n % 2 === 1) throw new Error('Down.')
        return n + 1
      })
    }
    const world = await startFlow(mapping, { workflows: { child: { run: child } } })
    const run = await world.flow({ children: childrenOf('child', 5), concurrency: 2 }, where)
    expect(run.error.message).toMatch(
      /^2 of the 5 children of run.map\("all"\) failed\. The first, .*Down\.$/,
    )
    expect((await world.retried(run)).status).toBe('failed')
    isDown = false
    made.length = 0
    expect((await world.retried(run)).output).toEqual([1, 2, 3, 4, 5])
    expect(made.sort()).toEqual(['risky 1', 'risky 3'])
    expect(await world.children(run)).toHaveLength(5)
  },
)

test('children that were cancelled because a sibling failed go on after a retry', async () => {
  let isDown = true
  const gate = createGate()
  const world = await startFlow(
    (_: unknown, run: WorkflowRun) =>
      Promise.all([
        run.agent('patient', { agent: 'patient', input: null }),
        run.step('risky', async () => {
          await gate.pass()
          if (isDown) throw new Error('Down.')
        }),
      ]),
    { workflows: { patient: { run: (_, run) => run.waitFor('go') } } },
  )
  const run = await world.start()
  const child = await waitFor(async () => (await world.children(run))[0])
  await world.waiting(child, 'signal')
  gate.open()
  await world.finished(run)
  expect((await world.finished(child)).status).toBe('cancelled')
  await world.drained()
  await world.sql`delete from runlore.outbox where event_id = ${child.id}`

  isDown = false
  expect((await world.retried(run)).waitingOn).toEqual([
    { for: 'signal', id: 'go', runId: child.id },
  ])
  await world.signal(child, 'go', 'Went')
  expect((await world.finished(run)).output).toEqual(['Went', null])
})

test('cancelling a workflow cancels all of its children, and starts none that were waiting', async () => {
  let started = 0
  const hang: Flow = (_, run) => run.step('hang', () => new Promise(() => started++))
  const world = await startFlow(mapping, { workflows: { hang: { run: hang } } })
  const run = await world.start({ children: childrenOf('hang', 250), concurrency: 2 })
  await world.waiting(run, 'children')
  await waitFor(() => started === 2)
  await world.post(`/v1/runs/${run.id}/cancel`)
  expect(await world.drained()).toMatchObject({ parked: 0, dead: 0 })
  expect((await world.get('/v1/runs?status=cancelled&limit=1000')).data).toHaveLength(251)
  expect(started).toBe(2)
})

test("a descendant's approval shows on the workflow, and the tree moves to another database", async () => {
  const config = {
    agents: { clerk: { tools: ['refund'] } },
    tools: { refund: noting([], 'refund', { needsApproval: true }) },
  }
  const [world, target] = [await startFlow(mapping, config), await startFlow(mapping, config)]
  for (const each of [world, target]) {
    script(each, ({ toolResults }) =>
      toolResults.length > 0 ? { text: 'Done.' } : { toolCalls: [{ name: 'refund', input: {} }] },
    )
  }
  const run = await world.flow({ children: childrenOf('clerk', 3), concurrency: 1 })
  expect(run).toMatchObject({ waitingFor: 'children', waitingOn: [{ for: 'approval' }] })

  await imported(target, await exported(world))
  for (let left = 3; left > 0; left--) {
    await target.drained()
    const [approval] = await pending(target, run, 1)
    await target.post(`/v1/approvals/${approval!.id}`, { approved: true })
  }
  expect((await target.finished(run)).output).toEqual(['Done.', 'Done.', 'Done.'])
  await expectCleanRebuild(target)
})

test('a child with a user is a turn with memory, and goes when its workflow is erased', async () => {
  const world = await startFlow(mapping)
  const requests: string[] = []
  world.model.script = (request) => {
    if (request.schemaName) return memoryModel(request)
    requests.push(request.messages.map(({ text }) => text).join())
    return { text: 'Noted.' }
  }
  await world.run({ ...session, input: 'I like tea' })
  const children = [
    { agent: 'assistant', input: 'I live in Oslo', ...session },
    { agent: 'assistant', input: 'Walrus' },
  ]
  const run = await world.flow({ children, concurrency: 1 })
  await world.drained()
  expect(requests[1]).toContain('I like tea')
  expect((await world.get('/v1/users/ann/sessions/s/messages')).data).toHaveLength(4)
  expect(await world.facts('ann')).toHaveLength(2)
  const own = await world.flow({ children }, session)
  expect(own.error.message).toContain("the workflow's own session")
  await world.ok('DELETE', `/v1/runs/${own.id}`)

  await world.ok('DELETE', `/v1/runs/${run.id}`)
  expect(await world.facts('ann')).toMatchObject([{ value: 'tea' }])
  await world.drained()
  for (const text of ['Oslo', 'Walrus']) expect(await tablesWith(world, text)).toEqual([])
  await expectCleanRebuild(world)
})

test('a failed turn that its session has moved on from starts anew at a retry', async () => {
  const world = await startFlow(mapping)
  script(world, { status: 400 }, { text: 'Done.' })
  const run = await world.flow({ children: childrenOf('assistant', 2, session) })
  expect(run.status).toBe('failed')
  expect((await world.retried(run)).output).toEqual(['Done.', 'Done.'])
})

test('retention keeps the children of a workflow that still waits, and then takes the tree', async () => {
  const world = await startFlow(async (input: object, run: WorkflowRun) => {
    const outputs = await mapping(input, run)
    await run.waitFor('go')
    return outputs
  })
  script(world, { text: 'Hi.' })
  const policy = retentionSchema.parse({ runsDays: 1, idleSessionsDays: 1, keepMemories: false })
  const run = await world.start({
    children: [...childrenOf('assistant', 1), ...childrenOf('assistant', 1, session)],
  })
  await world.waiting(run, 'signal')
  await world.advanceClock(2 * DAY)
  expect(await applyRetention(world.log, policy, { by: 'test' })).toMatchObject({
    runs: 0,
    sessions: 0,
  })
  await world.signal(run, 'go')
  expect((await world.finished(run)).output).toEqual(['Hi.', 'Hi.'])

  await world.advanceClock(2 * DAY)
  expect(await applyRetention(world.log, policy, { by: 'test' })).toMatchObject({
    runs: 1,
    sessions: 1,
  })
  expect(await world.sql`select from runlore.runs`).toHaveLength(0)
})

test('an agent calls a workflow as a tool that has its schema', async () => {
  const world = await startFlow(
    {
      description: 'Refunds.',
      inputSchema: z.object({ id: z.string() }),
      run: ({ id }: { id: string }) => ({ refunded: id }),
    },
    {
      agents: { assistant: { agents: ['flow', 'shout'] } },
      workflows: { shout: { inputSchema: z.string(), run: (text) => String(text).toUpperCase() } },
    },
  )
  const toolCalls = [
    { name: 'flow', input: { id: 'a' } },
    { name: 'flow', input: { id: 1 } },
    { name: 'shout', input: { input: 'hi' } },
  ]
  const requests = script(world, { toolCalls }, { text: 'Done.' })
  expect((await world.run(session)).output).toBe('Done.')
  expect(JSON.stringify(requests[0]!.body['tools'])).toMatch(/Refunds\..*"id":\{"type":"string"/)
  expect(requests[1]!.toolResults).toEqual([
    '{"refunded":"a"}',
    expect.stringContaining('invalid_input'),
    'HI',
  ])
})

test('workflows nest only as deep as the limit', async () => {
  const world = await startFlow((_: unknown, run: WorkflowRun) =>
    run.agent('down', { agent: 'flow', input: null }),
  )
  expect((await world.flow()).error.message).toContain('limits.delegationDepth (4)')
})

test("the trace has the memory work of a child that is a user's turn", async () => {
  const world = await startFlow(mapping)
  const children = [{ agent: 'assistant', input: 'I live in Oslo', userId: 'ann' }]
  const run = await world.flow({ children })
  await world.drained()
  const { data: spans } = await world.get(`/v1/runs/${run.id}/trace`)
  expect(spans.map(({ name }: { name: string }) => name)).toContain('memory.extract')
})
