import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { DONE, fetchTool, reader, SESSION, textOf, where } from './support.ts'

const agents = { assistant: { tools: ['fetch'], maxSteps: 200, memory: false } }

test.each([
  { steps: 25, bytes: 12_000 },
  { steps: 150, bytes: 12 },
])('a run of $steps steps leaves its task, its answer and what fits', async ({ steps, bytes }) => {
  const world = await startWorld({ agents, tools: { fetch: fetchTool(bytes) } })
  await world.run({ ...where, input: 'An earlier turn' })
  script(
    world,
    reader(steps, () => ({ text: 'The answer is 42.' })),
  )
  await world.run({ ...where, input: 'The long task' })
  const asked = script(world, DONE)
  for (const input of ['Next', 'And next', 'And last']) await world.run({ ...where, input })
  for (const request of asked) {
    const shown = new RegExp(`An earlier turn.*The long task.*end-of-page${steps}.*answer is 42`)
    expect(textOf(request)).toMatch(shown)
    expect(textOf(request)).not.toContain('"page_1"')
    expect(textOf(request).length / 3).toBeLessThan(32_000)
  }
})

test('a long run that is interrupted leaves its task and its newest steps', async () => {
  const world = await startWorld({ agents, tools: { fetch: fetchTool(12_000) } })
  const read = reader(25, () => new Promise(() => {}) as never)
  const asked = script(world, (request) =>
    request.lastUserText.endsWith('Stop') ? DONE : read(request),
  )
  await world.accept({ ...where, input: 'The long task' })
  await waitFor(() => asked.length === 26, { what: 'the last step' })
  await world.accept({ ...where, input: 'Never started' })
  expect((await world.run({ ...where, input: 'Stop', ifBusy: 'interrupt' })).output).toBe('Done.')
  expect(textOf(asked.at(-1)!)).toMatch(/The long task.*end-of-page25.*Never started.*Stop/)
})

test('an image counts by its kind, from a tool, over HTTP and through SQL', async () => {
  const image = Buffer.alloc(108_000, 'png').toString('base64')
  const file = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: image } }
  const shot = {
    ...anyInput(() => image),
    toModelOutput: () => ({ type: 'content', value: [file] }),
  }
  const world = await startWorld({
    agents: { assistant: { model: 'anthropic:claude-sonnet-4-5', tools: ['shot'], memory: false } },
    tools: { shot },
  })
  const asked = script(world, DONE, calls('shot'), DONE)
  await world.run({ ...where, input: 'An earlier turn' })
  await world.run({ ...where, input: 'Take a picture' })
  const input = [{ type: 'image', image, mediaType: 'image/png' }]
  await world.run({ ...where, input })
  const request = JSON.stringify({ agent: 'assistant', ...where, input })
  await world.sql`select runlore.enqueue_run(${request}::text::jsonb)`
  await world.run(where)
  expect(textOf(asked.at(-1)!)).toContain('An earlier turn')
  expect(JSON.stringify(asked.at(-1)!.body).split(image)).toHaveLength(4)
  expect(asked.at(-1)!.tools).toEqual(['shot'])
})

test('the model sees who wrote each recorded message', async () => {
  const world = await startWorld()
  const messages = [
    { role: 'user', author: 'Ann', content: 'I want tea.' },
    { role: 'user', author: 'Bob\nB.', content: 'I want jam.' },
    { role: 'assistant', author: 'Cy', content: 'Coming.' },
    { role: 'user', author: 'user', content: 'Thanks.' },
  ]
  await world.post(`${SESSION}/messages`, { messages, memory: 'none' })
  const asked = script(world, DONE)
  await world.run(where)
  expect(textOf(asked[0]!)).toMatch(
    /\[Ann] I want tea.*\[Bob B\.] I want jam.*\[Cy] Coming.*"Thanks/,
  )
})

test('a history that is refused is sent as plain text, and later turns start from there', async () => {
  const world = await startWorld({ agents, tools: { fetch: fetchTool(12) } })
  const image = { type: 'image', image: 'https://files.example/cat.png' }
  script(world, reader(1))
  await world.run({ ...where, input: [{ type: 'text', text: 'See this' }, image] })

  const asked = script(world, (request) => {
    if (JSON.stringify(request.body).includes('cat.png')) return { status: 400, message: 'Expired' }
    const call = { name: 'fetch', input: { page: 2 } }
    return request.lastUserText === 'Second' && !request.toolResults[0]
      ? { toolCalls: [call] }
      : DONE
  })
  expect((await world.run({ ...where, input: 'Second' })).output).toBe('Done.')
  expect((await world.run({ ...where, input: 'Third' })).output).toBe('Done.')
  expect(asked).toHaveLength(4)
  expect(asked[1]!.messages).toEqual([
    { role: 'user', text: 'See this' },
    { role: 'assistant', text: 'Done.' },
    { role: 'user', text: 'Second' },
  ])
  expect(textOf(asked[3]!)).not.toContain('end-of-page1')
  expect(textOf(asked[3]!)).toContain('end-of-page2')
})

test('a refusal that plain text does not mend fails the run, and settles nothing', async () => {
  const world = await startWorld({ agents, tools: { fetch: fetchTool(12) } })
  script(world, reader(1))
  await world.run(where)
  const refused = script(world, { status: 400, message: 'Unsupported parameter' })
  expect((await world.run(where)).error.message).toContain('Unsupported parameter')
  expect(refused).toHaveLength(2)
  const asked = script(world, DONE)
  await world.run(where)
  expect(textOf(asked[0]!)).toContain('end-of-page1')
})

test('a message that is erased while a run is under way is not sent again', async () => {
  const erase = anyInput(async () => {
    await world.ok('DELETE', `${SESSION}/messages/${first.id}`)
    return 'Erased.'
  })
  const world = await startWorld({ agents: { assistant: { tools: ['erase'] } }, tools: { erase } })
  const first: { id: string } = await world.run({ ...where, input: 'My code is 4711' })
  const asked = script(world, calls('erase'), DONE)
  expect((await world.run(where)).output).toBe('Done.')
  expect(asked.map((request) => textOf(request).includes('4711'))).toEqual([true, false])
})
