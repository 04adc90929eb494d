import { expect, test } from 'vitest'
import { runlore, tempFolder } from '../support/process.ts'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { DONE, eventsOf, promptAt, SESSION, storedText, where } from './support.ts'

const text = (words: unknown) => ({ type: 'text', text: words })

test('each step is shown as it was sent, whatever has changed since', async () => {
  const upgrade = {
    ...anyInput((_: unknown, { state }: { state: { plan?: object } }) => {
      state.plan = { name: 'gold' }
      return 'Upgraded.'
    }),
    description: ({ context }: { context: { shop: string } }) => `Upgrade at ${context.shop}`,
  }
  const instructions = 'Shop: {{context.shop}}. Plan: {{state.plan.name}}.'
  const world = await startWorld({
    agents: { assistant: { instructions, tools: ['upgrade'] } },
    tools: { upgrade },
  } as never)
  const record = (content: string) =>
    world.post(`${SESSION}/messages`, {
      messages: [{ id: 'm', role: 'assistant', content, stateDelta: { plan: { name: content } } }],
      ifExists: 'replace',
    })
  const live = (value: string) =>
    world.post('/v1/users/ada/memories', { key: 'profile:city', value })
  await record('draft')
  await record('free')
  await live('Oslo')
  script(world, { toolCalls: [{ name: 'upgrade', id: 'c1' }] }, DONE)
  const run = await world.run({ ...where, input: 'Upgrade me', context: { shop: 'Tealand' } })
  await record('edited')
  await live('Bergen')
  await world.run(where)

  const first = await promptAt(world, run, 1)
  expect(first).toEqual({
    model: 'compatible:chat',
    instructions: 'Shop: Tealand. Plan: free.',
    messages: [
      { role: 'assistant', content: [text('free')] },
      {
        role: 'user',
        content: [text(expect.stringMatching(/^<memory>[^]*Oslo/)), text('Upgrade me')],
      },
    ],
    tools: [
      { name: 'upgrade', description: 'Upgrade at Tealand', inputSchema: { type: 'object' } },
    ],
  })
  const call = { toolCallId: 'c1', toolName: 'upgrade' }
  expect(await promptAt(world, run)).toEqual({
    ...first,
    instructions: 'Shop: Tealand. Plan: gold.',
    messages: [
      ...first.messages,
      { role: 'assistant', content: [{ type: 'tool-call', ...call, input: {} }] },
      {
        role: 'tool',
        content: [{ type: 'tool-result', ...call, output: { type: 'text', value: 'Upgraded.' } }],
      },
    ],
  })

  await world.ok('DELETE', '/v1/users/ada')
  await world.drained()
  expect(await storedText(world)).not.toMatch(/Tealand|Oslo|gold/)
  expect((await world.call('GET', `/v1/runs/${run.id}/prompt`)).status).toBe(404)
})

test('recall happens once, though the run waits and more is learnt meanwhile', async () => {
  const world = await startWorld({
    agents: { assistant: { tools: ['pay'] } },
    tools: { pay: { ...anyInput(() => 'Paid.'), needsApproval: true } },
  })
  const fact = await world.post('/v1/users/ada/memories', { key: 'profile:city', value: 'Oslo' })
  const asked = script(world, calls('pay'), DONE)
  const run = await world.run(where)
  await world.post('/v1/users/ada/memories', { key: 'profile:city', value: 'Bergen' })
  await world.post(`/v1/approvals/${(await world.get('/v1/approvals')).data[0].id}`, {
    approved: true,
  })
  await world.ended(run)
  expect(asked[1]!.lastUserText).toBe(asked[0]!.lastUserText)
  expect(asked[1]!.lastUserText).toContain('Oslo')
  expect(await eventsOf(world, run, 'memory.recalled')).toHaveLength(1)

  await world.ok('DELETE', `/v1/users/ada/memories/${fact.id}`)
  expect((await promptAt(world, run, 1)).messages).toEqual([
    { role: 'user', content: [text('Hello')] },
  ])
})

test('it shows the prompt before hooks, and that of a step that failed', async () => {
  const beforeModel = ({ prompt }: { prompt: object[] }) => ({
    prompt: [...prompt, { role: 'user', content: [text('From the hook')] }],
  })
  const world = await startWorld({
    plugins: [{ name: 'p', version: '1.0.0', hooks: { beforeModel } }],
  } as never)
  const asked = script(world, { status: 401 })
  const run = await world.run({})
  expect(asked[0]!.lastUserText).toContain('From the hook')
  expect(await promptAt(world, run)).toMatchObject({
    model: 'compatible:chat',
    messages: [{ role: 'user', content: [text('Hello')] }],
    tools: [],
  })
})

test('a step that there is not is refused with the reason', async () => {
  const world = await startWorld()
  const detail = async ({ id }: { id: string }, query: string) => {
    const { status, body } = await world.call('GET', `/v1/runs/${id}/prompt${query}`)
    return [status, body.detail]
  }
  const run = await world.run({})
  const later = await world.accept({ runAt: '2999-01-01T00:00:00Z' })
  expect(await detail(run, '?step=2')).toEqual([404, expect.stringContaining('steps are 1 to 1')])
  expect(await detail(run, '?step=0')).toEqual([400, expect.stringContaining('step')])
  expect(await detail(later, '')).toEqual([404, expect.stringContaining('No call of the model')])
})

test('a prompt is the same after an export and an import', async () => {
  const config = { agents: { assistant: { instructions: 'Be brief.', tools: ['current_time'] } } }
  const world = await startWorld(config)
  script(world, DONE, calls('current_time'), DONE)
  await world.run(where)
  const run = await world.run(where)
  await world.drained()
  const cwd = tempFolder()
  expect(await runlore(['export', '--output', 'app.jsonl'], { env: world.env, cwd })).toMatchObject(
    { code: 0 },
  )
  const other = await startWorld()
  expect(await runlore(['import', 'app.jsonl'], { env: other.env, cwd })).toMatchObject({ code: 0 })
  expect(await promptAt(other, run)).toEqual(await promptAt(world, run))
})
