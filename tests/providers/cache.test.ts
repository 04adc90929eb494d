import { expect, test } from 'vitest'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { CLAUDE, refusals, where } from './support.ts'

const TOPICS = ['tea', 'jazz', 'trains', 'chess', 'gardens', 'rivers', 'bread']

test('Anthropic serves at least 85% of turns 100 to 200 of a session from its cache', async () => {
  const world = await startWorld({
    agents: {
      assistant: { model: CLAUDE, instructions: 'You run a shop. '.repeat(20), tools: ['look'] },
    },
    tools: { look: anyInput(() => 'It is in stock. '.repeat(10)) },
  })
  await world.post('/v1/users/ada/memories', { key: 'profile:city', value: 'Oslo' })
  const asked = script(world, ({ lastUserText, toolResults }) => ({
    reasoning: 'Let me think about that.',
    ...(/Turn \d*[05]:[^<]*$/.test(lastUserText) && toolResults.length === 0
      ? calls('look')
      : { text: 'Here is what I know of that. '.repeat(12) }),
  }))
  let measuredFrom = 0
  for (let turn = 1; turn <= 200; turn++) {
    if (turn === 100) measuredFrom = asked.length
    const input = `Turn ${turn}: what more can you tell me about ${TOPICS[turn % TOPICS.length]}?`
    expect((await world.run({ ...where, input })).status).toBe('succeeded')
  }

  const measured = asked.slice(measuredFrom)
  expect(measured.every(({ messages }) => JSON.stringify(messages).includes('<memory>'))).toBe(true)
  const total = (kind: 'input' | 'cached') =>
    measured.reduce((sum, { tokens }) => sum + tokens[kind], 0)
  console.info(`From the cache: ${((100 * total('cached')) / total('input')).toFixed(1)}%`)
  expect(total('cached') / total('input')).toBeGreaterThanOrEqual(0.85)
  expect(refusals(world)).toEqual([])
}, 180_000)
