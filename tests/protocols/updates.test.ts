import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createClient } from '../../packages/client/src/index.ts'
import { ADMIN_KEY } from '../support/client.ts'
import { calls, script } from '../support/script.ts'
import { startNode, startWorld } from '../support/world.ts'
import { connect, run, texts as agUiTexts } from './ag-ui-client.ts'
import { approvalIds, Chat, history, openTab, outline, said, shown } from './chat-client.ts'
import {
  headersOf,
  heldReply,
  IN_CHAT,
  openStream,
  replyAsPerson,
  runStatuses,
  SESSION,
  shop,
  tokenOf,
  USER,
} from './support.ts'

const UPDATES = '/v1/chat/shop/c1/updates'
const from = (id: string) => ({ ...headersOf(), 'last-event-id': id })
const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000 })

test("a message behind an operator's approval is told so, and both replies reach the tab", async () => {
  const world = await startWorld(shop().config)
  const second = heldReply('Welcome', '.')
  script(world, calls('payout'), { text: 'Paid.' }, second.reply)
  const { chat, told, texts } = openTab(world, await tokenOf(world))
  await chat.sendMessage({ text: 'Pay me' })
  const [id] = approvalIds(chat.lastMessage)
  const sent = chat.sendMessage({ text: 'Well?' })
  await eventually(() => told).toEqual([{ for: 'approval', by: 'operator', tool: 'payout' }])
  await replyAsPerson(world, 'I am looking.')
  await waitFor(() => texts().includes('I am looking.'))

  await world.post(`/v1/approvals/${id}`, { approved: true })
  const first = ['Pay me', 'tool-payout output-available', 'Paid.', 'I am looking.', 'Well?']
  await eventually(texts).toEqual([...first, 'Welcome'])
  second.release()
  await sent
  expect(texts()).toEqual([...first, 'Welcome.'])
  expect(outline(chat.messages)).toEqual(outline(await history(world)))
  const reloaded = openTab(world, await tokenOf(world))
  await eventually(() => outline(reloaded.chat.messages)).toEqual(outline(chat.messages))
})

test.for(['locate', 'refund'])(
  'an answer and a new message are both served, though the first run then asks for %s',
  async (again) => {
    const world = await startWorld(shop().config)
    const asked = script(world, calls('locate'), calls(again), { text: 'Sunny.' })
    const chat = new Chat(world)
    await chat.sendMessage({ text: 'Where am I?' })
    const [call] = chat.lastMessage!.parts.filter((part) => 'toolCallId' in part)
    await chat.addToolOutput({ tool: 'locate', toolCallId: call!.toolCallId, output: 'Oslo' })
    await chat.sendMessage({ text: 'And the weather?' })
    expect(asked[1]?.toolResults.join()).toContain('Oslo')
    expect(shown(chat.lastMessage)).toEqual(['Sunny.'])
    expect(await runStatuses(world)).toEqual(['cancelled', 'succeeded'])
  },
)

test('AG-UI is served an answer and a new message, though another approval stays open', async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  script(world, calls('refund', 'refund'), { text: 'Fine.' })
  const first = connect(world, 'Refund both')
  await run(first)
  const agent = connect(world)
  agent.setMessages([...first.messages, { id: 'm2', role: 'user', content: 'Only one' }])
  const interruptId = first.pendingInterrupts[0]!.id
  await run(agent, { resume: [{ interruptId, status: 'resolved', payload: true }] })
  expect([executed, agUiTexts(agent).at(-1)]).toEqual([['refund'], 'Fine.'])
})

test("an approval is answered in its place, after a person's message has come in below", async () => {
  const world = await startWorld(shop().config)
  script(world, calls('refund'), { text: 'Refunded.' })
  const { chat, texts } = openTab(world, await tokenOf(world))
  await chat.sendMessage({ text: 'Refund' })
  await replyAsPerson(world, 'Please confirm.')
  await waitFor(() => texts().includes('Please confirm.'))
  await chat.addToolApprovalResponse({ id: approvalIds(chat.messages[1])[0]!, approved: true })
  await chat.sendMessage()
  const all = ['Refund', 'tool-refund output-available', 'Refunded.', 'Please confirm.']
  await eventually(texts).toEqual(all)
})

test('a tab misses nothing while its API is down, and renews its token', async () => {
  const { config } = shop()
  const world = await startWorld(config)
  script(world, calls('payout'), { text: 'Paid.' })
  const stopping = await startNode(world.env, config, false)
  let url: string | undefined = stopping.url
  let tokens = 0
  const { texts, told } = openTab(
    world,
    '',
    {},
    {
      token: () => tokenOf(world, { expiresInSeconds: 60 * ++tokens }),
      fetch: (request) =>
        url
          ? fetch(request.url.replace(world.url, url), request)
          : Promise.reject(new Error('Down')),
    },
  )
  const waiting = await world.run({ ...IN_CHAT, input: 'Pay me' })
  await eventually(texts).toEqual(['Pay me', 'tool-payout approval-requested'])

  url = undefined
  await stopping.runtime.drain()
  await world.post(`/v1/approvals/${waiting.waitingOn[0].id}`, { approved: true })
  await world.ended(waiting)
  url = world.url
  await eventually(texts).toEqual(['Pay me', 'tool-payout output-available', 'Paid.'])

  await world.advanceClock(61)
  await replyAsPerson(world, 'Anything else?')
  await waitFor(() => texts().includes('Anything else?'))
  expect([tokens, told]).toEqual([2, []])
})

test('a tab whose token is refused is told so', async () => {
  const world = await startWorld(shop().config, { worker: false })
  for (const token of ['rlt_unknown', () => 'rlt_unknown']) {
    const { told } = openTab(world, '', {}, { token })
    await eventually(() => told).toMatchObject([{ status: 401 }])
  }
})

test("a tab follows another tab's edit, and the erasure of the session", async () => {
  const world = await startWorld(shop().config)
  script(world, { text: 'One.' }, { text: 'Two.' }, { text: 'Three.' })
  const token = await tokenOf(world)
  const writer = openTab(world, token)
  const reader = openTab(world, token, { messages: [said('greeting', 'assistant', 'Hello!')] })
  await writer.chat.sendMessage(said('a', 'user', 'First'))
  await writer.chat.sendMessage({ text: 'Second' })
  await eventually(reader.texts).toEqual(['Hello!', 'First', 'One.', 'Second', 'Two.'])
  await writer.chat.sendMessage({ text: 'Edited', messageId: 'a' })
  await eventually(reader.texts).toEqual(['Hello!', 'Edited', 'Three.'])
  await eventually(writer.texts).toEqual(['Edited', 'Three.'])

  await world.ok('DELETE', SESSION)
  await replyAsPerson(world, 'Anew')
  await eventually(reader.texts).toEqual(['Hello!', 'Anew'])
})

test('updates start from now, resume from any frame, and hold no erased text', async () => {
  const world = await startWorld(shop().config)
  const old = Array.from({ length: 250 }, (_, n) => ({
    id: `${n}`,
    role: 'user',
    content: `Old ${n}.`,
  }))
  await world.post(`${SESSION}/messages`, { messages: old, memory: 'none' })
  await world.ok('DELETE', `${SESSION}/messages/7`)
  const live = await openStream(world, UPDATES, headersOf())
  await replyAsPerson(world, 'New', 'p')
  await waitFor(() => live.frames.length > 0)
  expect(live.frames.map(({ data }) => JSON.parse(data))).toEqual([
    { ...said('p', 'assistant', 'New'), metadata: { author: 'Maria', position: [251, 251] } },
  ])

  const whole = await openStream(world, UPDATES, from('0'))
  await waitFor(() => whole.text().includes('New'))
  expect(whole.frames).toHaveLength(250)
  expect(whole.text()).not.toContain('Old 7.')
  const rest = await openStream(world, UPDATES, from(whole.frames[247]!.id!))
  await eventually(() => rest.frames).toEqual(whole.frames.slice(248))
  expect((await world.call('GET', UPDATES, { headers: from('soon') })).status).toBe(400)
})

test("a session's events are followed live, until it is erased", async () => {
  const world = await startWorld(shop().config)
  const { sessions } = createClient({ url: world.url, apiKey: ADMIN_KEY })
  const old = Array.from({ length: 60 }, () => ({ role: 'user', content: 'Old' }))
  await world.post(`${SESSION}/messages`, { messages: old, memory: 'none' })
  const whole = await openStream(world, `${SESSION}/events`, {})
  const fromNow = await openStream(world, `${SESSION}/events?last=0&type=run.succeeded`, {})
  const resumed = sessions.stream(
    { userId: USER, sessionId: 'c1' },
    { after: 60, type: ['run.accepted'] },
  )
  await world.run(IN_CHAT)

  const { data } = await world.get(`${SESSION}/events`)
  await eventually(() => whole.frames.map((frame) => JSON.parse(frame.data))).toEqual(data)
  await eventually(() => fromNow.frames).toMatchObject([
    { event: 'run.succeeded', id: `${data.length}` },
  ])
  expect((await resumed.next()).value).toEqual(data[60])
  await world.ok('DELETE', SESSION)
  await whole.ended
  await expect(resumed.next()).rejects.toMatchObject({ status: 404 })
})
