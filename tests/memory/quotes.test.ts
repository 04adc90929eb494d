import { draft } from '@runlore/log'
import { expect, test } from 'vitest'
import { ANN, expectCleanRebuild, factsReply, type Memory, startMemory } from './support.ts'

const key = 'preference:likes'

const quotes = async (world: Memory) =>
  (await world.facts('ann')).map((fact: { sources: { quote: string }[] }) => fact.sources[0]!.quote)

async function eraseFact(world: Memory, erased: string) {
  const facts: { id: string; value: string }[] = await world.facts('ann')
  await world.ok('DELETE', `${ANN}/memories/${facts.find(({ value }) => value === erased)!.id}`)
}

const statementsWith = ({ sql }: Memory, text: string) => sql`
  select content from runlore.statements join runlore.contents using (event_id)
  where content::text like ${`%${text}%`}`

test.each([
  ['I like tea. I like jazz.', 'I like tea', 'I like jazz', 'I like tea'],
  ['I like tea. I like jazz.', undefined, undefined, 'I like tea.'],
  ['I like tea and jazz', undefined, undefined, 'I like tea'],
  ['I like jazz and tea', undefined, 'I like jazz', 'tea'],
])('of "%s", tea keeps its own words when jazz is erased', async (text, tea, jazz, left) => {
  const world = await startMemory()
  world.scripts.facts = () =>
    factsReply(
      { key, value: 'tea', quote: tea ?? text },
      { key, value: 'jazz', quote: jazz ?? text },
    )
  await world.say('chat', [text])

  await eraseFact(world, 'jazz')

  expect(await quotes(world)).toEqual([left])
  await world.drained()
  expect(await statementsWith(world, 'jazz')).toEqual([])
  await expectCleanRebuild(world)
})

test('a quote leaves out a fact that the remember tool took from the same message', async () => {
  const world = await startMemory({ agents: { helper: { tools: ['remember'] } } })
  const text = 'I like tea, and jazz too'
  world.scripts.agent = () =>
    world.calls('agent').length > 1
      ? { text: 'Noted.' }
      : { toolCalls: [{ name: 'remember', input: { key, value: 'jazz' } }] }
  world.scripts.facts = () => factsReply({ key, value: 'tea', quote: text })
  await world.chat('chat', text, { agent: 'helper' })

  await eraseFact(world, 'jazz')

  expect(await quotes(world)).toEqual(['I like tea'])
})

test('a quote that shares its words with an erased fact is no longer shown', async () => {
  const world = await startMemory()
  const quote = 'I live in Oslo'
  world.scripts.facts = () =>
    factsReply(
      { key: 'profile:city', value: 'Oslo', quote },
      { key: 'profile:country', value: 'Norway', quote },
    )
  await world.say('chat', [quote])
  expect(await quotes(world)).toEqual([quote, quote])

  await eraseFact(world, 'Oslo')

  expect(await quotes(world)).toEqual([null])
})

test('of a quote that an earlier release stored whole, only its own value is shown', async () => {
  const world = await startMemory()
  const quote = 'I like tea and jazz'
  await world.say('chat', [quote], { memory: 'index' })
  const [message] = await world.search('tea')
  const stated = (value: string) =>
    draft(
      'memory.stated',
      {
        op: 'assert',
        key,
        holds: 'many',
        importance: 'medium',
        saidAt: '2026-01-01T00:00:00Z',
        order: [1, 0],
        sources: [message!.memoryId],
      },
      { value, normalized: value, quote },
    )
  await world.log.commit({
    stream: { app: 'default', userId: 'ann' },
    events: [stated('tea'), stated('jazz')],
  })

  await eraseFact(world, 'jazz')

  expect(await quotes(world)).toEqual(['tea'])
  await world.drained()
  const stored =
    await world.sql`select content from runlore.readable_events where type = 'memory.stated'`
  expect(JSON.stringify(stored)).not.toContain('jazz')
})
