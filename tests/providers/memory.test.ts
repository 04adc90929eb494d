import type { ModelRequest, Reply } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startWorld, type World } from '../support/world.ts'
import { refusals, sent, STRICT } from './support.ts'

/** Finds each "I like THING." among the new messages. */
function likes({ lastUserText }: ModelRequest) {
  const { newMessages } = JSON.parse(lastUserText)
  const said = JSON.stringify(newMessages).matchAll(/I like (\w+)/g)
  return Array.from(said, ([quote, value]) => ({
    op: 'assert',
    key: 'preference:likes',
    value,
    quote,
  }))
}

const finding = (request: ModelRequest): Reply => ({
  text: JSON.stringify({ facts: likes(request) }),
})

async function learn(world: World, texts: string[]): Promise<string[]> {
  const messages = texts.map((content) => ({ role: 'user', content }))
  await world.post('/v1/users/ada/sessions/s/messages', { messages })
  expect(await world.drained()).toMatchObject({ dead: 0 })
  return (await world.facts('ada')).map(({ value }: { value: string }) => value).sort()
}

test.each(STRICT)("%s takes the extraction's schema", async (model) => {
  const world = await startWorld({ model })
  world.model.script = finding
  expect(await learn(world, ['I like tea.'])).toEqual(['tea'])
  expect(refusals(world)).toEqual([])
})

test('a server without json_schema gives facts, and is asked for it only once', async () => {
  const world = await startWorld()
  world.model.script = (request) =>
    request.body['response_format']
      ? { status: 400, message: 'This response_format type is unavailable now' }
      : finding(request)
  await learn(world, ['I like tea.'])
  expect(await learn(world, ['I like jazz.'])).toEqual(['jazz', 'tea'])
  expect(
    world.model.requests.filter((request) => sent(request).includes('response_format')),
  ).toHaveLength(1)
})

const THINGS = ['chess', 'figs', 'golf', 'jazz', 'tea']

test.each([
  ['a batch', THINGS.map((thing) => `I like ${thing}.`)],
  [
    'one long message',
    [THINGS.map((thing) => `I like ${thing}. ${'So it goes. '.repeat(100)}`).join('')],
  ],
])('%s whose answer is cut off is split', async (_, texts) => {
  const world = await startWorld()
  world.model.script = (request) =>
    likes(request).length > 2
      ? { text: '{"facts": [{"op": "as', finishReason: 'length' }
      : finding(request)
  expect(await learn(world, texts)).toEqual(THINGS)
})

test('a model that spends its tokens on reasoning is given more', async () => {
  const world = await startWorld()
  world.model.script = (request) =>
    Number(request.body['max_tokens']) < 8000
      ? { reasoning: 'Hm.', finishReason: 'length' }
      : finding(request)
  expect(await learn(world, ['I like tea.'])).toEqual(['tea'])
})
