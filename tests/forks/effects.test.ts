import type { ToolCall } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { flushUses } from '../../packages/memory/src/index.ts'
import { tokenOf } from '../protocols/support.ts'
import { anyInput, script } from '../support/script.ts'
import { ANN, startShop } from './support.ts'

test.for(['read_file', 'read_result'])("an app's own tool named %s does not run", async (name) => {
  let calls = 0
  const world = await startShop({
    agents: { shop: { tools: [name] } },
    tools: { [name]: anyInput(() => `call ${++calls}`) },
  })
  const run = await world.run({ ...ANN, input: `do: ${name}` })
  expect([(await world.fork(run)).output, calls]).toEqual([' | call 1', 1])
})

test('a live search_memory finds only what there was before the origin, and counts no use', async () => {
  const world = await startShop()
  const say = (content: string) =>
    world.post('/v1/users/ann/sessions/t/messages', { messages: [{ role: 'user', content }] })
  await say('Some tea before')
  script(world, { text: 'The answer is tea' })
  const run = await world.run({ ...ANN, input: 'Which tea?' })
  await say('Some tea after')
  await world.drained()
  const uses = async () => {
    await flushUses(world.log)
    return world.sql`select memory_id, uses from runlore.memory_uses order by 1`
  }
  const before = await uses()

  const search = { toolCalls: [{ name: 'search_memory', input: { query: 'tea' } }] }
  const requests = script(world, search, { text: 'Done.' })
  await world.fork(run, { tools: 'live' })
  const found: { content: string }[] = JSON.parse(requests[1]!.toolResults[0]!)
  expect(found.map(({ content }) => content)).toEqual(['Some tea before'])
  expect(await uses()).toEqual(before)
})

test("a live fork's approval names its origin, and the user's token reaches nothing of it", async () => {
  const world = await startShop()
  const run = await world.run({ ...ANN, input: 'do: pay' })
  const fork = await world.fork(run, { tools: 'live' })
  const { data } = await world.get('/v1/approvals')
  expect(data).toMatchObject([
    { runId: run.id, forkOf: null },
    { runId: fork.id, forkOf: run.id },
  ])

  const key = await tokenOf(world, {}, 'ann')
  const replies = await Promise.all([
    world.call('POST', `/v1/runs/${run.id}/fork`, { key }),
    world.call('GET', `/v1/runs/${fork.id}`, { key }),
    world.call('GET', '/v1/evals', { key }),
    world.call('POST', `/v1/runs/${fork.id}/cancel`, { key }),
    world.call('POST', `/v1/approvals/${data[1].id}`, { key, body: { approved: true } }),
  ])
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 404, 403])
})

test('a live tool finds the files that the kept steps have written', async () => {
  const world = await startShop({
    agents: { shop: { tools: ['write', 'list'] } },
    tools: {
      write: anyInput((_: unknown, { files }: ToolCall) =>
        files.write('a.txt', 'A').then(() => 'OK'),
      ),
      list: anyInput(async (_: unknown, { files }: ToolCall) =>
        (await files.list()).map(({ name }) => name),
      ),
    },
  })
  const run = await world.run({ ...ANN, input: 'do: write, list' })
  expect((await world.fork(run, { keepSteps: 1, tools: 'live' })).output).toBe(' | OK | ["a.txt"]')
})
