import { InMemorySessionService } from '@google/adk'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startWorld, type World } from '../support/world.ts'
import { ada, said, servicesAt } from './support.ts'

const key = { ...ada, sessionId: 's' }
const WORDS = 'I live in Oslo'

function extractCity(world: World) {
  const fact = { op: 'assert', key: 'profile:city', value: 'Oslo', quote: WORDS }
  world.model.script = ({ schemaName }) => ({
    text: JSON.stringify(
      schemaName === 'facts'
        ? { facts: [{ ...fact, importance: 'high' }] }
        : { title: 'Talk', summary: 'Talk.' },
    ),
  })
}

const facts = async (world: World) => (await world.ok('GET', '/v1/users/ada/memories')).data

test.for(['Runlore', 'elsewhere'])(
  'a session kept in %s enters memory when it is added, and once',
  async (where) => {
    const world = await startWorld()
    extractCity(world)
    const services = servicesAt(world)
    const { memory, recall } = services
    const sessions = where === 'Runlore' ? services.sessions : new InMemorySessionService()
    const session = await sessions.createSession(key)
    await sessions.appendEvent({ session, event: said(WORDS) })
    const earlier = structuredClone(session)
    await sessions.appendEvent({ session, event: said('My kayak is red') })
    expect(await recall('Oslo')).toEqual([])

    await memory.addSessionToMemory(earlier)
    await memory.addSessionToMemory(earlier)
    await waitFor(async () => (await facts(world)).length > 0)
    expect((await recall('Oslo')).filter((text) => text === WORDS)).toHaveLength(1)
    expect(await facts(world)).toMatchObject([{ value: 'Oslo', sources: [{ sessionId: 's' }] }])
    expect(await recall('kayak')).toEqual([])
    expect(await recall('Oslo', { ...ada, userId: 'bob' })).toEqual([])
    expect(await recall('Oslo', { ...ada, appName: 'other' })).toEqual([])

    await memory.addSessionToMemory(session)
    expect(await recall('kayak')).toContain('My kayak is red')
  },
)

test('deleting a session leaves its memories, even before a worker has seen them', async () => {
  const world = await startWorld({}, { worker: false })
  extractCity(world)
  const { sessions, memory, recall } = servicesAt(world)
  const session = await sessions.createSession(key)
  await sessions.appendEvent({ session, event: said(WORDS) })
  await memory.addSessionToMemory(session)
  await sessions.deleteSession(key)

  expect(await sessions.getSession(key)).toBeUndefined()
  expect(await recall('Oslo')).toEqual([WORDS])
  await world.runlore.startWorker({})
  await waitFor(async () => (await facts(world)).length > 0)
})

test('options put events in memory at once, and erase them with their session', async () => {
  const world = await startWorld({}, { worker: false })
  const { sessions, recall } = servicesAt(world, { memory: 'index', deleteMemories: true })
  await sessions.appendEvent({ session: await sessions.createSession(key), event: said(WORDS) })
  expect(await recall('Oslo')).toEqual([WORDS])
  await sessions.deleteSession(key)
  expect(await recall('Oslo')).toEqual([])
})
