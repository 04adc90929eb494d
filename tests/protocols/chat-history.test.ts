import { rebuild } from '@runlore/log'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { Chat, history, outline, said, shown } from './chat-client.ts'
import { headersOf, heldReply, runStatuses, SESSION, shop, transcript, USER } from './support.ts'

/** Its replies count up, and its memory finds where the user lives. Gives the agent's prompts. */
async function startCounting(): Promise<{ world: World; prompts: string[][] }> {
  const world = await startWorld(shop().config)
  const prompts: string[][] = []
  world.model.script = ({ schemaName, system, messages, lastUserText }) => {
    if (!schemaName)
      return { text: `Reply ${prompts.push(messages.map(({ text }) => system + text))}` }
    const facts = Array.from(lastUserText.matchAll(/I live in (\w+)/g), ([quote, value]) => {
      return { op: 'assert', key: 'profile:city', value, quote, importance: 'high' }
    })
    return { text: JSON.stringify({ facts }) }
  }
  return { world, prompts }
}

test('a resent history is stored once, with the messages that came from elsewhere', async () => {
  const { world, prompts } = await startCounting()
  const chat = new Chat(world, {
    messages: [said('a', 'user', 'Hi'), said('b', 'assistant', 'Yo')],
  })
  await chat.sendMessage(said('c', 'user', 'I live in Oslo'))
  await chat.sendMessage({ text: 'Bye' })

  expect(await transcript(world)).toEqual([
    'user: Hi',
    'assistant: Yo',
    'user: I live in Oslo',
    'assistant: Reply 1',
    'user: Bye',
    'assistant: Reply 2',
  ])
  expect(prompts[0]).toHaveLength(3)
  expect(outline(await history(world))).toEqual(outline(chat.messages))
  expect((await world.get('/v1/runs')).data[1].inputMessageId).toBe('c')
  await world.drained()
  expect(await world.facts(USER)).toMatchObject([{ sources: [{ messageId: 'c' }] }])
})

test('the same message, sent several times at once, is one run that all are shown', async () => {
  const { world } = await startCounting()
  const options = { headers: headersOf(), body: { id: 'c1', message: said('a', 'user', 'Hi') } }
  const send = () => world.call('POST', '/v1/chat/shop', options)
  const replies = [...(await Promise.all([send(), send(), send(), send()])), await send()]
  for (const { body, headers } of replies) {
    expect(body).toMatch(/Reply[^]*"finish"[^]*data: \[DONE]/)
    expect(headers.get('x-vercel-ai-ui-message-stream')).toBe('v1')
  }
  expect(await runStatuses(world)).toEqual(['succeeded'])
})

test('regenerate and edit drop the turns that they replace, and edit corrects memory', async () => {
  const { world, prompts } = await startCounting()
  const chat = new Chat(world)
  await chat.sendMessage(said('a', 'user', 'I live in Oslo'))
  await chat.sendMessage({ text: 'Well?' })
  await world.drained()
  await chat.regenerate({ messageId: chat.messages[1]!.id })
  expect(await transcript(world)).toEqual(['user: I live in Oslo', 'assistant: Reply 3'])
  expect(prompts[2]).toHaveLength(1)
  expect(prompts[2]?.join()).not.toMatch(/Reply|Well/)
  await world.drained()
  expect(await world.facts(USER)).toMatchObject([{ value: 'Oslo', sources: [{ messageId: 'a' }] }])

  await chat.sendMessage({ text: 'I travel', messageId: 'a' })
  expect(await transcript(world)).toEqual(['user: I travel', 'assistant: Reply 4'])
  expect(prompts[3]?.join()).not.toContain('Oslo')
  expect(outline(await history(world))).toEqual(outline(chat.messages))
  await world.drained()
  expect(await world.facts(USER)).toEqual([])
  const search = SESSION.replace('sessions/c1', 'memories/search')
  const { data } = await world.post(search, { query: 'Oslo well reply travel' })
  expect(data.map(({ content }: { content: string }) => content).sort()).toEqual([
    'I travel',
    'Reply 4',
  ])

  const body = { id: 'c1', trigger: 'regenerate-message' }
  await world.call('POST', '/v1/chat/shop', { headers: headersOf(), body })
  await world.drained()
  await rebuild(world.log, { by: 'test' })
  expect(await transcript(world)).toEqual(['user: I travel', 'assistant: Reply 5'])
})

test('an erased message goes in all its versions, and resending does not restore it', async () => {
  const { world, prompts } = await startCounting()
  await world.run({ agent: 'shop', userId: USER, sessionId: 'c1', input: 'I live in Oslo' })
  const chat = new Chat(world, { messages: await history(world) })
  await chat.regenerate()
  await chat.regenerate()
  await world.ok('DELETE', `${SESSION}/messages/${chat.messages[0]?.id}`)

  await chat.sendMessage({ text: 'Where?' })
  expect(shown(chat.lastMessage)).toEqual(['Reply 4'])
  expect(await transcript(world)).toEqual(['user: Where?', 'assistant: Reply 4'])
  expect(prompts[3]?.join()).not.toContain('Oslo')

  await chat.regenerate({ messageId: chat.messages[0]!.id })
  expect(chat.error?.message).toContain('erased')
  await world.drained()
  expect(await world.sql`select from runlore.contents where content::text ~ 'Oslo'`).toHaveLength(0)
})

test('a regenerate cancels the reply in progress, and an erasure the one after it', async () => {
  const world = await startWorld(shop().config)
  script(world, heldReply('First', '').reply, heldReply('Second', '').reply)
  const chat = new Chat(world)
  void chat.sendMessage({ text: 'Hello' })
  await waitFor(() => shown(chat.lastMessage).includes('First'))
  await chat.stop()
  const regenerated = chat.regenerate()
  await waitFor(() => shown(chat.lastMessage).includes('Second'))
  expect(await transcript(world)).toEqual(['user: Hello'])

  await world.ok('DELETE', `${SESSION}/messages/${chat.messages[0]?.id}`)
  await regenerated
  expect(chat.error?.message).toMatch(/^cancelled/)
  expect(await runStatuses(world)).toEqual(['cancelled', 'cancelled'])
})

test('a call that failed its run, and was made again, has only its second result', async () => {
  let tries = 0
  const execute = () => {
    if (tries++ === 0) throw Object.assign(new Error('Down'), { failRun: true })
    return 'Found.'
  }
  const tools = { lookup: { inputSchema: { type: 'object' }, execute } }
  const world = await startWorld({ agents: { shop: { tools: ['lookup'] } }, tools })
  script(world, { toolCalls: [{ name: 'lookup' }] }, { text: 'Done.' })
  await new Chat(world).sendMessage({ text: 'Look' })
  const [run] = (await world.get('/v1/runs')).data
  await world.post(`/v1/runs/${run.id}/retry`)
  await world.ended(run)
  expect((await history(world))[1]!.parts[1]).toMatchObject({
    state: 'output-available',
    output: 'Found.',
  })
})
