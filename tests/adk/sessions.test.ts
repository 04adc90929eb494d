import { createEvent } from '@google/adk'
import { runloreApp } from '@runlore/adk'
import { expect, test } from 'vitest'
import { createKey } from '../../packages/accounts/src/index.ts'
import { startWorld } from '../support/world.ts'
import { ada, said, servicesAt } from './support.ts'

const key = { ...ada, sessionId: 'a/b?c %2F张' }

test('events and state come back whole, as independent copies', async () => {
  const { sessions } = servicesAt(await startWorld({}, { worker: false }))
  const odd = 'a\0b \ud83d \\u0000'
  const session = await sessions.createSession({ ...key, state: { gone: 1 } })
  const event = createEvent({
    author: 'agent',
    content: {
      role: 'model',
      parts: [
        { text: odd },
        { functionCall: { name: 'f', args: { snake_case: { camelCase: 1 } } } },
      ],
    },
    actions: { stateDelta: { odd: [odd], gone: undefined, tag: { 'adk:json': '1' }, 'temp:x': 1 } },
  })
  await sessions.appendEvent({ session, event })

  const first = await sessions.getSession(key)
  expect(first).toEqual(session)
  expect(first?.events).toEqual([event])
  expect(first?.state).toStrictEqual({ odd: [odd], tag: { 'adk:json': '1' } })
  first!.events[0]!.author = 'changed'
  first!.state['odd'] = 'changed'
  expect(await sessions.getSession(key)).toEqual(session)
})

test('writers that race all land, and a stale copy catches up', async () => {
  const world = await startWorld({}, { worker: false })
  const { sessions } = servicesAt(world)
  const session = await sessions.createSession(key)
  await Promise.all(
    [1, 2, 3, 4, 5].map((n) =>
      servicesAt(world).sessions.appendEvent({
        session: structuredClone(session),
        event: said(`${n}`, { timestamp: session.lastUpdateTime + 1 }),
      }),
    ),
  )
  await Promise.all(
    ['a', 'b', 'c'].map((id) => sessions.appendEvent({ session, event: said(id, { id }) })),
  )
  expect(session.events).toHaveLength(8)
  expect(session.events.slice(5).map(({ id }) => id)).toEqual(['a', 'b', 'c'])
})

test('an append whose reply is lost is stored once', async () => {
  const world = await startWorld({}, { worker: false })
  let lost = 0
  const { sessions } = servicesAt(world, {
    async fetch(request) {
      const response = await fetch(request)
      if (request.url.endsWith('/messages') && lost++ === 0) throw new TypeError('fetch failed')
      return response
    },
  })
  const session = await sessions.createSession({ ...ada, sessionId: 's' })
  await sessions.appendEvent({ session, event: said('once') })
  const log = await world.ok('GET', '/v1/users/ada/sessions/s/events?type=message.recorded')
  expect([lost, log.data.length]).toEqual([2, 1])
})

test("a long history is read whole, with other programs' messages as text", async () => {
  const world = await startWorld({}, { worker: false })
  const { sessions } = servicesAt(world)
  const messages = Array.from({ length: 501 }, () => ({ role: 'assistant', content: 'Hi' }))
  for (let batch = 0; batch < 2; batch++) {
    await world.ok('POST', '/v1/users/ada/sessions/s/messages', { messages, memory: 'none' })
  }
  const session = await sessions.getSession({ ...ada, sessionId: 's' })
  expect(session?.events).toHaveLength(1002)
  expect(session?.events[0]?.content).toEqual({ role: 'model', parts: [{ text: 'Hi' }] })
})

test('any app name has its own app, and an app key says which it lacks', async () => {
  const world = await startWorld({}, { worker: false })
  const { sessions } = servicesAt(world)
  const names = ['my app', 'my/app', 'my_app', '商店', '', 'x'.repeat(65)]
  for (const appName of names) await sessions.createSession({ ...key, appName })
  // The Python package's tests expect the same name.
  expect(runloreApp('my shop 😀')).toBe('my_shop_-1ef4f63b549d6389')

  const { key: apiKey } = await createKey(world.log, 'my_app')
  const own = servicesAt(world, { apiKey }).sessions
  expect(await own.getSession({ ...key, appName: 'my_app' })).toBeDefined()
  await expect(own.getSession({ ...key, appName: 'other' })).rejects.toThrow(
    /not for the app "other"/,
  )
  const pinned = servicesAt(world, { apiKey, app: 'my_app' }).sessions
  expect(await pinned.getSession({ ...key, appName: 'other' })).toMatchObject({ appName: 'other' })

  expect(await sessions.getSession({ ...key, sessionId: '..' })).toBeUndefined()
  const astray = servicesAt({ url: `${world.url}/v1/wrong` }).sessions
  await expect(astray.getSession(key)).rejects.toMatchObject({ status: 404 })
})

test('an event that is erased over HTTP no longer dates its session', async () => {
  const world = await startWorld({}, { worker: false })
  const { sessions } = servicesAt(world)
  const session = await sessions.createSession({ ...ada, sessionId: 's' })
  await sessions.appendEvent({ session, event: said('kept', { timestamp: 1000 }) })
  await sessions.appendEvent({ session, event: said('secret', { id: 'gone', timestamp: 2000 }) })
  await world.ok('DELETE', '/v1/users/ada/sessions/s/messages/gone')

  expect((await sessions.listSessions(ada)).sessions).toMatchObject([{ lastUpdateTime: 1000 }])
  const listed = await world.ok('GET', '/v1/sessions?lastMessage=true')
  expect(listed.data).toMatchObject([{ lastMessage: { content: 'kept' } }])
})
