import type { ModelRequest } from '@runlore/testing'
import { expect, test, vi } from 'vitest'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { DONE, eventsOf, readResult, SESSION, storedText, textOf, where } from './support.ts'

const LINES = Array.from({ length: 9000 }, (_, n) => `line ${n} 😀 of the log`).join('\n')
const BIG = { toolCalls: [{ name: 'big', id: 'c1' }] }

function startWith(tool: object, config: object = {}) {
  const agents = { assistant: { tools: ['big'] } }
  return startWorld({ agents, tools: { big: tool as never }, ...config })
}

test('a result that was cut can be read to its end, a page at a time', async () => {
  const world = await startWith(anyInput(() => LINES))
  const asked = script(world, BIG, ({ toolResults }) => {
    const offset = /offset"?: ?(\d+)}?]$/.exec(toolResults.at(-1)!)?.[1]
    return offset ? readResult({ toolCallId: 'c1', offset: Number(offset) }) : DONE
  })
  expect((await world.run({})).output).toBe('Done.')
  expect(asked.map(({ tools }) => tools.includes('read_result')).slice(0, 2)).toEqual([false, true])
  const pages = asked.slice(1).map(({ toolResults }) => toolResults.at(-1)!)
  expect(pages.length).toBeGreaterThan(3)
  expect(pages.map((page) => page.replace(/\n\[(Result trunc|Of \d+).*$/, '')).join('')).toBe(LINES)
})

test('a later turn can search it, and erasing the result erases what was read of it', async () => {
  const world = await startWith(anyInput(() => LINES))
  script(world, BIG, DONE)
  const first = await world.run(where)
  const asked = script(world, readResult({ toolCallId: 'c1', search: 'LINE 8765 ' }), DONE)
  await world.run(where)
  expect(asked[0]!.tools).toContain('read_result')
  expect(asked[1]!.toolResults[0]).toMatch(/^\[At offset \d+]\n[^]{150,500}$/)
  expect(asked[1]!.toolResults[0]).toContain('line 8765 😀')

  const [result] = await eventsOf(world, first, 'tool.completed')
  await world.ok('DELETE', `${SESSION}/messages/${result!.id}`)
  await world.drained()
  expect(await storedText(world)).not.toContain('of the log')
})

test("read_result reaches no other session's results", async () => {
  const world = await startWith(anyInput(() => LINES))
  script(world, BIG, DONE)
  await world.run(where)
  const asked = script(world, readResult({ toolCallId: 'c1' }), DONE)
  await world.run({ ...where, sessionId: 'other' })
  expect(asked[1]!.toolResults[0]).toContain('There is no result with the toolCallId')
})

test('read_result gives only what toModelOutput and the hooks let through', async () => {
  const tool = {
    ...anyInput(() => ({ log: LINES, internal: 'hidden-field' })),
    toModelOutput: () => ({ type: 'text', value: `${LINES}\nthe end` }),
  }
  const afterTool = ({ tool: name, output }: { tool: string; output: unknown }) =>
    name === 'keys' ? { output: String(output).replace('sk-secret', '[gone]') } : undefined
  const world = await startWorld({
    agents: { assistant: { tools: ['big', 'keys'] } },
    tools: { big: tool, keys: anyInput(() => `${LINES} key sk-secret`) },
    plugins: [{ name: 'redact', version: '1.0.0', hooks: { afterTool } }],
  })
  const asked = script(
    world,
    { toolCalls: [...BIG.toolCalls, { name: 'keys', id: 'c2' }] },
    readResult({ toolCallId: 'c1', search: 'hidden-field' }),
    readResult({ toolCallId: 'c1', search: 'the end' }),
    readResult({ toolCallId: 'c2', search: 'key ' }),
    DONE,
  )
  await world.run({})
  expect(asked.at(-1)!.toolResults.slice(2)).toEqual([
    expect.stringContaining('No match'),
    expect.stringMatching(/the end$/),
    expect.stringMatching(/key \[gone]$/),
  ])
  expect(await storedText(world)).not.toContain('sk-secret')
})

test('what is beyond limits.toolResultBytes is not kept, and the model is told', async () => {
  const world = await startWith(
    anyInput(() => LINES),
    { limits: { toolResultChars: 1000, toolResultBytes: 5000 } },
  )
  const asked = script(world, BIG, readResult({ toolCallId: 'c1', offset: 4200 }), DONE)
  await world.run({})
  expect(asked[2]!.toolResults[1]).toMatch(
    /of the log[^]*characters were not kept.*toolResultBytes/,
  )
  expect(await storedText(world)).not.toContain('line 300 ')
})

test("a client's long result, and a child's, can be read too", async () => {
  const world = await startWorld({
    agents: { assistant: { tools: ['big'], agents: ['helper'] }, helper: { instructions: 'Help' } },
    tools: { big: { kind: 'client', inputSchema: { type: 'object' } } },
  })
  const parent = ({ toolResults: { length } }: ModelRequest) =>
    [
      { toolCalls: [...BIG.toolCalls, { name: 'helper', id: 'c2', input: { input: 'Go' } }] },
      DONE,
      readResult({ toolCallId: 'c1', search: 'line 8999' }),
      readResult({ toolCallId: 'c2', search: 'line 8998' }),
    ][length] ?? DONE
  const asked = script(world, (request) =>
    request.system === 'Help' ? { text: LINES } : parent(request),
  )
  const run = await world.run({})
  await world.post(`/v1/runs/${run.id}/tool-results`, { toolCallId: 'c1', output: LINES })
  expect((await world.ended(run)).output).toBe('Done.')
  expect(asked.at(-1)!.toolResults.slice(2)).toEqual([
    expect.stringContaining('line 8999 😀'),
    expect.stringContaining('line 8998 😀'),
  ])
})

test("a thrown error's stack is in its event, and never in a prompt", async () => {
  function lookUpOrder() {
    throw new Error('No such order')
  }
  const world = await startWith(anyInput(lookUpOrder))
  const asked = script(world, BIG, DONE)
  const run = await world.run(where)
  await world.run(where)
  const [result] = await eventsOf(world, run, 'tool.completed')
  expect(result!.content!.stack).toMatch(/No such order\n +at .*lookUpOrder/)
  expect(textOf(asked[2]!)).toContain('No such order')
  expect(JSON.stringify(asked.map(({ body }) => body))).not.toContain('lookUpOrder')
})

test('an error with failRun fails the run, and a retry makes only that call again', async () => {
  const keys: string[] = []
  const charge = (_: unknown, { idempotencyKey }: { idempotencyKey: string }) => {
    if (keys.push(idempotencyKey) > 1) return 'Charged.'
    throw Object.assign(new Error('The bank is down'), { failRun: true })
  }
  const notify = vi.fn(() => 'Notified.')
  const world = await startWorld({
    agents: { assistant: { tools: ['charge', 'notify'] } },
    tools: { charge: { ...anyInput(charge), needsApproval: true }, notify: anyInput(notify) },
  })
  const asked = script(world, calls('charge', 'notify'), DONE)
  const run = await world.run(where)
  const [approval] = (await world.get('/v1/approvals')).data
  await world.post(`/v1/approvals/${approval.id}`, { approved: true })
  expect(await world.ended(run)).toMatchObject({
    status: 'failed',
    error: { code: 'tool_failed', message: 'The tool "charge" failed: The bank is down' },
  })
  expect(asked).toHaveLength(1)

  await world.post(`/v1/runs/${run.id}/retry`)
  expect(await world.ended(run)).toMatchObject({ status: 'succeeded', steps: 2 })
  expect(asked[1]!.toolResults).toEqual(['Charged.', 'Notified.'])
  expect(keys).toEqual([keys[0], keys[0]])
  expect(notify).toHaveBeenCalledOnce()
  await world.run(where)
  expect(textOf(asked[2]!)).not.toContain('bank is down')
})

test('a toModelOutput that throws does not make a call that succeeded look failed', async () => {
  const world = await startWith({
    ...anyInput(() => ({ charged: true })),
    toModelOutput: () => Promise.reject(new Error('No such field')),
  })
  const asked = script(world, BIG, DONE)
  const [result] = await eventsOf(world, await world.run({}), 'tool.completed')
  expect(asked[1]!.toolResults[0]).toMatch(/^The call succeeded.*No such field/)
  expect(result!.content!.output).toEqual({ charged: true })
})

test('calls of one step that add to a list are all kept, and one that clashes is told', async () => {
  type State = { cart?: string[]; count?: number }
  const tools = {
    add: anyInput(async ({ item }: { item: string }, { state }: { state: State }) => {
      const cart = state.cart ?? []
      await new Promise(setImmediate)
      state.cart = [...cart, item]
      return 'Added.'
    }),
    count: anyInput(
      (_: unknown, { state }: { state: State }) => (state.count = (state.count ?? 0) + 1),
    ),
  }
  const world = await startWorld({
    agents: { assistant: { tools: ['add', 'count'] } },
    tools,
  } as never)
  const adds = ['tea', 'tea', 'jam'].map((item) => ({ name: 'add', input: { item } }))
  const asked = script(world, { toolCalls: adds }, calls('count', 'count'), DONE)
  await world.run(where)
  expect((await world.get(SESSION)).state).toEqual({ cart: ['tea', 'tea', 'jam'], count: 1 })
  expect(asked[2]!.toolResults.slice(0, 4)).toEqual(['Added.', 'Added.', 'Added.', '1'])
  expect(JSON.parse(asked[2]!.toolResults[4]!)).toEqual({
    error: { code: 'invalid_state', message: expect.stringContaining('also changed "count"') },
    result: 1,
  })
})

test('what child runs add to a list at the same time is all kept', async () => {
  const all = Promise.withResolvers<void>()
  let begun = 0
  const add = anyInput(
    async ({ item }: { item: string }, { state }: { state: { cart?: string[] } }) => {
      if (++begun === 3) all.resolve()
      await all.promise
      state.cart = [...(state.cart ?? []), item]
      return 'Added.'
    },
  )
  const agents = { assistant: { agents: ['clerk'] }, clerk: { tools: ['add'] } }
  const world = await startWorld({ agents, tools: { add } } as never)
  script(world, ({ tools, toolResults, lastUserText: item }) => {
    if (toolResults.length > 0) return { text: toolResults.join() }
    if (tools[0] === 'add') return { toolCalls: [{ name: 'add', input: { item } }] }
    return { toolCalls: ['a', 'b', 'c'].map((input) => ({ name: 'clerk', input: { input } })) }
  })
  expect((await world.run(where)).output).toBe('Added.,Added.,Added.')
  expect((await world.get(SESSION)).state.cart.sort()).toEqual(['a', 'b', 'c'])
})

test('arguments that alone are over the window give way to a stub', async () => {
  const agents = { assistant: { model: 'openai:gpt-5', tools: ['save'] } }
  const world = await startWorld({ agents, tools: { save: anyInput(() => 'Saved.') } })
  world.model.windowTokens = 20_000
  script(world, { toolCalls: [{ name: 'save', input: { text: 'lorem '.repeat(15_000) } }] }, DONE)
  expect((await world.run({})).output).toBe('Done.')
})
