import { type Log, newId } from '@runlore/log'
import { expect, test } from 'vitest'
import { recordMessages } from '../../packages/sessions/src/index.ts'
import { userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'

const CHAT = `${userPath('ann')}/sessions/chat`
const MESSAGES = `${CHAT}/messages`
const address = { app: 'default', userId: 'ann', sessionId: 'chat' }
const start = () => startWorld({}, { worker: false })
const said = (content: string, more: object = {}) => ({ role: 'user' as const, content, ...more })
const contents = ({ data }: { data: { content: unknown }[] }) => data.map(({ content }) => content)

test('a message comes back as it was sent', async () => {
  const world = await start()
  const payload = '{"z":1,"__proto__":{"a":[null,false,""]},"a":"\\\\u0000"}'
  const parts = '[{"text":"Hi","type":"text","more":1}]'
  const body = `{"messages": [
    {"id": "a", "role": "tool", "author": "crm", "createdAt": "2020-01-01T02:00:00+02:00",
      "content": ${parts}, "payload": ${payload}},
    {"role": "user", "content": "\\u0000 \\ud83d", "payload": false},
    {"role": "assistant", "content": null, "author": null}]}`
  const reply = await world.call('POST', MESSAGES, { body })
  expect(reply.status).toBe(201)
  const { data } = await world.get(MESSAGES)
  expect(data).toEqual(reply.body.data)
  expect(JSON.stringify([data[0].payload, data[0].content])).toBe(`[${payload},${parts}]`)
  expect(data).toMatchObject([
    { id: 'a', role: 'tool', author: 'crm', createdAt: '2020-01-01T00:00:00.000Z' },
    { content: '\uFFFD \uFFFD', payload: false },
    { content: null, author: null, payload: null },
  ])
})

test('a bad request names its field and creates nothing', async () => {
  const world = await start()
  const cases: [object, string][] = [
    [{ messages: [] }, 'messages'],
    [{ messages: Array(1001).fill(said('x')) }, 'messages'],
    [{ messages: [said('x', { role: 'boss' })] }, 'messages.0.role'],
    [{ messages: [said('x', { content: [{ text: 'x' }] })] }, 'messages.0.content.0.type'],
    [{ messages: [said('x', { createdAt: '2020-01-01T00:00:00' })] }, 'messages.0.createdAt'],
    [{ messages: [said('x', { stateDelta: [] })] }, 'messages.0.stateDelta'],
    [{ messages: [said('x', { text: 'x' })] }, 'messages.0.text'],
    [{ messages: [said('x')], ifExists: 'merge' }, 'ifExists'],
  ]
  for (const [body, field] of cases) {
    const reply = await world.call('POST', MESSAGES, { body })
    expect(reply.body).toMatchObject({ status: 400, errors: [{ field }] })
  }
  const body = { messages: [said('x')], expectedVersion: 0 }
  expect((await world.call('POST', MESSAGES, { body })).status).toBe(404)
  for (const path of [CHAT, MESSAGES, `${CHAT}/events`]) {
    expect((await world.call('GET', path)).status).toBe(404)
  }
})

test('a repeated id is ignored, or replaces the message in its place and time', async () => {
  const world = await start()
  const first = {
    messages: [said('One', { id: 'a', stateDelta: { n: 1 } }), said('Two', { id: 'b' })],
  }
  const replies = await Promise.all(Array.from({ length: 8 }, () => world.post(MESSAGES, first)))
  for (const reply of replies) expect(reply.data).toEqual(replies[0].data)
  await world.advanceClock(60)

  const again = [said('Uno', { id: 'a', stateDelta: { n: 2 } })]
  const ignored = await world.post(MESSAGES, { messages: again })
  expect([contents(ignored), ignored.session.state]).toEqual([['One'], { n: 1 }])
  const replaced = await world.post(MESSAGES, { messages: again, ifExists: 'replace' })
  expect([contents(replaced), replaced.session.state]).toEqual([['Uno'], { n: 2 }])
  expect(replaced.data[0].createdAt).toBe(ignored.data[0].createdAt)

  const [unnamed] = (await world.post(MESSAGES, { messages: [said('Three')] })).data
  const both = { ifExists: 'replace', messages: [...again, said('Tres', { id: unnamed.id })] }
  await Promise.all(Array.from({ length: 4 }, () => world.post(MESSAGES, both)))
  expect(contents(await world.get(MESSAGES))).toEqual(['Uno', 'Two', 'Tres'])
})

test('a replacement does not bring back a message that is erased meanwhile', async () => {
  const world = await start()
  await world.post(MESSAGES, { messages: [said('Secret', { id: 'a' })] })
  const log: Log = {
    ...world.log,
    async commit(commit) {
      await world.sql`
        insert into runlore.tombstones (target, erasure_id)
        select event_id, ${newId()} from runlore.messages on conflict do nothing`
      return world.log.commit(commit)
    },
  }
  const messages = [said('Secret', { id: 'a' })]
  await recordMessages(log, address, { messages, ifExists: 'replace', memory: 'none' })
  expect((await world.get(MESSAGES)).data).toEqual([])
})

test('the version in a reply covers no message that its writer has not seen', async () => {
  const world = await start()
  const log: Log = {
    ...world.log,
    async commit(commit) {
      const result = await world.log.commit(commit)
      await world.post(MESSAGES, { messages: [said('From another')] })
      return result
    },
  }
  const messages = [said('Mine', { stateDelta: { a: 1, 'user:a': 1 } })]
  const { session } = await recordMessages(log, address, {
    messages,
    ifExists: 'ignore',
    memory: 'extract',
  })
  expect(session.version).toBe(3)
  const body = { messages, expectedVersion: session.version }
  expect((await world.call('POST', MESSAGES, { body })).status).toBe(409)
})

test('an Idempotency-Key records once, and refuses another request', async () => {
  const world = await start()
  const { version } = await world.post(`${userPath('ann')}/sessions`, { id: 'chat' })
  const headers = { 'idempotency-key': 'k' }
  const body = {
    messages: [said('1'), said('2', { id: 'b' }), said('3')],
    expectedVersion: version,
  }
  const replies = await Promise.all(
    Array.from({ length: 8 }, () => world.call('POST', MESSAGES, { headers, body })),
  )
  const { data } = await world.get(MESSAGES)
  expect(contents({ data })).toEqual(['1', '2', '3'])
  for (const reply of replies) expect([reply.status, reply.body.data]).toEqual([201, data])
  const other = await world.call('POST', MESSAGES, { headers, body: { messages: [said('4')] } })
  expect(other.status).toBe(422)
})

test("only a user's words with memory: extract are sent for extraction", async () => {
  const world = await start()
  for (const memory of ['none', 'index'])
    await world.post(MESSAGES, { messages: [said('x')], memory })
  const reply = said('Reply', { role: 'assistant' })
  const { data } = await world.post(MESSAGES, { messages: [said('Mine'), reply, said('')] })
  const requests = await world.get(`${CHAT}/events?type=memory.extraction_requested`)
  expect(requests.data).toMatchObject([{ data: { messageIds: [data[0].id] } }])
})

test('history is filtered by time, type and count, and paged', async () => {
  const world = await start()
  const day = (n: number) => `2020-01-0${n}T00:00:00Z`
  for (const n of [1, 2, 3, 4, 5]) {
    const messages = [said(`${n}`, { createdAt: day(n), stateDelta: { n } })]
    await world.post(MESSAGES, { messages, memory: 'none' })
    await world.advanceClock(1)
  }
  async function all(path: string) {
    const data = []
    for (let cursor = ''; ;) {
      const page = await world.get(`${path}&limit=2${cursor}`)
      data.push(...page.data)
      if (!page.nextCursor) return data
      cursor = `&cursor=${page.nextCursor}`
    }
  }
  const texts = async (query: string) => contents({ data: await all(`${MESSAGES}?${query}`) })
  expect(await texts('last=99')).toEqual(['1', '2', '3', '4', '5'])
  expect(await texts('last=3')).toEqual(['3', '4', '5'])
  expect(await texts('last=0')).toEqual([])
  expect(await texts(`since=2020-01-02T01:00:00+01:00&until=${day(4)}`)).toEqual(['2', '3'])
  expect(await texts(`until=${day(4)}&last=1`)).toEqual(['3'])

  const events = await all(`${CHAT}/events?type=state.changed,message.recorded`)
  const seqs = async (query: string) => (await all(`${CHAT}/events?${query}`)).map(({ seq }) => seq)
  expect(events).toHaveLength(10)
  expect(await seqs('type=state.changed&last=3')).toEqual([6, 8, 10])
  expect(await seqs('type=state.changed&type=message.recorded&last=2')).toEqual([9, 10])
  expect(await seqs(`since=${events[2].at}&until=${events[6].at}`)).toEqual([3, 4, 5, 6])
  expect(await seqs('last=0')).toEqual([])
  for (const query of ['type=nope', 'cursor=nope', 'last=-1', 'last=', 'since=2020-01-01']) {
    expect([query, (await world.call('GET', `${CHAT}/events?${query}`)).status]).toEqual([
      query,
      400,
    ])
  }
})
