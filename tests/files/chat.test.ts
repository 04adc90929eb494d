import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { connect, run } from '../protocols/ag-ui-client.ts'
import { Chat, history, outline } from '../protocols/chat-client.ts'
import { headersOf, runStatuses, shop, USER } from '../protocols/support.ts'
import { script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { base64, named, sent, storedBytes, upload } from './support.ts'

const part = (url: string, filename = 'a.pdf') => ({
  type: 'file' as const,
  url,
  filename,
  mediaType: 'application/pdf',
})

test('useChat sends an upload by its address, and gets that back after a reload', async () => {
  const world = await startWorld(shop().config)
  const asked = script(world, { text: 'Read.' })
  const file = await upload(world, 'Uploaded', { userId: USER, name: 'a.pdf' })
  const files = [part(`/v1/files/${file.id}/content`)]
  const chat = new Chat(world)
  await chat.sendMessage({ text: 'See', files })
  expect(sent(asked[0])).toContain(base64('Uploaded'))
  expect((await history(world))[0]?.parts).toContainEqual(files[0])
  await chat.regenerate()
  expect(sent(asked[1])).toContain(base64('Uploaded'))

  // The client keeps a refused message, and sends it again with the next.
  const other = await upload(world, 'Private', { userId: 'bob' })
  await chat.sendMessage({ files: [part(`${world.url}/v1/files/${other.id}/content`)] })
  expect(chat.error?.message).toContain("another user's")
  await world.ok('DELETE', `/v1/files/${file.id}`)
  await chat.sendMessage({ text: 'Never mind' })
  expect([chat.error, asked.length]).toEqual([undefined, 3])
  expect(sent(asked[2])).not.toMatch(new RegExp(`${base64('Private')}|${base64('Uploaded')}`))
})

test('an inline attachment is stored once, however often it is sent or regenerated', async () => {
  const world = await startWorld(shop().config)
  const asked = script(world, { text: 'Read.' })
  const chat = new Chat(world)
  await chat.sendMessage({ files: [part(`data:application/pdf;base64,${base64('Attached')}`)] })
  const body = { id: 'c1', message: chat.messages[0] }
  await world.call('POST', '/v1/chat/shop', { headers: headersOf(), body })
  expect(await runStatuses(world)).toEqual(['succeeded'])
  await chat.regenerate()
  await chat.sendMessage({ text: 'Thanks' })
  expect(asked.map((each) => sent(each).includes(base64('Attached')))).toEqual([true, true, true])
  expect(await storedBytes(world)).toBe('Attached'.length)
  expect(outline(await history(world))).toEqual(outline(chat.messages))
})

test('AG-UI takes an upload by its address or its id', async () => {
  const world = await startWorld(shop().config)
  const asked = script(world, { text: 'Read.' })
  const file = await upload(world, 'Uploaded', { userId: USER })
  const source = {
    type: 'url' as const,
    value: `/v1/files/${file.id}/content`,
    mimeType: 'application/pdf',
  }
  const agent = connect(world)
  agent.addMessage({ id: 'm1', role: 'user', content: [{ type: 'document', source }] })
  await run(agent)
  const reloaded = connect(world)
  await run(reloaded)
  expect(reloaded.messages[0]).toEqual(agent.messages[0])

  const messages = [{ id: 'm', role: 'user', content: [named(file)] }]
  const body = { threadId: 'c2', runId: 'r', messages }
  await world.call('POST', '/v1/ag-ui/shop', { headers: headersOf(), body })
  expect(asked.map((each) => sent(each).includes(base64('Uploaded')))).toEqual([true, true])
})

test('after eight turns with a PDF of 3 MB each, the prompt has two and names the rest', async () => {
  const world = await startWorld(shop().config)
  const asked = script(world, { text: 'Read.' })
  const chat = new Chat(
    world,
    {},
    {
      prepareSendMessagesRequest: ({ id, messages, trigger, messageId }) => ({
        body: { id, message: messages.at(-1), trigger, messageId },
      }),
    },
  )
  for (let turn = 1; turn <= 8; turn++) {
    const url = `data:application/pdf;base64,${base64(randomBytes(3_000_000))}`
    await chat.sendMessage({ text: 'See', files: [part(url, `${turn}.pdf`)] })
  }
  await chat.sendMessage({ text: 'thanks' })
  expect([chat.error, asked.length]).toEqual([undefined, 9])
  expect(sent(asked[8]).length).toBeLessThan(8_020_000)
  expect(sent(asked[8]).match(/not shown here/g)).toHaveLength(6)
  expect(await storedBytes(world)).toBe(24_000_000)
})

test('an edited message keeps its attachment when the wording before it is erased', async () => {
  const world = await startWorld(shop().config)
  const files = [part(`data:application/pdf;base64,${base64('Attached')}`)]
  const chat = new Chat(world)
  await chat.sendMessage({ text: 'Sea', files })
  const [first] = (await world.get('/v1/runs')).data
  await chat.sendMessage({ text: 'See', files, messageId: chat.messages[0]!.id })
  await world.ok('DELETE', `/v1/runs/${first.id}`)
  await world.drained()
  expect((await history(world))[0]?.parts).toContainEqual(files[0])
})
