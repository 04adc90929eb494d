import { waitFor } from '@runlore/testing'
import {
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
} from 'ai'
import { expect, test } from 'vitest'
import { calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { approvalIds, Chat, history, outline, shown } from './chat-client.ts'
import { headersOf, heldReply, runStatuses, shop } from './support.ts'

const PIXEL = 'data:image/png;base64,iVBORw0KGgo='

test('a chat streams reasoning, tools and text, and reads the same after a reload', async () => {
  const world = await startWorld(shop().config)
  const requests = script(world, { ...calls('lookup'), reasoning: 'Hm.' }, { text: 'Shipped.' })
  const chat = new Chat(world, {}, { body: { context: { plan: 'pro' } } })
  const files = [{ type: 'file' as const, url: PIXEL, mediaType: 'image/png' }]
  await chat.sendMessage({ text: 'Where is this?', files })

  expect(chat.error).toBeUndefined()
  expect(shown(chat.lastMessage)).toEqual(['(Hm.)', 'tool-lookup output-available', 'Shipped.'])
  expect(requests[0]?.system).toContain('Plan: pro.')
  expect(JSON.stringify(requests[0]?.body)).toContain(PIXEL)
  expect(outline(await history(world))).toEqual(outline(chat.messages))

  const headers = headersOf('someone else')
  expect((await world.call('GET', '/v1/chat/shop/c1', { headers })).body.data).toEqual([])
  const body = { id: 'c1', messages: chat.messages }
  expect((await world.call('POST', '/v1/chat/shop', { headers, body })).status).toBe(400)
})

test('a run outlives its connection, and a reloaded page resumes it mid-sentence', async () => {
  const world = await startWorld(shop().config)
  const { reply, release } = heldReply('On its ', 'way.')
  script(world, calls('lookup'), reply)
  const chat = new Chat(world)
  const sent = chat.sendMessage({ text: 'Where is it?' })
  await waitFor(() => shown(chat.lastMessage).includes('On its '))
  await chat.stop()
  await sent

  const reloaded = new Chat(world, { messages: await history(world) })
  const resumed = reloaded.resumeStream()
  await waitFor(() => shown(reloaded.lastMessage).includes('On its '))
  release()
  await resumed
  expect(outline(reloaded.messages)).toEqual([
    [chat.messages[0]?.id, 'Where is it?'],
    [chat.messages[1]?.id, 'tool-lookup output-available', 'On its way.'],
  ])
  const after = await world.call('GET', '/v1/chat/shop/c1/stream', { headers: headersOf() })
  expect(after.status).toBe(204)
})

test('the words of a step that broke off are taken back, and a failure is an error', async () => {
  const world = await startWorld(shop().config)
  const { reply, release } = heldReply('Wrong', '!', { breakOff: 'reset' })
  script(world, reply, { text: 'Right.' }, { status: 400, message: 'No.' })
  const chat = new Chat(world)
  const sent = chat.sendMessage({ text: 'Hello' })
  await waitFor(() => shown(chat.lastMessage).includes('Wrong'))
  release()
  await sent
  expect(shown(chat.lastMessage)).toEqual(['Right.'])

  await chat.sendMessage({ text: 'Again' })
  expect(chat.error?.message).toMatch(/^model_failed/)
})

test('a user approves one call and denies another, after a reload', async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  const requests = script(world, { text: 'So:', ...calls('refund', 'refund') }, { text: 'One.' })
  await new Chat(world).sendMessage({ text: 'Refund both' })

  const chat = new Chat(world, {
    messages: await history(world),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  })
  const [first, second] = approvalIds(chat.lastMessage)
  await chat.addToolApprovalResponse({ id: first!, approved: true })
  await chat.addToolApprovalResponse({ id: second!, approved: false, reason: 'Keep it' })
  await waitFor(() => shown(chat.lastMessage).includes('One.') && chat.status === 'ready')

  const tools = ['tool-refund output-available', 'tool-refund output-denied']
  expect(shown(chat.lastMessage)).toEqual(['So:', ...tools, 'One.'])
  expect(executed).toEqual(['refund'])
  expect(requests[1]?.toolResults[1]).toContain('Keep it')
  expect(outline(await history(world))).toEqual(outline(chat.messages))
})

test("a user cannot answer an operator's approval, but sees how it is decided", async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  script(world, calls('payout'), { text: 'Paid.' })
  const chat = new Chat(world)
  await chat.sendMessage({ text: 'Pay me' })
  const [id] = approvalIds(chat.lastMessage)
  await chat.addToolApprovalResponse({ id: id!, approved: true })
  await chat.sendMessage()
  expect(chat.error?.message).toContain('approval of an operator')
  expect(executed).toEqual([])

  await world.post(`/v1/approvals/${id}`, { approved: true })
  await chat.sendMessage()
  expect(shown(chat.lastMessage)).toEqual(['tool-payout output-available', 'Paid.'])
})

test("the browser answers a client tool once, within the same run's reply", async () => {
  const world = await startWorld(shop().config)
  const requests = script(world, calls('locate'), { text: 'Oslo it is.' })
  let asked = 0
  const chat: Chat = new Chat(world, {
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
    onToolCall({ toolCall: { toolCallId } }) {
      asked++
      void chat.addToolOutput({ tool: 'locate', toolCallId, output: { city: 'Oslo' } })
    },
  })
  await chat.sendMessage({ text: 'Where am I?' })
  await waitFor(() => shown(chat.lastMessage).includes('Oslo it is.') && chat.status === 'ready')
  expect(requests[1]?.toolResults).toEqual(['{"city":"Oslo"}'])
  expect([asked, chat.messages.length]).toEqual([1, 2])
  expect(await runStatuses(world)).toEqual(['succeeded'])
})

test('writing on instead of answering an approval ends the run that waits', async () => {
  const world = await startWorld(shop().config)
  script(world, calls('refund'), { text: 'Fine.' })
  const chat = new Chat(world)
  await chat.sendMessage({ text: 'Refund it' })
  await chat.sendMessage({ text: 'Never mind' })
  expect(shown(chat.lastMessage)).toEqual(['Fine.'])
  expect(await runStatuses(world)).toEqual(['cancelled', 'succeeded'])
  expect(await history(world)).toHaveLength(4)
})

test('a bad request is a problem that names its field, and stores nothing', async () => {
  const world = await startWorld(shop().config, { worker: false })
  const message = { id: 'm', role: 'user', parts: [{ type: 'text', text: 'Hi' }] }
  const cases: [string, object, Record<string, string>?, string?][] = [
    ['Runlore-User', { message }, {}],
    ['Runlore-User', { message }, { 'runlore-user': '100%' }],
    ['messages', { messages: [] }],
    ['messages', { message: { ...message, parts: [] } }],
    ['messages.0.id', { messages: [{ ...message, id: '' }] }],
    ['agent', { messages: [{ ...message, id: 'old' }, message] }, headersOf(), 'nobody'],
  ]
  for (const [field, change, headers = headersOf(), agent = 'shop'] of cases) {
    const body = { id: 'c1', ...change }
    const reply = await world.call('POST', `/v1/chat/${agent}`, { headers, body })
    expect([reply.status, reply.body.errors[0].field]).toEqual([400, field])
  }
  expect((await world.get('/v1/sessions')).total).toBe(0)
})

test.for(['lookup', 'locate'])(
  'a client that sends results by itself rests while an approval beside %s is open',
  async (other) => {
    const world = await startWorld(shop().config)
    script(world, calls(other, 'refund'), { text: 'Done.' })
    let sends = 0
    const chat: Chat = new Chat(world, {
      sendAutomaticallyWhen: (options) =>
        (lastAssistantMessageIsCompleteWithToolCalls(options) ||
          lastAssistantMessageIsCompleteWithApprovalResponses(options)) &&
        ++sends < 5,
      onToolCall({ toolCall: { toolName: tool, toolCallId } }) {
        if (tool === 'locate') void chat.addToolOutput({ tool, toolCallId, output: 'Oslo' })
      },
    })
    // It resolves once the client has stopped sending.
    await chat.sendMessage({ text: 'Refund it' })
    const result = `tool-${other} output-available`
    expect(shown(chat.lastMessage)).toEqual([result, 'tool-refund approval-requested'])
    expect(sends).toBe(other === 'locate' ? 1 : 0)

    await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true })
    await waitFor(() => shown(chat.lastMessage).includes('Done.') && chat.status === 'ready')
    expect(shown(chat.lastMessage)).toEqual([result, 'tool-refund output-available', 'Done.'])
  },
)
