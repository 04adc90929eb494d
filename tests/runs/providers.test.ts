// @module-tag slow
import type { Event } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'

const where = { userId: 'ada', sessionId: 's' }
const echo = anyInput((input: { say?: string }) => `said ${input.say}`)

describe.each(['openai', 'anthropic', 'google', 'compatible'])('%s', (provider) => {
  const model = `${provider}:${provider === 'anthropic' ? 'claude-sonnet-4-5' : 'chat'}`
  const start = () =>
    startWorld({
      model,
      agents: {
        assistant: { tools: ['echo'] },
        whole: { tools: ['echo'], stream: false },
        typed: { tools: ['echo'], outputSchema: z.object({ total: z.number() }) },
      },
      tools: { echo },
    })

  test('a session with tools, reasoning and an outputSchema', async () => {
    const world = await start()
    for (const agent of ['assistant', 'whole', 'typed']) {
      const toolCalls = [{ name: 'echo', input: { say: agent } }]
      const asked = script(world, { reasoning: 'Hm.', toolCalls }, { text: '{"total": 7}' })
      const run = await world.run({ ...where, agent })
      expect([run.error, run.output]).toEqual([
        null,
        agent === 'typed' ? { total: 7 } : '{"total": 7}',
      ])
      expect(asked[1]).toMatchObject({
        provider,
        toolResults: [expect.stringContaining(`said ${agent}`)],
      })
    }
  })

  test('what the user said is extracted, and given to their next session', async () => {
    const world = await start()
    const fact = {
      op: 'assert',
      key: 'profile:city',
      value: 'Oslo',
      quote: 'I live in Oslo',
      importance: 'high',
    }
    world.model.script = ({ schemaName, body }) => {
      if (schemaName) return { text: JSON.stringify({ facts: [fact] }) }
      return { text: JSON.stringify(body).includes('Oslo') ? 'known' : 'unknown' }
    }
    await world.run({ userId: 'ada', input: 'I live in Oslo' })
    await world.drained()
    expect((await world.run({ userId: 'ada' })).output).toBe('known')
    expect((await world.run({ userId: 'bob' })).output).toBe('unknown')
  })

  test('text from a stream that breaks off never becomes the answer', async () => {
    const world = await start()
    for (const breakOff of ['reset', 'end', 'error'] as const) {
      const asked = script(world, { text: 'The partial', breakOff }, { text: 'Whole.' })
      expect(await world.run(where)).toMatchObject({ output: 'Whole.', steps: 1 })
      expect(JSON.stringify(asked[1]!.body)).not.toContain('partial')
    }
  })

  test('results pair with calls that are all call_0, and an unknown tool is told', async () => {
    const world = await start()
    const call = (name: string, say: string) => ({ id: 'call_0', name, input: { say } })
    const asked = script(
      world,
      { toolCalls: [call('echo', 'a'), call('ecko', 'b'), call('echo', 'c')] },
      { toolCalls: [call('echo', 'd')] },
      { text: 'Done.' },
    )
    expect((await world.run(where)).output).toBe('Done.')
    const expected = ['said a', 'The tools are: echo', 'said c', 'said d']
    expect(asked[2]!.toolResults).toEqual(expected.map((text) => expect.stringContaining(text)))
    expect((await world.run(where)).output).toBe('Done.')
  })
})

test('the model is told, once, what is wrong with its arguments', async () => {
  const world = await startWorld({ agents: { assistant: { tools: ['echo'] } }, tools: { echo } })
  const toolCalls = ['{"say": ', '[1]'].map((input) => ({ name: 'echo', input }))
  const asked = script(world, { toolCalls }, { text: 'Done.' })
  expect((await world.run({})).output).toBe('Done.')
  expect(asked[1]!.toolResults.map((result) => JSON.parse(result).error.message)).toEqual([
    expect.stringMatching(/^The arguments are not valid JSON: (?!The arguments)/),
    'The arguments must be a JSON object.',
  ])
})

test("fallbacks are tried in order, and take up another provider's tool calls", async () => {
  const model = ['openai:a', 'anthropic:b', 'google:c']
  const world = await startWorld({
    agents: { assistant: { model, tools: ['echo'] } },
    tools: { echo },
  })
  const asked = script(
    world,
    { ...calls('echo'), reasoning: 'Hm.' },
    { status: 500 },
    { status: 401 },
    { text: 'Done.' },
  )
  const run = await world.run({})
  expect(run.output).toBe('Done.')
  expect(asked.map((request) => request.model)).toEqual(['a', 'a', 'b', 'c'])
  const events: Event[] = await world.events(run)
  expect(
    events.flatMap((event) => (event.type === 'model.completed' ? event.data.model : [])),
  ).toEqual(['openai:a', 'google:c'])
})

test('Retry-After is waited out, visibly, and is not counted against the timeout', async () => {
  const world = await startWorld({ agents: { assistant: { timeoutSeconds: 60 } } })
  const asked = script(world, { status: 429, headers: { 'retry-after': '120' } }, { text: 'Done.' })
  const run = await world.accept({})
  await waitFor(async () => (await world.get(`/v1/runs/${run.id}`)).waitingFor === 'model')
  await world.advanceClock(60)
  expect((await world.get(`/v1/runs/${run.id}?wait=1`)).status).toBe('waiting')
  expect(asked).toHaveLength(1)
  await world.advanceClock(61)
  expect((await world.ended(run)).output).toBe('Done.')
})

test('an outage is ridden out for retryForSeconds, and a refusal not at all', async () => {
  const world = await startWorld({ agents: { assistant: { retryForSeconds: 1 } } })
  const down = script(world, { status: 503, message: 'Overloaded' })
  expect((await world.run({})).error).toEqual({
    code: 'model_failed',
    message: expect.stringContaining('Overloaded'),
  })
  expect(down.length).toBeGreaterThan(1)
  const refused = script(world, { status: 401, message: 'Bad key' })
  expect((await world.run({})).error.code).toBe('model_failed')
  expect(refused).toHaveLength(1)
})

test('with no model or no key, the run fails and says which variable to set', async () => {
  const env = { RUNLORE_MODEL: '', OPENAI_API_KEY: '' }
  const world = await startWorld({ agents: { support: { model: 'openai:gpt-x' } } }, { env })
  expect((await world.run({})).error).toEqual({
    code: 'model_not_configured',
    message: expect.stringContaining('Set RUNLORE_MODEL'),
  })
  expect((await world.run({ agent: 'support' })).error).toEqual({
    code: 'model_not_configured',
    message: 'Agent "support" uses the model "openai:gpt-x", but OPENAI_API_KEY is not set.',
  })
})
