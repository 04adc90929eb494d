import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createClient } from '../../packages/client/src/index.ts'
import { expectCleanRebuild } from '../memory/support.ts'
import { ADMIN_KEY } from '../support/client.ts'
import { script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { connect, run } from './ag-ui-client.ts'
import { history, openTab, outline, said } from './chat-client.ts'
import { headersOf, replyAsPerson, runStatuses, SESSION, tokenOf, transcript } from './support.ts'

const config = { agents: { shop: { tools: ['hand_over'] } } }
const HAND_OVER = { toolCalls: [{ name: 'hand_over', input: { reason: 'Angry' } }] }

test('the agent hands a chat over, a person answers it, and the agent goes on', async () => {
  const world = await startWorld(config)
  const asked = script(world, HAND_OVER, { text: 'One moment.' }, { text: 'Welcome.' })
  const { chat, told, texts } = openTab(world, await tokenOf(world))
  await chat.sendMessage({ text: 'A person, please' })
  await waitFor(() => told.includes('human'))
  expect((await world.get(`${SESSION}/events?type=session.handed_over`)).data).toMatchObject([
    { data: { answeredBy: 'human' }, content: { reason: 'Angry' } },
  ])

  await chat.sendMessage({ text: 'Anyone?' })
  expect([chat.status, chat.lastMessage?.role, told.at(-1)]).toEqual([
    'ready',
    'user',
    { for: 'human' },
  ])
  await replyAsPerson(world, 'Here I am.')
  await waitFor(() => texts().includes('Here I am.'))
  expect(chat.lastMessage?.metadata).toMatchObject({ author: 'Maria' })
  expect((await history(world)).at(-1)?.metadata).toEqual({ author: 'Maria' })
  expect(await runStatuses(world)).toEqual(['succeeded'])

  await world.ok('PATCH', SESSION, { answeredBy: 'agent' })
  await waitFor(() => told.includes('agent'))
  await chat.sendMessage({ text: 'Thanks' })
  expect(JSON.stringify(asked[2]?.messages)).toMatch(/Anyone\?.*\[Maria] Here I am\..*Thanks/)
  expect(outline(chat.messages)).toEqual(outline(await history(world)))
})

test('while a person answers, a message is recorded once, and none is rewritten', async () => {
  const world = await startWorld(config)
  await replyAsPerson(world, 'Hello')
  await world.ok('PATCH', SESSION, { answeredBy: 'human' })
  const send = async (text: string, agent = 'shop', id = 'a') => {
    const body = { id: 'c1', message: said(id, 'user', text) }
    return (await world.call('POST', `/v1/chat/${agent}`, { headers: headersOf(), body })).status
  }
  expect(await Promise.all([send('Hi'), send('Hi'), send('Hi')])).toEqual([200, 200, 200])
  expect([await send('Edited'), await send('Hi', 'nobody', 'b')]).toEqual([409, 400])

  expect(await run(connect(world, 'From AG-UI'))).toMatchObject([
    { type: 'RUN_STARTED' },
    { type: 'STATE_SNAPSHOT' },
    { name: 'runlore.waiting', value: { for: 'human' } },
    { type: 'RUN_FINISHED' },
  ])
  expect(await transcript(world)).toEqual(['assistant: Hello', 'user: Hi', 'user: From AG-UI'])
  expect(await runStatuses(world)).toEqual([])
  const reloaded = connect(world)
  await run(reloaded)
  expect(reloaded.messages[0]).toMatchObject({ name: 'Maria', content: 'Hello' })
})

test('sessions are listed and counted by who answers them', async () => {
  const world = await startWorld({}, { worker: false })
  const { sessions } = createClient({ url: world.url, apiKey: ADMIN_KEY })
  const elsewhere = createClient({ url: world.url, apiKey: ADMIN_KEY, app: 'other' }).sessions
  const ref = (sessionId: string) => ({ userId: sessionId === 'a' ? 'ann' : 'bob', sessionId })
  await elsewhere.create('ann', { id: 'a' })
  await elsewhere.change(ref('a'), { answeredBy: 'human' })
  for (const id of 'abcde') {
    await sessions.create(ref(id).userId, { id })
    if (id !== 'b') await sessions.change(ref(id), { answeredBy: 'human' })
  }
  await sessions.change(ref('d'), { answeredBy: 'agent' })
  await sessions.erase(ref('e'), { keepMemories: true })

  async function listed(query: Parameters<typeof sessions.list>[0]) {
    const ids: string[] = []
    for await (const { id } of sessions.list({ ...query, limit: 1 })) ids.push(id)
    return [ids.sort().join(''), (await sessions.list(query)).total]
  }
  expect(await listed({ answeredBy: 'human' })).toEqual(['ac', 2])
  expect(await listed({ answeredBy: 'human', lastMessage: true })).toEqual(['ac', 2])
  expect(await listed({ answeredBy: 'agent' })).toEqual(['bd', 2])
  expect(await listed({ answeredBy: 'human', userId: 'bob' })).toEqual(['c', 1])
  await expectCleanRebuild(world)

  const { version } = await sessions.get(ref('a'))
  expect(await sessions.change(ref('a'), { answeredBy: 'human' })).toMatchObject({ version })
  const stale = { answeredBy: 'agent', expectedVersion: version - 1 } as const
  await expect(sessions.change(ref('a'), stale)).rejects.toMatchObject({ code: 'version_conflict' })
  await expect(sessions.change(ref('e'), { answeredBy: 'human' })).rejects.toMatchObject({
    status: 404,
  })
  expect(await sessions.create('bob', { id: 'e' })).toMatchObject({ answeredBy: 'agent' })
})

test('a run without a session cannot be handed over, and its model is told so', async () => {
  const world = await startWorld(config)
  const asked = script(world, HAND_OVER, { text: 'Sorry.' })
  await world.run({ agent: 'shop' })
  expect(asked[1]?.toolResults[0]).toContain('no session')
})
