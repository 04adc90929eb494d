import type { Reply } from '@runlore/testing'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { pending } from '../tools/support.ts'
import {
  agentsFor,
  ALL,
  CLAUDE,
  OLDER_CLAUDE,
  OPENAI,
  refusals,
  sent,
  STRICT,
  where,
} from './support.ts'

const DONE = { text: 'Done.' }
const thinking = (thought: string, reply: Reply): Reply => ({ ...reply, reasoning: thought })

test('thinking goes back to Claude for as long as what came before it is the same', async () => {
  const world = await startWorld({
    agents: {
      assistant: {
        model: CLAUDE,
        instructions: 'Plan: {{state.plan}}',
        tools: ['look', 'pay', 'upgrade'],
      },
    },
    tools: {
      look: anyInput(() => 'Seen.'),
      pay: { ...anyInput(() => 'Paid.'), needsApproval: true },
      upgrade: anyInput(
        (_: unknown, { state }: { state: { plan?: string } }) => (state.plan = 'gold'),
      ),
    },
  } as never)
  await world.post('/v1/users/ada/memories', { key: 'profile:city', value: 'Oslo' })
  const asked = script(
    world,
    thinking('first', calls('look')),
    thinking('second', calls('pay')),
    thinking('third', calls('upgrade')),
    thinking('fourth', calls('look')),
    thinking('fifth', DONE),
    thinking('sixth', DONE),
  )
  const run = await world.run(where)
  const [approval] = await pending(world, run)
  await world.post(`/v1/approvals/${approval!.id}`, { approved: true })
  expect((await world.ended(run)).output).toBe('Done.')
  expect((await world.run(where)).output).toBe('Done.')

  expect(refusals(world)).toEqual([])
  const thoughts = asked.map((request) => sent(request).match(/(?<="thinking":")\w+/g) ?? [])
  expect(thoughts).toEqual([[], ['first'], ['first', 'second'], [], ['fourth'], []])
})

test('a Claude that thinks on a budget takes over a turn that another model began', async () => {
  const agent = {
    model: [OPENAI, OLDER_CLAUDE],
    settings: { reasoning: 'low' as const },
    tools: ['look'],
  }
  const world = await startWorld({
    agents: { assistant: agent },
    tools: { look: anyInput(() => 1) },
  })
  const id = `functions.look:${'0'.repeat(70)}`
  const down = { status: 503 }
  const asked = script(
    world,
    thinking('Hm.', { toolCalls: [{ name: 'look', id }] }),
    down,
    DONE,
    down,
    DONE,
  )
  expect((await world.run(where)).output).toBe('Done.')
  expect((await world.run(where)).output).toBe('Done.')
  expect(refusals(world)).toEqual([])
  expect([asked[2]!.body['thinking'], asked[4]!.body['thinking']]).toEqual([
    undefined,
    expect.objectContaining({ type: 'enabled' }),
  ])
})

test('Anthropic gets marks on the instructions, the history and the step, and OpenAI a key', async () => {
  const agents = agentsFor([CLAUDE, OPENAI], { instructions: 'Be brief.', tools: ['look'] })
  const world = await startWorld({ agents, tools: { look: anyInput(() => 'Seen.') } })
  const asked = script(world, { text: 'One.' }, calls('look'), DONE)
  await world.run({ ...where, agent: 'a0', input: 'First' })
  await world.run({ ...where, agent: 'a0', input: 'Second' })
  const marked = sent(asked[2]).match(/"[^"]*"(?=,"cache_control")/g)
  expect(marked).toEqual(['"Be brief."', '"One."', '"Second"', '"Seen."'])

  for (const sessionId of ['s', 's', 'other']) await world.run({ ...where, sessionId, agent: 'a1' })
  const [first, second, other] = asked.slice(3).map(({ body }) => body['prompt_cache_key'])
  expect(first).toMatch(/^[\da-f-]{36}$/)
  expect([second === first, other === first]).toEqual([true, false])
})

test("marks of the caller's own are the only ones", async () => {
  const cacheControl = { type: 'ephemeral', ttl: '1h' }
  const agent = {
    model: CLAUDE,
    instructions: 'Be brief.',
    settings: { providerOptions: { anthropic: { cacheControl } } },
  }
  const world = await startWorld({ agents: { assistant: agent } })
  const asked = script(world, DONE)
  await world.run({})
  expect(sent(asked[0]).match(/"cache_control":\{.*?\}/g)).toEqual([
    `"cache_control":${JSON.stringify(cacheControl)}`,
  ])
})

test.each(ALL)(
  '%s: an invented name is an unknown tool, and the session goes on',
  async (model) => {
    const world = await startWorld({
      agents: { assistant: { model, tools: ['orders_lookup'] } },
      tools: { orders_lookup: anyInput(() => 'Found.') },
    })
    const asked = script(world, calls('orders.lookup', '查询', '1 x'.repeat(40)), DONE)
    expect((await world.run(where)).output).toBe('Done.')
    expect((await world.run(where)).output).toBe('Done.')
    expect(asked[1]!.toolResults).toEqual(Array(3).fill(expect.stringContaining('unknown_tool')))
    const names = asked[2]!.messages.flatMap(({ toolCalls = [] }) =>
      toolCalls.map(({ name }) => name),
    )
    expect(names).toEqual(['orders_lookup_2', '__', expect.stringMatching(/^_1_x/)])
    expect(refusals(world)).toEqual([])
  },
)

test.each([400, 500])(
  'a server that wants roles to alternate, and says so with %i, gets that',
  async (status) => {
    const world = await startWorld({
      agents: { assistant: { tools: ['pick'] } },
      tools: { pick: { kind: 'client', inputSchema: { type: 'object' } } },
    })
    let refused = 0
    script(world, ({ messages, lastUserText }) => {
      // As Mistral's template does, it looks past tool calls and their results.
      const spoken = messages.filter(({ role, toolCalls }) => role !== 'tool' && !toolCalls)
      if (spoken.some(({ role }, index) => role !== (index % 2 ? 'assistant' : 'user'))) {
        refused++
        return {
          status,
          message: 'Conversation roles must alternate user/assistant/user/assistant/...',
        }
      }
      if (lastUserText === 'Fail') return { status: 401 }
      return lastUserText === 'Pick' ? calls('pick') : { text: lastUserText }
    })
    expect((await world.run({ ...where, input: 'Fail' })).status).toBe('failed')
    expect((await world.run({ ...where, input: 'Again' })).output).toMatch(/^Fail\s+Again$/)
    expect((await world.run({ ...where, input: 'Pick' })).waitingFor).toBe('client')
    expect((await world.run({ ...where, input: 'Stop', ifBusy: 'interrupt' })).output).toBe('Stop')
    expect(refused).toBe(1)
  },
)

test.each(STRICT)('%s: a session goes on without an image whose URL has expired', async (model) => {
  const world = await startWorld({ model })
  const image = 'https://files.example.com/cat.png'
  script(world, DONE)
  await world.run({
    ...where,
    input: [
      { type: 'image', image },
      { type: 'text', text: 'A cat' },
    ],
  })
  world.model.expiredUrls.add(image)
  for (let turn = 0; turn < 3; turn++) expect((await world.run(where)).output).toBe('Done.')
  expect(refusals(world)).toHaveLength(1)
})

test.each(ALL)('%s is sent a text file as text', async (model) => {
  const world = await startWorld({ model })
  const asked = script(world, DONE)
  const data = Buffer.from('\ufeffblåbær;3').toString('base64')
  for (const mediaType of ['text/plain', 'text/csv; charset=utf-8', 'application/json']) {
    const input = [{ type: 'file', data, mediaType, filename: 'list' }]
    expect((await world.run({ input })).output).toBe('Done.')
    expect(sent(asked.at(-1))).toContain('blåbær;3')
  }
  const wide = Buffer.from('\ufeffblå', 'utf16le').toString('base64')
  await world.run({
    input: [{ type: 'file', data: wide, mediaType: 'text/plain; charset=utf-16' }],
  })
  expect(sent(asked.at(-1))).toContain('\\nblå\\n')
})

test("a tool's image is no base64 text to a chat server, and one response to an older Gemini", async () => {
  const png = `iVBORw0KGgo${'A'.repeat(1000)}`
  const file = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: png } }
  const value = [{ type: 'text', text: 'One' }, file, { type: 'text', text: 'Two' }]
  const shot = { ...anyInput(() => 1), toModelOutput: () => ({ type: 'content', value }) }
  const agents = agentsFor(['compatible:chat', 'google:gemini-2.5-flash'], { tools: ['shot'] })
  const world = await startWorld({ agents, tools: { shot } })
  const asked = script(world, calls('shot'), DONE, calls('shot'), DONE)
  for (const agent of ['a0', 'a1']) expect((await world.run({ agent })).output).toBe('Done.')
  expect(asked[1]!.toolResults).toEqual([expect.stringMatching(/^One\n.*image\/png.*\nTwo$/)])
  expect(sent(asked[3])).toContain(png)
})

const string = { type: 'string' }
const SCHEMAS: [kind: string, schema: object, input: unknown][] = [
  [
    'a root anyOf',
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('id'), id: z.int() }),
      z.object({ kind: z.literal('name'), name: z.string() }),
    ]),
    { kind: 'name', name: 'Ada' },
  ],
  [
    'references into a root anyOf',
    {
      anyOf: [
        { properties: { from: string } },
        { properties: { to: { $ref: '#/anyOf/0/properties/from' } } },
      ],
    },
    { to: 'x' },
  ],
  ['no type', { properties: { a: { type: 'array' } }, required: ['a'] }, { a: [1] }],
  ['a tuple', z.object({ at: z.tuple([z.number(), z.string()]) }), { at: [1, 'x'] }],
  [
    'a root reference',
    {
      $ref: '#/$defs/Node',
      $defs: { Node: { type: 'object', properties: { next: { $ref: '#/$defs/Node' } } } },
    },
    { next: { next: {} } },
  ],
]

test.each(SCHEMAS)(
  'a tool whose schema has %s is called through every provider',
  async (_, inputSchema, input) => {
    const got: unknown[] = []
    const tools = { find: { inputSchema, execute: (given: unknown) => got.push(given) } }
    const world = await startWorld({ agents: agentsFor(ALL, { tools: ['find'] }), tools })
    script(world, ({ toolResults }) =>
      toolResults.length > 0 ? DONE : { toolCalls: [{ name: 'find', input }] },
    )
    for (const index of ALL.keys()) await world.run({ agent: `a${index}` })
    expect(refusals(world)).toEqual([])
    expect(got).toEqual(ALL.map(() => input))
  },
)

test('properties that Claude would refuse have other names for it, and their own for the tool', async () => {
  const properties = {
    'filter[id]': string,
    filter_id: string,
    城市: { type: 'array', items: { type: 'object', properties: { $top: string } } },
    labels: { type: 'object', additionalProperties: { $ref: '#/properties/filter%5Bid%5D' } },
  }
  const got: unknown[] = []
  const inputSchema = { type: 'object', properties, required: ['filter[id]'] }
  const tools = { find: { inputSchema, execute: (given: unknown) => got.push(given) } }
  const world = await startWorld({
    agents: { assistant: { model: CLAUDE, tools: ['find'] } },
    tools,
  })
  const input = { filter_id_2: 'a', filter_id: 'b', property: [{ top: 'c' }], labels: { top: 'd' } }
  const asked = script(world, { toolCalls: [{ name: 'find', input }] }, DONE)
  expect((await world.run({})).output).toBe('Done.')

  expect(sent(asked[0])).toContain(
    '"filter_id_2":{"type":"string","description":"Stands for \\"filter[id]\\"."}',
  )
  expect(got).toEqual([
    { 'filter[id]': 'a', filter_id: 'b', 城市: [{ $top: 'c' }], labels: { top: 'd' } },
  ])
  expect(asked[1]!.messages[1]!.toolCalls).toMatchObject([{ input }])
})

test('a tool that takes no object is given its value', async () => {
  const tools = {
    sum: { inputSchema: z.array(z.number()), execute: (all: number[]) => all[0]! + all[1]! },
  }
  const world = await startWorld({ agents: agentsFor(STRICT, { tools: ['sum'] }), tools } as never)
  const toolCalls = [{ name: 'sum', input: { value: [1, 2] } }]
  script(world, ({ toolResults: [text] }) => (text ? { text } : { toolCalls }))
  for (const index of STRICT.keys())
    expect((await world.run({ agent: `a${index}` })).output).toBe('3')
  expect(refusals(world)).toEqual([])
})

const tree = z.array(
  z.object({
    name: z.string(),
    get below() {
      return tree
    },
  }),
)

test.each([
  ['an array', z.array(z.string()).max(50), ['a', 'b']],
  ['an enum', z.enum(['yes', 'no']), 'no'],
  ['a union', z.union([z.object({ value: z.int() }), z.object({ b: z.int() })]), { value: 1 }],
  ['a URL', z.object({ link: z.url() }), { link: 'https://example.com' }],
  ['a tuple', z.object({ at: z.tuple([z.int(), z.int()]) }), { at: [1, 2] }],
  ['a recursive array', tree, [{ name: 'a', below: [] }]],
])(
  'an outputSchema that is, or has, %s works with every provider',
  async (_, outputSchema, output) => {
    const world = await startWorld({ agents: agentsFor(ALL, { outputSchema }) })
    script(world, (request) => {
      const isWrapped =
        sent(request).includes('"type":"object","properties":{"value":{"') &&
        request.provider !== 'google'
      return { text: JSON.stringify(isWrapped ? { value: output } : output) }
    })
    for (const index of ALL.keys()) {
      expect(await world.run({ agent: `a${index}` })).toMatchObject({ output, steps: 1 })
    }
    expect(refusals(world)).toEqual([])
  },
)

test('Gemini 2, which has no schema together with tools, answers through one more tool', async () => {
  const agent = {
    model: 'google:gemini-2.5-flash',
    tools: ['look'],
    outputSchema: z.object({ total: z.int() }),
  }
  const world = await startWorld({
    agents: { assistant: agent },
    tools: { look: anyInput(() => 7) },
  })
  script(world, calls('look'), { toolCalls: [{ name: 'json', input: { total: 7 } }] })
  expect((await world.run({})).output).toEqual({ total: 7 })
  expect(refusals(world)).toEqual([])
})

test('a server without json_schema is told the outputSchema in its instructions', async () => {
  const world = await startWorld({
    agents: { assistant: { outputSchema: z.object({ total: z.int() }) } },
  })
  script(world, ({ body, system }) =>
    body['response_format']
      ? { status: 400, message: "'response_format.type' must be 'text'" }
      : { text: system.includes('"total"') ? 'Here: {"total": 7}' : 'Seven.' },
  )
  expect(await world.run({})).toMatchObject({ output: { total: 7 }, steps: 1 })
})
