import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'

const CHAT = `${userPath('ann')}/sessions/chat`
const ann = { agent: 'clerk', userId: 'ann', sessionId: 'chat' }

test('a tool reads and writes state, and the next step shows it in the instructions', async () => {
  const world = await startWorld({
    agents: {
      clerk: { tools: ['add'], instructions: '{{state.cart.n}} {{state.user:tier}} {{state.no}}.' },
    },
    tools: {
      add: {
        description: 'Adds',
        inputSchema: { type: 'object' },
        execute(_input: unknown, { state }: { state: Record<string, unknown> }) {
          const seen = state['temp:seen'] ?? false
          ;(state['cart'] as { n: number }).n++
          Object.assign(state, { 'user:tier': 'gold', 'app:sold': 1, 'temp:seen': true })
          return { seen }
        },
      },
    },
  })
  world.model.script = ({ toolResults, schemaName }) => {
    if (schemaName) return { text: '{"facts": []}' }
    return toolResults.length < 2 ? { toolCalls: [{ name: 'add' }] } : { text: toolResults.join() }
  }
  const state = { cart: { n: 1 }, 'user:tier': 'iron' }
  await world.post(`${userPath('ann')}/sessions`, { id: 'chat', state })
  expect((await world.run(ann)).output).toBe('{"seen":false},{"seen":true}')
  const steps = world.model.requests.filter(({ schemaName }) => !schemaName)
  expect(steps.map(({ system }) => system)).toEqual(['1 iron .', '2 gold .', '3 gold .'])
  expect((await world.get(CHAT)).state).toEqual({
    cart: { n: 3 },
    'user:tier': 'gold',
    'app:sold': 1,
  })
})

test('a transcript is ordered by run, and recorded messages are in later history', async () => {
  const world = await startWorld({ agents: { clerk: { memory: false } } })
  const gate = Promise.withResolvers<void>()
  world.model.script = async ({ lastUserText }) => {
    await gate.promise
    return { text: `Re: ${lastUserText.split('\n').at(-1)}` }
  }
  const record = (role: string, content: string) =>
    world.post(`${CHAT}/messages`, { messages: [{ role, content }], memory: 'none' })
  const transcript = async () =>
    (await world.get(`${CHAT}/messages`)).data.map(({ content }: { content: string }) => content)

  await record('user', 'Elsewhere')
  await record('assistant', 'Heard')
  const first = await world.accept({ ...ann, input: 'First' })
  await waitFor(() => world.model.requests.length === 1)
  const second = await world.accept({ ...ann, input: 'Second' })
  await record('assistant', 'Meanwhile')
  expect(await transcript()).toEqual(['Elsewhere', 'Heard', 'First', 'Meanwhile', 'Second'])
  gate.resolve()
  await world.ended(second)

  const all = ['Elsewhere', 'Heard', 'First', 'Re: First', 'Meanwhile', 'Second', 'Re: Second']
  expect(await transcript()).toEqual(all)
  const shown = world.model.requests.map(({ messages }) => messages.map(({ text }) => text))
  expect(shown).toEqual([all.slice(0, 3), all.slice(0, 6)])

  const overwrite = { id: first.inputMessageId, role: 'user', content: 'Changed' }
  await world.post(`${CHAT}/messages`, { messages: [overwrite], ifExists: 'replace' })
  expect(await transcript()).toEqual(all)
})
