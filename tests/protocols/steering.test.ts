import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { calls, script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { connect, run, texts } from './ag-ui-client.ts'
import { approvalIds, Chat, history, outline, shown } from './chat-client.ts'
import { heldReply, runStatuses, shop, transcript } from './support.ts'

const STEER = { body: { ifBusy: 'steer' } }

const untilSteered = (world: World) =>
  waitFor(async () => (await transcript(world)).includes('user: In red'))

async function steeredChat() {
  const world = await startWorld(shop().config)
  const { reply, release } = heldReply('A blue ', 'one.')
  const asked = script(world, reply, { text: 'A red one.' }, { text: 'Another red one.' })
  const chat = new Chat(world)
  const first = chat.sendMessage({ text: 'A teapot' })
  await waitFor(() => shown(chat.lastMessage).includes('A blue '))
  await chat.stop()
  await first
  // As the docs say: the reply comes again, whole, below the new message.
  chat.messages = chat.messages.slice(0, -1)
  const second = chat.sendMessage({ text: 'In red' }, STEER)
  await untilSteered(world)
  release()
  await second
  return { world, chat, asked }
}

test('useChat steers a reply, and reads the same after a reload', async () => {
  const { world, chat } = await steeredChat()
  expect(chat.messages.map(shown)).toEqual([
    ['A teapot'],
    ['In red'],
    ['A blue one.', 'A red one.'],
  ])
  expect(outline(await history(world))).toEqual(outline(chat.messages))
  expect(await runStatuses(world)).toEqual(['succeeded'])
})

test('regenerating after steering drops only what followed it', async () => {
  const { world, chat, asked } = await steeredChat()
  await chat.regenerate()
  expect(asked[2]!.messages.map(({ text }) => text.split('\n').at(-1))).toEqual([
    'A teapot',
    'A blue one.',
    'In red',
  ])
  expect((await history(world)).map(shown)).toEqual([
    ['A teapot'],
    ['A blue one.'],
    ['In red'],
    ['Another red one.'],
  ])
})

test('a reply that stands above the steering message is continued in place', async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  script(world, calls('refund'), { text: 'Refunded in red.' })
  const chat = new Chat(world)
  await chat.sendMessage({ text: 'Refund' })
  await chat.sendMessage({ text: 'In red' }, STEER)
  await chat.addToolApprovalResponse({ id: approvalIds(chat.messages[1])[0]!, approved: true })
  await chat.sendMessage()
  expect(chat.messages.map(shown)).toEqual([
    ['Refund'],
    ['tool-refund output-available', 'Refunded in red.'],
    ['In red'],
  ])
  expect(executed).toEqual(['refund'])
})

test('AG-UI steers through forwardedProps, and is not told the cut step twice', async () => {
  const world = await startWorld(shop().config)
  const { reply, release } = heldReply('A blue ', 'one.')
  script(world, reply, { text: 'A red one.' })
  const agent = connect(world, 'A teapot')
  const first = run(agent).catch(() => {})
  await waitFor(() => texts(agent).includes('A blue '))
  agent.abortRun()
  await first

  agent.addMessage({ id: 'm2', role: 'user', content: 'In red' })
  const second = run(agent, { forwardedProps: { ifBusy: 'steer' } })
  await untilSteered(world)
  release()
  await second
  expect(texts(agent)).toEqual(['A teapot', 'In red', 'A blue one.', 'A red one.'])
  expect(await runStatuses(world)).toEqual(['succeeded'])

  const reloaded = connect(world)
  await run(reloaded)
  expect(reloaded.messages).toEqual(agent.messages)
})
