import { createClient } from '@runlore/client'
import { readableExportSchema } from '@runlore/contracts'
import { applyRetention } from '@runlore/erasure'
import { draft } from '@runlore/log'
import { expect, test } from 'vitest'
import { exportData, exportReadable } from '../../packages/accounts/src/index.ts'
import { ANN, DAY, startMemory } from '../memory/support.ts'
import { ADMIN_KEY, userPath } from '../support/client.ts'
import { runlore } from '../support/process.ts'
import { startWorld, type World } from '../support/world.ts'
import { imported, say } from './files.ts'

const ann = { app: 'default', userId: 'ann' }
const textOf = (world: Pick<World, 'get'>): Promise<string> =>
  world.get(`${ANN}/export?format=readable`)
const parse = (text: string) => readableExportSchema.parse(JSON.parse(text))
const at = expect.any(String)

const expireDayOld = ({ log }: Pick<World, 'log'>, keepMemories: boolean) =>
  applyRetention(log, { idleSessionsDays: 1, keepMemories }, { by: 'test' })

test('a person reads what was said, what is remembered and the names of files, and nothing internal', async () => {
  const world = await startMemory({ agents: { assistant: { tools: ['run_code'] } } })
  const code = `require('fs').writeFileSync('rent.csv', 'INTERNAL')`
  world.scripts.agent = () =>
    world.calls('agent').length === 1
      ? {
          reasoning: 'INTERNAL',
          toolCalls: [{ name: 'run_code', input: { language: 'javascript', code } }],
        }
      : { reasoning: 'INTERNAL', text: 'Here it is.' }
  const data = btoa('INTERNAL')
  await world.run({
    userId: 'ann',
    input: [
      { type: 'text', text: 'I moved to Bergen', providerOptions: { any: { note: 'INTERNAL' } } },
      { type: 'file', data, mediaType: 'text/plain', filename: 'lease.txt' },
    ],
    context: { note: 'INTERNAL' },
    metadata: { note: 'INTERNAL' },
  })
  const createdAt = '2025-01-01T00:00:00.000Z'
  await world.say('mail', [
    { role: 'system', content: 'INTERNAL' },
    {
      content: 'I live in Oslo',
      author: 'Ann',
      createdAt,
      payload: 'INTERNAL',
      stateDelta: { 'user:a': 'INTERNAL' },
    },
    { role: 'tool', content: 'INTERNAL' },
    {
      content: [
        { type: 'image_url', image_url: { url: 'https://example.com/INTERNAL/cat.png?INTERNAL' } },
      ],
    },
  ])
  await world.post(`${ANN}/sessions`, { id: 'empty' })
  await world.post(`${userPath('bob')}/memories`, { key: 'profile:city', value: 'INTERNAL' })

  const { users } = createClient({ url: world.url, apiKey: ADMIN_KEY })
  const response = await users.export('ann', { format: 'readable' })
  const text = await response.text()

  expect(response.headers.get('content-type')).toBe('application/json')
  expect(text).not.toMatch(new RegExp(`INTERNAL|${data}|[0-9a-f]{8}-[0-9a-f]{4}`))
  expect(text).toBe(`${JSON.stringify(parse(text), null, 2)}\n`)
  expect(JSON.parse(text)).toEqual({
    userId: 'ann',
    exportedAt: at,
    files: [],
    conversations: [
      {
        name: null,
        startedAt: at,
        deleted: false,
        messages: [
          {
            role: 'user',
            at,
            text: 'I moved to Bergen',
            attachments: [{ name: 'lease.txt', mediaType: 'text/plain' }],
          },
          { role: 'assistant', at, text: 'Here it is.' },
        ],
        files: ['rent.csv'],
      },
      {
        name: 'mail',
        startedAt: at,
        deleted: false,
        messages: [
          { role: 'user', author: 'Ann', at: createdAt, text: 'I live in Oslo' },
          { role: 'user', at, text: '', attachments: [{ name: 'cat.png', mediaType: null }] },
        ],
        files: [],
      },
    ],
    facts: [
      {
        key: 'profile:city',
        value: 'Oslo',
        status: 'superseded',
        validFrom: createdAt,
        validTo: at,
        quotes: [{ at: createdAt, text: 'I live in Oslo' }],
      },
      {
        key: 'profile:city',
        value: 'Bergen',
        status: 'active',
        validFrom: at,
        validTo: null,
        quotes: [{ at, text: 'I moved to Bergen' }],
      },
    ],
    summaries: [],
  })
})

test('what was kept of a deleted session is there, and what was erased is not', async () => {
  const world = await startMemory()
  await world.say('kept', ['I like tea'])
  await world.remember('kept')
  await world.say('kept', ['I like GONEjazz'])
  await world.say('kept', ['GONE, as it was never in memory'], { memory: 'none' })
  await world.say('deleted', ['I live in GONEville'])
  await world.remember('deleted')
  await world.say('chat', ['Hello', { id: 'm', content: 'I like GONEfishing' }])
  const [, jazz] = await world.facts('ann')

  for (const path of [
    `memories/${jazz.id}`,
    'sessions/kept?keepMemories=true',
    'sessions/deleted',
    'sessions/chat/messages/m',
  ]) {
    await world.ok('DELETE', `${ANN}/${path}`)
  }

  const text = await textOf(world)
  expect(text).not.toContain('GONE')
  expect(parse(text)).toMatchObject({
    conversations: [
      { name: null, deleted: true, messages: [{ text: 'I like tea' }] },
      { name: 'chat', deleted: false, messages: [{ text: 'Hello' }] },
    ],
    facts: [{ value: 'tea' }],
    summaries: [{ title: 'Talk', summary: 'I like tea' }],
  })
  await world.ok('DELETE', ANN)
  expect((await world.call('GET', `${ANN}/export?format=readable`)).status).toBe(404)
})

test('the memories of a session that retention has deleted are there', async () => {
  const world = await startMemory()
  await world.chat('old', 'I like tea')
  await world.advanceClock(2 * DAY)
  await expireDayOld(world, true)

  expect(parse(await textOf(world))).toMatchObject({
    conversations: [
      { name: null, deleted: true, messages: [{ text: 'I like tea' }, { text: 'Noted.' }] },
    ],
    facts: [{ value: 'tea', quotes: [{ text: 'I like tea' }] }],
  })
})

test('a large user comes whole and in order, in pieces', async () => {
  const world = await startWorld({}, { worker: false })
  const numbers = (count: number) =>
    Array.from({ length: count }, (_, index) => String(1000 + index))
  const texts = numbers(450).map((text, index) => (index % 100 < 2 ? text.repeat(300_000) : text))
  await say(
    world,
    'long',
    texts.map((content) => ({ content })),
  )
  for (const name of numbers(210)) await say(world, name, [{ content: name }])
  const saidAt = '2026-01-01T00:00:00.000001Z'
  const events = numbers(210).map((value) =>
    draft(
      'memory.stated',
      {
        op: 'assert',
        key: 'preference:likes',
        holds: 'many',
        importance: 'low',
        saidAt,
        order: [0, 0],
        sources: [],
      },
      { value, normalized: value },
    ),
  )
  await world.log.commit({ stream: ann, events })

  const pieces = await Array.fromAsync(exportReadable(world.log, ann))

  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(1_300_000)
  const { conversations, facts } = parse(pieces.join(''))
  expect(conversations.map(({ name }) => name)).toEqual(['long', ...numbers(210)])
  expect(conversations[0]!.messages.map(({ text }) => text)).toEqual(texts)
  expect(facts.map(({ value }) => value)).toEqual(numbers(210))
})

test('either format goes on past sessions that are deleted while it is being read', async () => {
  const world = await startWorld({}, { worker: false })
  const many = Array.from({ length: 400 }, () => ({ content: 'words '.repeat(400) }))
  for (const name of ['begun', 'waiting']) await say(world, name, many)
  await world.advanceClock(2 * DAY)
  await say(world, 'last', [{ content: 'Still here' }])
  const [readable, lines] = [exportReadable(world.log, ann), exportData(world.log, ann)]
  const begun = [await readable.next(), await lines.next()].map(({ value }) => value ?? '')

  expect(await expireDayOld(world, false)).toMatchObject({ sessions: 2 })

  const { conversations } = parse(begun[0] + (await Array.fromAsync(readable)).join(''))
  expect(conversations.map(({ name }) => name)).toEqual(['begun', 'last'])
  expect(conversations[0]!.messages.length).toBeLessThan(400)
  const target = await startWorld({}, { worker: false })
  await imported(target, begun[1] + (await Array.fromAsync(lines)).join(''))
  expect(parse(await textOf(target)).conversations).toMatchObject([{ name: 'last' }])
})

test('the command writes it for one user, and an unknown format is refused', async () => {
  const world = await startWorld({}, { worker: false })
  await say(world, 'chat', [{ content: 'Hello' }])
  const command = (...more: string[]) =>
    runlore(['export', '--format', 'readable', ...more], { env: world.env })

  const { stdout } = await command('--user', 'ann')
  expect(parse(stdout).conversations).toMatchObject([{ messages: [{ text: 'Hello' }] }])
  expect(await command()).toMatchObject({ code: 1, stderr: expect.stringContaining('--user') })
  const refused = await world.call('GET', `${ANN}/export?format=pdf`)
  expect(JSON.parse(refused.body)).toMatchObject({ status: 400, errors: [{ field: 'format' }] })
})
