import { expect, test } from 'vitest'
import { createModels, DEMO_LABEL, type ModelRequest, type StoredMessage } from '../index.ts'

const models = createModels({ env: {} })
const tools: ModelRequest['tools'] = [{ type: 'function', name: 'current_time', inputSchema: {} }]

function user(...texts: string[]): StoredMessage {
  return { role: 'user', content: texts.map((text) => ({ type: 'text', text })) }
}

async function ask(prompt: StoredMessage[], request: Partial<ModelRequest> = {}) {
  const base = { models: ['demo:rules'], owner: 'Agent "demo"', stream: true }
  const outcome = await models.call({ ...base, prompt, ...request })
  if (!outcome.ok) throw new Error(outcome.failure.message)
  return outcome
}

async function askJson(name: string, document: object) {
  const request = { json: { name, schema: {} }, stream: false }
  return JSON.parse((await ask([user(JSON.stringify(document))], request)).text)
}

test('asked for the time, it calls the tool if offered and reports the result', async () => {
  const question = user('What time is it?')
  expect((await ask([question])).toolCalls).toEqual([])
  const { content, toolCalls } = await ask([question], { tools })
  expect(toolCalls).toMatchObject([{ name: 'current_time', input: {} }])
  const now = '2030-01-02T03:04:05.000Z'
  const result = {
    type: 'tool-result',
    toolCallId: toolCalls[0]!.id,
    toolName: 'current_time',
    output: { type: 'json', value: { now } },
  } as const
  const prompt: StoredMessage[] = [
    question,
    { role: 'assistant', content },
    { role: 'tool', content: [result] },
  ]
  expect((await ask(prompt, { tools })).text).toContain(`${DEMO_LABEL} The time is ${now}.`)
})

test.each([
  ['Refund order 1042.', [{ name: 'refund', input: { orderId: '1042' } }]],
  ['Hello! Find order A-7', [{ name: 'find_order', input: { orderId: 'A-7' } }]],
  ['Refunds are slow', []],
  ['Do not refund order 1042', []],
])('a sentence that starts with the name of a tool calls it: %j', async (text, calls) => {
  const inputSchema = { required: ['orderId'] }
  const offered = ['refund', 'find_order'].map((name) => ({
    type: 'function' as const,
    name,
    inputSchema,
  }))
  expect((await ask([user(text)], { tools: offered })).toolCalls).toMatchObject(calls)
})

test("it quotes the best passage, and does not take it for the user's words", async () => {
  const knowledge = '<knowledge>\nFrom documents.\n{"content":"I live in Oslo."}\n</knowledge>'
  expect((await ask([user(knowledge, 'Where is the author?')])).text).toBe(
    `${DEMO_LABEL} The documents say: I live in Oslo. I remember nothing yet.`,
  )
})

test("it says what it remembers, and does not take memory for the user's words", async () => {
  const memory = [
    '<memory>',
    '{"kind":"fact","key":"profile:city","value":"Oslo"}',
    '{"kind":"message","text":"What time is it? I like tea."}',
    '</memory>',
  ].join('\n')
  expect((await ask([user(memory, 'Where do I live?')], { tools })).text).toBe(
    `${DEMO_LABEL} I remember: profile:city = Oslo`,
  )
  expect((await ask([user('I live in Oslo')])).text).toBe(
    `${DEMO_LABEL} Noted: profile:city = Oslo. I remember nothing yet.`,
  )
})

test.each([
  ['Hi, my name is Ada and I live in New York.', ['profile:name=Ada', 'profile:city=New York']],
  ['I moved to Bergen! What time is it?', ['profile:city=Bergen']],
  ['I love jazz, I’m allergic to nuts', ['preference:likes=jazz', 'constraint:allergy=nuts']],
  ['My sister lives in Rome', []],
  ['Do I live in Oslo', []],
  ['I live in Oslo?', []],
  ["I don't like tea", []],
])('it extracts from %j', async (text, expected) => {
  const earlierTurns = [{ text: 'I live in Paris' }]
  const reply = await askJson('facts', { earlierTurns, newMessages: [{ text }] })
  const facts: { key: string; value: string; quote: string }[] = reply.facts
  expect(facts.map(({ key, value }) => `${key}=${value}`)).toEqual(expected)
  for (const { quote } of facts) expect(text).toContain(quote)
})

test('an episode is labelled', async () => {
  expect(await askJson('episode', { messages: [{ role: 'user', text: 'Plan a trip' }] })).toEqual({
    title: `${DEMO_LABEL} Plan a trip`,
    summary: `${DEMO_LABEL} Plan a trip`,
  })
})
