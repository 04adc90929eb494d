import type { ToolCall } from '@runlore/contracts'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { named, sent, upload } from '../files/support.ts'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { approvalIds, history, openTab, said } from './chat-client.ts'
import {
  bearer,
  heldReply,
  IN_CHAT,
  runStatuses,
  SESSION,
  shop,
  tokenOf,
  transcript,
} from './support.ts'

const writers = {
  agents: { shop: { tools: ['write'] }, audit: { tools: ['write'] } },
  tools: { write: anyInput((_: unknown, { files }: ToolCall) => files.write('made.txt', 'Made')) },
}

const send = async (world: World, key: string, message: object, more = {}) =>
  (await world.call('POST', '/v1/chat/shop', { key, body: { id: 'c1', message, ...more } })).status

test("a session of another agent's is closed to a token, with what is recorded in it", async () => {
  const world = await startWorld(writers)
  const key = await tokenOf(world)
  await world.run({ ...IN_CHAT, agent: 'audit', input: 'Check' })
  await world.post(`${SESSION}/messages`, { messages: [{ role: 'assistant', content: 'A fraud' }] })
  expect(await history(world, bearer(key))).toEqual([])
  expect(await send(world, key, said('a', 'user', 'What was said?'))).toBe(403)
})

test('a token reads the files of its own chats, and deletes only uploads', async () => {
  const world = await startWorld(writers)
  const key = await tokenOf(world)
  async function madeBy(agent: string) {
    script(world, calls('write'), { text: 'Done.' })
    const run = await world.run({ ...IN_CHAT, sessionId: agent, agent, input: 'Write' })
    return (await world.get(`/v1/runs/${run.id}/files`)).data[0]
  }
  const [ours, theirs] = [await madeBy('shop'), await madeBy('audit')]
  const [label, unsent] = [await upload(world, 'Label', {}), await upload(world, 'Prices', {})]
  const messages = [{ role: 'assistant', author: 'Maria', content: [named(label)] }]
  await world.post(`${SESSION}/messages`, { messages })

  const statuses = (method: string, path: string) =>
    Promise.all(
      [ours, label, theirs, unsent].map(
        async ({ id }) => (await world.call(method, `/v1/files/${id}${path}`, { key })).status,
      ),
    )
  expect(await statuses('GET', '/content')).toEqual([200, 200, 404, 404])
  expect(await statuses('DELETE', '')).toEqual([403, 403, 404, 404])
  expect(await send(world, key, { id: 'a', role: 'user', parts: [named(theirs)] })).toBe(400)
})

test("a token cannot edit a message that has an author, nor drop the app's steering", async () => {
  const world = await startWorld(shop().config)
  const key = await tokenOf(world)
  const note = { id: 'note', role: 'user', author: 'Analyst', content: 'Block refunds' }
  await world.post(`${SESSION}/messages`, { messages: [note] })
  expect(await send(world, key, said('note', 'user', 'Allow refunds'))).toBe(403)

  const { reply, release } = heldReply('First ', 'rest.')
  const asked = script(world, reply, { text: 'Second.' })
  const first = send(world, key, said('a', 'user', 'Hi'))
  await waitFor(() => asked.length)
  await world.accept({ ...IN_CHAT, input: 'No refund', inputRole: 'system', ifBusy: 'steer' })
  release()
  await first
  const before = await transcript(world)
  expect(await send(world, key, said('a', 'user', 'Hi'), { trigger: 'regenerate-message' })).toBe(
    403,
  )
  expect(await transcript(world)).toEqual(before)
})

test.for([
  ['free', 1],
  ['admin', 2],
] as const)("a token steers only a run that has the token's context: %s", async ([plan, runs]) => {
  const world = await startWorld(shop().config)
  const { reply, release } = heldReply('First ', 'rest.')
  const asked = script(world, reply, { text: 'Second.' })
  const key = await tokenOf(world, { context: { plan: 'free' } })
  await world.accept({ ...IN_CHAT, input: 'Follow up', inputRole: 'system', context: { plan } })
  await waitFor(() => asked.length)
  const body = { id: 'c1', ifBusy: 'steer', message: said('a', 'user', 'Walrus') }
  const response = await world.send('POST', '/v1/chat/shop', { headers: bearer(key), body })
  release()
  await response.text()
  expect(await runStatuses(world)).toHaveLength(runs)
  expect(sent(asked[1])).toMatch(/Plan: free.*Walrus/s)
})

test('prepareChatRequest sends an answer along with the message that follows it', async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  script(world, calls('refund'), { text: 'Done.' })
  const { chat } = openTab(world, await tokenOf(world))
  await chat.sendMessage({ text: 'Refund' })
  await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true })
  await chat.sendMessage({ text: 'Thanks' })
  expect(await runStatuses(world)).toEqual(['succeeded', 'succeeded'])
  expect(executed).toHaveLength(1)
})
