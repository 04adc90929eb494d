import type { BaseEvent } from '@ag-ui/client'
import { createClient } from '@runlore/client'
import { type Reply, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { ADMIN_KEY } from '../support/client.ts'
import { script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { connect, run } from './ag-ui-client.ts'
import { Chat, history, outline, shown } from './chat-client.ts'
import { shop } from './support.ts'

/** Two calls with the same id. The second's arguments stop half way until they are released. */
function heldCalls(start = '{"city": "Os', rest = 'lo", "n": 1}') {
  const { promise, resolve: release } = Promise.withResolvers<void>()
  async function* chunks() {
    await promise
    yield rest
  }
  const toolCalls = [
    { name: 'lookup', id: 'call_0', input: { first: true } },
    { name: 'lookup', id: 'call_0', input: start, chunks: chunks() },
  ]
  return { reply: { text: 'So:', toolCalls } as Reply, release }
}

const inputsIn = (chat: Chat) =>
  (chat.lastMessage?.parts ?? []).flatMap((part) => ('toolCallId' in part ? [part.input] : []))

test.each(['openai:gpt-5', 'anthropic:claude-opus-5-5', 'compatible:chat'])(
  '%s: useChat shows arguments as they come',
  async (model) => {
    const world = await startWorld({ ...shop().config, model })
    const { reply, release } = heldCalls()
    script(world, reply, { text: 'Done.' })
    const chat = new Chat(world)
    const sent = chat.sendMessage({ text: 'Look' })
    await waitFor(() => JSON.stringify(inputsIn(chat)) === '[{"first":true},{"city":"Os"}]')
    expect(shown(chat.lastMessage).at(-1)).toBe('tool-lookup input-streaming')
    release()
    await sent
    expect(inputsIn(chat)).toEqual([{ first: true }, { city: 'Oslo', n: 1 }])
    expect(outline(await history(world))).toEqual(outline(chat.messages))
  },
)

test('a client that was cut off in the middle of arguments gets the step again', async () => {
  const world = await startWorld(shop().config)
  const { reply, release } = heldCalls()
  script(world, reply, { text: 'Done.' })
  const chat = new Chat(world)
  const sent = chat.sendMessage({ text: 'Look' })
  await waitFor(() => inputsIn(chat).length === 2)
  await chat.stop()
  await sent
  release()
  await chat.sendMessage()
  expect(outline(await history(world))).toEqual(outline(chat.messages))
})

test.each([
  ['in its own spacing', '{"city": "Os', 'lo", "n": 1}', { city: 'Oslo', n: 1 }, 0],
  ['with escapes', '{"city": "\\u00c5', 's"}', { city: 'Ås' }, undefined],
  ['and never finishes', '{"city": "Os', '', {}, 1],
])(
  'AG-UI ends with whole arguments when the model writes them %s',
  async (_, start, rest, input, snapshots) => {
    const world = await startWorld(shop().config)
    const { reply, release } = heldCalls(start, rest)
    script(world, reply, { text: 'Done.' })
    const agent = connect(world, 'Look')
    const events: BaseEvent[] = []
    const running = run(agent, {}, events)
    await waitFor(() => events.filter(({ type }) => type === 'TOOL_CALL_START').length === 2)
    release()
    await running

    const toolCalls = agent.messages.flatMap(
      (message) => ('toolCalls' in message && message.toolCalls) || [],
    )
    expect(toolCalls.map((call) => JSON.parse(call.function.arguments))).toEqual([
      { first: true },
      input,
    ])
    expect(agent.messages.at(-1)?.content).toBe('Done.')
    const retractions = events.filter(({ type }) => type === 'MESSAGES_SNAPSHOT').length
    expect(retractions).toBeLessThanOrEqual(snapshots ?? 1)
  },
)

test("a run's stream names the call of each piece, and tells thoughts in tags apart", async () => {
  const world = await startWorld(shop().config)
  const { reply, release } = heldCalls()
  script(world, { ...reply, text: '<think>Which of the cities?</think>\nSo:' }, { text: 'Done.' })
  const client = createClient({ url: world.url, apiKey: ADMIN_KEY })
  const { id } = await client.runs.create({ agent: 'shop', input: 'Look' })
  const pieces = new Map<string, string>()
  const called: unknown[] = []
  for await (const update of client.runs.stream(id)) {
    if (update.type === 'tool.started') called.push(update.content?.toolCallId)
    if (update.type !== 'delta' || update.step > 1) continue
    const key = update.toolCallId ?? update.kind
    pieces.set(key, (pieces.get(key) ?? '') + update.text)
    if (pieces.get(key)?.endsWith('"Os')) release()
  }
  expect(Array.from(pieces)).toEqual([
    ['reasoning', 'Which of the cities?'],
    ['text', 'So:'],
    [called[0], '{"first":true}'],
    [called[1], expect.stringMatching(/^\{"city": "Os/)],
  ])
})
