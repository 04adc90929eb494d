import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  defineConfig,
  defineHandler,
  defineTool,
  defineWorkflow,
  type RunloreConfig,
} from '@runlore/cli'
import { createTestRunlore, scriptedModel, type TestOptions } from '@runlore/cli/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { tempFolder } from '../support/process.ts'

const [HOUR, DAY] = [3600, 86_400]

async function start(config: RunloreConfig, options?: TestOptions) {
  const runlore = await createTestRunlore(config, options)
  onTestFinished(runlore.close)
  return runlore
}

const shop = defineConfig({
  agents: { support: { model: 'openai:gpt-5', tools: ['refund'] } },
  tools: {
    refund: defineTool({
      inputSchema: z.object({ orderId: z.string() }),
      needsApproval: true,
      approval: { expiresInSeconds: HOUR },
      execute: ({ orderId }) => ({ orderId, card: 'secret' }),
      toModelOutput: ({ output }) => `refunded ${output.orderId}`,
    }),
  },
})
const REFUND = { toolCalls: [{ name: 'refund', input: { orderId: '1042' } }] }
const hello = { agent: 'support', input: 'Hello' }
const chat = { ...hello, userId: 'ada', sessionId: 's' }

test('an agent calls a tool once that is approved', async () => {
  const model = scriptedModel([REFUND, { text: 'Done.' }])
  const { client } = await start(shop, { model })
  const run = await client.runs.run(hello)
  await client.approvals.answer(run.waitingOn[0]!.id, { approved: true })
  expect(await client.runs.wait(run.id)).toMatchObject({ status: 'succeeded', output: 'Done.' })
  expect(JSON.stringify(model.prompts[1])).toContain('refunded 1042')
  expect(JSON.stringify(model.prompts[1])).not.toContain('secret')
})

test('an approval expires when its time has come, and not before', async () => {
  const { client, advance } = await start(shop, { model: scriptedModel([REFUND, { text: 'No.' }]) })
  const { id } = await client.runs.run(hello)
  await advance({ seconds: HOUR - 60 })
  expect((await client.runs.get(id)).waitingFor).toBe('approval')
  await advance({ seconds: 60 })
  expect((await client.approvals.list()).data).toMatchObject([{ status: 'expired' }])
  expect((await client.runs.get(id)).output).toBe('No.')
})

const chain = defineWorkflow({
  async run(_, run) {
    await run.sleep('first', { seconds: DAY })
    await run.waitFor('never', { timeoutSeconds: DAY })
    await run.sleep('last', { seconds: DAY })
    return 'awake'
  },
})

test.for([[3 * DAY], [1.5 * DAY, 1.5 * DAY], [3 * DAY - 60, 60]])(
  'waits that follow each other end when their sum has passed: %i s first',
  async (steps) => {
    const { client, advance } = await start({ workflows: { chain } })
    const { id } = await client.runs.create({ agent: 'chain', input: null })
    for (const seconds of steps) {
      expect((await client.runs.get(id)).finishedAt).toBeNull()
      await advance({ seconds })
    }
    expect((await client.runs.get(id)).output).toBe('awake')
  },
)

test('the real time that earlier work took does not shorten a later sleep', async () => {
  const slow = defineWorkflow({
    async run(_, run) {
      await run.sleep('first', { seconds: HOUR })
      await run.step('work', () => sleep(3000))
    },
  })
  const nap = defineWorkflow({ run: (_, run) => run.sleep('nap', { seconds: HOUR }) })
  const { client, advance } = await start({ workflows: { slow, nap } })
  await client.runs.create({ agent: 'slow', input: null })
  await advance({ seconds: DAY })
  const { id } = await client.runs.create({ agent: 'nap', input: null })
  await advance({ seconds: HOUR - 2.9 })
  expect((await client.runs.get(id)).status).toBe('waiting')
})

test('a run starts at its runAt, and each tick of a schedule at its own time', async () => {
  const schedules = { hourly: { cron: '0 * * * *', run: hello } }
  const model = scriptedModel(() => ({ text: 'Hi.' }))
  const { client, advance } = await start({ ...shop, schedules }, { model })
  // The steps then begin and end far from any tick.
  const [first = ''] = (await client.schedules.get('hourly')).next
  await advance({ seconds: (Date.parse(first) - Date.now()) / 1000 + 600 })
  const runAt = new Date(Date.parse(first) + 1.5 * HOUR * 1000).toISOString()
  const later = await client.runs.create({ ...hello, runAt })
  await advance({ seconds: 3 * HOUR })

  const minutesTo = (time: string | null) =>
    Math.round((Date.parse(time!) - Date.parse(first)) / 60_000)
  const ticks = (await client.runs.list({ schedule: 'hourly' })).data
  expect(ticks.map((run) => minutesTo(run.finishedAt))).toEqual([180, 120, 60, 0])
  expect(minutesTo((await client.runs.get(later.id)).finishedAt)).toBe(90)
})

test('a tick that is refused every few seconds does not hold up a long advance', async () => {
  const { client, advance } = await start({}, { env: { LOG_LEVEL: 'silent' } })
  await client.agents.put('gone', {})
  await client.schedules.put('daily', { cron: '0 0 * * *', run: { ...hello, agent: 'gone' } })
  await client.agents.delete('gone')
  await advance({ seconds: 30 * DAY })
  expect((await client.schedules.get('daily')).error?.code).toBe('unknown_agent')
})

test("a model's, a step's and a handler's retries are made", async () => {
  const failTwice = () =>
    vi.fn().mockRejectedValueOnce('a').mockRejectedValueOnce('b').mockResolvedValue(1)
  const [step, handle] = [failTwice(), failTwice()]
  const flow = defineWorkflow({
    async run(_, run) {
      await run.step('flaky', step, { retries: 2 })
      return run.agent('ask', hello)
    },
  })
  const handlers = { audit: defineHandler({ on: ['model.completed'], handle }) }
  const model = scriptedModel([
    { error: { status: 503 } },
    { error: { status: 429 } },
    { text: 'Up.' },
  ])
  const { client, advance } = await start(
    { ...shop, workflows: { flow }, handlers },
    { model, env: { LOG_LEVEL: 'error' } },
  )
  const { id } = await client.runs.create({ agent: 'flow', input: null })
  await advance({ seconds: HOUR })
  expect((await client.runs.get(id)).output).toBe('Up.')
  expect(handle).toHaveBeenCalledTimes(3)
})

test("calls that wait under a model's quota go as time passes", async () => {
  const models = { 'openai:gpt-5': { requestsPerMinute: 0.1 } }
  const model = scriptedModel(() => ({ text: 'Hi.' }))
  const { client, advance, settled } = await start({ ...shop, models }, { model })
  for (let count = 0; count < 3; count++) await client.runs.create(hello)
  await settled()
  expect(model.prompts).toHaveLength(1)
  await advance({ seconds: HOUR })
  expect(model.prompts).toHaveLength(3)
})

test("memory works, and takes none of the script's replies", async () => {
  const model = scriptedModel([{ text: 'Noted.' }, { text: 'In Oslo.' }])
  const memory = {
    model: 'anthropic:claude-haiku-4-5',
    embeddingModel: 'openai:text-embedding-3-small',
  }
  const { client, settled, advance } = await start({ ...shop, memory }, { model })
  await client.runs.run({ ...chat, agent: 'demo', input: 'I live in Oslo.' })
  await settled()
  expect((await client.memory.facts('ada')).data).toMatchObject([{ value: 'Oslo' }])
  await advance({ seconds: HOUR })
  expect((await client.memory.episodes('ada')).data).toHaveLength(1)
  const run = await client.runs.run({ ...chat, sessionId: 't', input: 'Where do I live?' })
  expect(run.output).toBe('In Oslo.')
  expect(JSON.stringify(model.prompts[1])).toContain('Oslo')
})

test('a script that fails or runs out ends the run at once, and says why', async () => {
  const model = scriptedModel([{ text: 'Hi.' }, { error: 'out of order' }, { text: 'Back.' }])
  const { client } = await start(shop, { model })
  await client.runs.run(chat)
  expect((await client.runs.run(chat)).error?.message).toContain('out of order')
  expect((await client.runs.run(chat)).output).toBe('Back.')
  expect((await client.runs.run(chat)).error?.message).toContain(
    'its script has run out: it has 3 replies, and this is call 4',
  )
})

test('the model answers for an agent that is defined over HTTP, at its price', async () => {
  const model = scriptedModel([{ text: 'Hi.', usage: { inputTokens: 1000 } }])
  const { client } = await start({}, { model })
  await client.agents.put('late', { model: 'anthropic:claude-sonnet-4-5' })
  const run = await client.runs.run({ ...hello, agent: 'late' })
  expect(run).toMatchObject({ output: 'Hi.', usage: { costUsd: 0.003 } })
})

test("it reaches none of the developer's database, providers and collectors", async () => {
  const onConnection = vi.fn((socket) => socket.destroy())
  const server = createServer(onConnection).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const [databaseUrl, temporary] = [`postgres://${address}/own`, tempFolder()]
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('DATABASE_URL', databaseUrl).stubEnv('RUNLORE_DIRECT_DATABASE_URL', databaseUrl)
  vi.stubEnv('OPENAI_API_KEY', 'key').stubEnv('OPENAI_BASE_URL', `http://${address}`)
  vi.stubEnv('OTEL_EXPORTER_OTLP_ENDPOINT', `http://${address}`).stubEnv('TMPDIR', temporary)

  const { client, close } = await start({ ...shop, databaseUrl, dataDir: temporary })
  expect((await client.runs.run(chat)).error?.message).toContain(
    'Pass a `model` to createTestRunlore',
  )
  await close()
  expect(onConnection).not.toHaveBeenCalled()
  expect(readdirSync(temporary)).toEqual([])
})

test('each one starts empty and at the real time, also after one that was closed at work', async () => {
  const called = Promise.withResolvers<void>()
  const hang = scriptedModel(() => (called.resolve(), new Promise(() => {})))
  const first = await start(shop, { model: hang })
  await first.advance({ seconds: DAY })
  await first.client.runs.create(chat)
  await called.promise
  await first.close()
  await expect(first.client.runs.list()).rejects.toThrow('has been closed')

  const { client } = await start({})
  expect((await client.runs.list()).data).toEqual([])
  expect((await client.users.list()).data).toEqual([])
  await expect(client.runs.create(hello)).rejects.toMatchObject({ code: 'unknown_agent' })
  const { createdAt } = await client.runs.run({ ...hello, agent: 'demo' })
  expect(Math.abs(Date.parse(createdAt) - Date.now())).toBeLessThan(HOUR * 1000)
})

test('two that are open together share nothing', async () => {
  const [one, other] = [await start({}), await start({})]
  await one.client.runs.run({ ...hello, agent: 'demo' })
  expect((await other.client.runs.list()).data).toEqual([])
})

test('a mistake in a call names its cause', async () => {
  await expect(start({}, { model: 'openai:gpt-5' as never })).rejects.toThrow(
    'must be an AI SDK model',
  )
  expect(() => scriptedModel([{ text: 'a' }, { toolCall: [] } as never])).toThrow(
    /^Reply 2 .*did you mean "toolCalls"/,
  )
  const { advance } = await start({})
  await expect(advance({ days: 1 } as never)).rejects.toThrow('advance takes {seconds}')
  await expect(advance({ seconds: -1 })).rejects.toThrow('seconds: ')
})
