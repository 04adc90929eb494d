import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { expectCleanRebuild } from '../memory/support.ts'
import { userPath } from '../support/client.ts'
import { calls, script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { connect, run, texts } from './ag-ui-client.ts'
import { Chat, history, openTab, shown } from './chat-client.ts'
import {
  headersOf,
  IN_CHAT,
  runStatuses,
  SESSION,
  shop,
  tokenOf,
  transcript,
  USER,
} from './support.ts'

const FOLLOW_UP = { ...IN_CHAT, inputRole: 'system', input: 'Ask about the zeppelin' }

const ways = {
  HTTP: (world: World, request: object) => world.accept(request),
  async SQL({ sql }: World, request: object) {
    const [row] =
      await sql`select runlore.enqueue_run(${JSON.stringify(request)}::text::jsonb) as id`
    return { id: String(row!['id']) }
  },
}

test.for(['HTTP', 'SQL'] as const)(
  "the app's own prompt reaches the model, and neither the chat nor memory: %s",
  async (way) => {
    const world = await startWorld(shop().config)
    const asked = script(world, calls('payout'), { text: 'Has it come?' }, { text: 'Good.' })
    const waiting = await world.ended(await ways[way](world, FOLLOW_UP))
    await ways[way](world, { ...FOLLOW_UP, input: 'The zeppelin is late', ifBusy: 'steer' })
    await world.post(`/v1/approvals/${waiting.waitingOn[0].id}`, { approved: true })
    await world.ended(waiting)
    await new Chat(world).sendMessage({ text: 'Yes' })

    const prompts = [
      '[system message] Ask about the zeppelin',
      '[system message] The zeppelin is late',
    ]
    for (const { messages } of asked.slice(1)) {
      const labelled = messages.filter(({ text }) => text.includes('zeppelin'))
      expect(labelled.map(({ text }) => text)).toEqual(prompts)
    }
    expect((await history(world)).map(shown)).toEqual([
      ['tool-payout output-available', 'Has it come?'],
      ['Yes'],
      ['Good.'],
    ])
    const agent = connect(world)
    await run(agent)
    expect(texts(agent)).toContain('Has it come?')
    expect((await transcript(world))[0]).toBe('system: Ask about the zeppelin')

    await world.post(`${SESSION}/remember`)
    await world.drained()
    const found = await world.post(`${userPath(USER)}/memories/search`, { query: 'zeppelin come' })
    expect(JSON.stringify(found)).toContain('Has it come?')
    const ofMemory = world.model.requests.filter(({ schemaName }) => schemaName)
    const exported = await world.get(`${userPath(USER)}/export?format=readable`)
    const seen = [found.data, ofMemory.map(({ body }) => body), exported, agent.messages]
    expect(JSON.stringify(seen)).not.toContain('zeppelin')
    await expectCleanRebuild(world)
  },
)

test("a schedule's run can be the app's own prompt", async () => {
  const world = await startWorld(shop().config)
  await world.ok('PUT', '/v1/schedules/ask', { cron: '0 9 * * *', paused: true, run: FOLLOW_UP })
  await world.ended(await world.post('/v1/schedules/ask/trigger'))
  expect(await transcript(world)).toEqual(['system: Ask about the zeppelin', 'assistant: Hi.'])
})

test("a workflow's input cannot be the app's own prompt", async () => {
  const world = await startWorld({ workflows: { flow: { run: async () => 1 } } }, { worker: false })
  for (const accept of Object.values(ways)) {
    await expect(accept(world, { ...FOLLOW_UP, agent: 'flow' })).rejects.toThrow(
      'inputRole: cannot',
    )
  }
})

test('a run that is scheduled for later is no part of the chat until it is due', async () => {
  const world = await startWorld(shop().config)
  script(world, { text: 'One.' }, { text: 'Two.' }, { text: 'Three.' })
  const tab = openTab(world, await tokenOf(world, { expiresInSeconds: 86_400 }))
  await tab.chat.sendMessage({ text: 'Hi' })
  const runAt = new Date(Date.now() + 3_600_000).toISOString()
  await world.accept({ ...IN_CHAT, input: 'Later', runAt })
  const never = await world.accept({ ...IN_CHAT, input: 'Never', runAt })
  await world.post(`/v1/runs/${never.id}/cancel`)
  expect((await history(world)).flatMap(shown)).toEqual(['Hi', 'One.'])

  const body = { id: 'c1', trigger: 'regenerate-message' }
  await world.call('POST', '/v1/chat/shop', { headers: headersOf(), body })
  await expect.poll(tab.texts, { timeout: 20_000 }).toEqual(['Hi', 'Two.'])
  expect(await runStatuses(world)).toEqual(['succeeded', 'queued', 'cancelled', 'succeeded'])

  await world.advanceClock(3601)
  await waitFor(() => tab.texts().includes('Three.'))
  expect(tab.texts()).toEqual(['Hi', 'Two.', 'Later', 'Three.'])
  expect((await history(world)).flatMap(shown)).toEqual(tab.texts())
})
