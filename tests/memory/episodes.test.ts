import { expect, test } from 'vitest'
import { ANN, startMemory } from './support.ts'

test('an episode closes after 30 idle minutes, and a new message puts that off', async () => {
  const world = await startMemory()
  for (const id of ['a', 'b']) {
    await world.say('chat', [{ id, content: `Note ${id}` }])
    await world.advanceClock(20 * 60)
    await world.upkeep()
    expect(await world.episodes()).toEqual([])
  }
  await world.advanceClock(11 * 60)
  await Promise.all([world.upkeep(), world.upkeep()])
  expect(await world.episodes()).toMatchObject([
    {
      sessionId: 'chat',
      summary: 'Note a | Note b',
      sources: [{ messageId: 'a' }, { messageId: 'b' }],
    },
  ])
  expect(world.calls('episode')).toHaveLength(1)
})

test('every 40 messages make an episode, and the rest wait', async () => {
  const world = await startMemory()
  const notes = Array.from({ length: 85 }, (_, n) => ({ id: `n${n}`, content: `Note ${n}` }))
  const sizes = async () =>
    (await world.episodes()).map(({ sources }: { sources: [] }) => sources.length)
  await world.say('chat', notes.slice(0, 39))
  expect(await sizes()).toEqual([])
  await world.say('chat', notes.slice(39))
  expect(await sizes()).toEqual([40, 40])
  await world.remember('chat')
  expect((await sizes()).sort()).toEqual([40, 40, 5])
})

test('a message that follows erased ones still gets into an episode', async () => {
  const world = await startMemory()
  await world.say('chat', [{ id: 'a', content: 'One' }])
  await world.remember('chat')
  await world.say('chat', [{ id: 'b', content: 'Two' }])
  for (const id of ['a', 'b']) await world.erase(`/sessions/chat/messages/${id}`)
  await world.say('chat', ['Three'])
  await world.advanceClock(31 * 60)
  await world.upkeep()
  expect(await world.episodes()).toMatchObject([{ summary: 'Three' }])
})

test('remember takes in what was left out, and a second time adds nothing', async () => {
  const world = await startMemory()
  await world.say('chat', ['I live in Oslo'], { memory: 'none' })
  await world.say('chat', ['I like tea'], { memory: 'index' })
  expect([await world.values(), await world.found('Oslo')]).toEqual([[], []])
  const { version } = await world.get(`${ANN}/sessions/chat`)

  expect(await world.remember('chat')).toEqual({ indexing: 1, extracting: 2 })
  const read = async () => [await world.facts('ann'), await world.episodes()]
  const first = await read()
  expect(first).toMatchObject([
    [{ value: 'Oslo' }, { value: 'tea' }],
    [{ summary: 'I live in Oslo | I like tea' }],
  ])
  expect(await world.remember('chat')).toEqual({ indexing: 0, extracting: 0 })
  expect(await read()).toEqual(first)
  expect(world.model.requests).toHaveLength(2)
  expect((await world.get(`${ANN}/sessions/chat`)).version).toBe(version)
})
