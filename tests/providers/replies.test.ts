import { once } from 'node:events'
import { type Reply, waitFor } from '@runlore/testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { agentsFor, ALL, CLAUDE, GEMINI, OPENAI, refusals, sent, where } from './support.ts'

const DONE = { text: 'Done.' }

describe.each([true, false])('stream: %s', (stream) => {
  test('a reply of no use is asked for again, and paid for', async () => {
    const world = await startWorld({ agents: agentsFor(ALL, { stream }) })
    const useless: [string, Reply][] = [
      ...ALL.map((model): [string, Reply] => [model, { reasoning: 'Hm.' }]),
      [GEMINI, { finishReason: 'UNEXPECTED_TOOL_CALL' }],
      [GEMINI, { text: 'A frag', finishReason: 'OTHER' }],
      [GEMINI, { text: 'A frag', finishReason: 'MALFORMED_FUNCTION_CALL' }],
      [OPENAI, { commentary: 'Let me look.' }],
      ['compatible:chat', { text: '<think>Never done' }],
      ['compatible:chat', { text: 'A frag', finishReason: 'insufficient_system_resource' }],
    ]
    const usage = { input: 10, output: 5 }
    for (const [model, reply] of useless) {
      script(world, { ...reply, usage }, { ...DONE, usage })
      expect([reply, await world.run({ agent: `a${ALL.indexOf(model)}` })]).toMatchObject([
        reply,
        { output: 'Done.', finishReason: 'stop', steps: 1, usage: { outputTokens: 10 } },
      ])
    }
  })

  test('if it keeps happening the run fails, with the reason', async () => {
    const world = await startWorld({ agents: { assistant: { model: GEMINI, stream } } })
    const asked = script(world, { text: 'A frag', finishReason: 'OTHER' })
    expect(await world.run({})).toMatchObject({
      status: 'failed',
      finishReason: 'other',
      error: { code: 'model_failed', message: expect.stringContaining('"OTHER"') },
    })
    expect(asked).toHaveLength(3)
  })

  test('a refusal fails the run at once, or falls back, and the session goes on', async () => {
    const agents = { ...agentsFor(ALL, { stream }), both: { model: [CLAUDE, OPENAI], stream } }
    const world = await startWorld({ agents })
    for (const agent of Object.keys(agents)) {
      const asked = script(world, { text: 'First you take', finishReason: 'content-filter' }, DONE)
      expect(await world.run({ ...where, sessionId: agent, agent })).toMatchObject(
        agent === 'both'
          ? { output: 'Done.' }
          : { status: 'failed', output: null, finishReason: 'content-filter' },
      )
      expect((await world.run({ ...where, sessionId: agent, agent })).output).toBe('Done.')
      expect(sent(asked.at(-1))).not.toContain('First you take')
    }
    expect(refusals(world)).toEqual([])
  })

  test.each(ALL)(
    '%s: a call that is cut off is not made, and the limit is named',
    async (model) => {
      const made: unknown[] = []
      const world = await startWorld({
        agents: { assistant: { model, stream, tools: ['wipe'], maxOutputTokens: 99 } },
        tools: { wipe: anyInput((input: unknown) => made.push(input)) },
      })
      const cut = { name: 'wipe', input: '' }
      const whole = { name: 'wipe', input: { id: 1 } }
      const asked = script(
        world,
        { toolCalls: [whole, cut], finishReason: 'length' },
        { toolCalls: [cut], finishReason: 'length' },
      )
      expect(await world.run({})).toMatchObject({
        finishReason: 'length',
        error: { message: expect.stringContaining('maxOutputTokens (99)') },
      })
      expect(made).toEqual([{ id: 1 }])
      expect(asked).toHaveLength(4)
      expect(asked[1]!.toolResults[1]).toContain('limit of output tokens')
    },
  )

  test('the output is the answer alone', async () => {
    const typed = { stream, outputSchema: z.object({ a: z.string() }) }
    const world = await startWorld({
      agents: {
        text: { stream },
        typed,
        openai: { stream, model: OPENAI },
        typedOpenai: { ...typed, model: OPENAI },
      },
    })
    const aboutTags = [
      'End with `</think>`, as in <think>x</think>.',
      'It ends with **</think>** and then answers.',
      'Use re.split(r"\\s*</think>\\s*", s) to split.',
      'Like so:\n\n    </think>\n\nAnd so on.',
    ]
    const cases: [string, Reply, unknown][] = [
      ['text', { text: '\n<think>\nHm.\n</think>\n\nBlue.' }, 'Blue.'],
      ['text', { text: 'Hm, the sky.\n</think>\n\nBlue.' }, 'Blue.'],
      ['text', { text: 'Hm, a capital. </think> Paris.' }, 'Paris.'],
      ['text', { text: '<think>Hm.</think>\n<think>Hm?</think>Blue.' }, 'Blue.'],
      ...aboutTags.map((text): [string, Reply, string] => ['text', { text }, text]),
      ['text', { text: 'Blue.', finishReason: 'eos' }, 'Blue.'],
      ['typed', { text: '```json\n{"a": "draft"}\n```</think>{"a": "real"}' }, { a: 'real' }],
      ['typed', { text: '{"a": "x</think>y"}' }, { a: 'x</think>y' }],
      ['openai', { commentary: 'Let me see.', text: 'Blue.' }, 'Blue.'],
      ['typedOpenai', { commentary: '{"a": "draft"}', text: '{"a": "real"}' }, { a: 'real' }],
    ]
    for (const [agent, reply, output] of cases) {
      const asked = script(world, reply)
      expect((await world.run({ ...where, agent })).output).toEqual(output)
      expect(sent(asked[0])).not.toContain('Hm')
    }
  })

  test('a model that stalls is left after modelIdleSeconds', async () => {
    const agent = { model: ['openai:stalls', CLAUDE], modelIdleSeconds: 0.5, stream }
    const world = await startWorld({ agents: { assistant: agent } })
    const asked = script(
      world,
      ({ signal }) => ({
        text: 'The start',
        chunks: {
          [Symbol.asyncIterator]: () => ({
            next: () => once(signal, 'abort').then(() => ({ done: true, value: '' })),
          }),
        },
      }),
      DONE,
    )
    expect((await world.run({})).output).toBe('Done.')
    await waitFor(() => asked[0]!.signal.aborted)
  })
})

test('an answer that is cut off says so in finishReason', async () => {
  const world = await startWorld({}, { worker: false })
  script(world, { text: 'It is', finishReason: 'length' })
  const run = await world.accept({})
  expect(run.finishReason).toBeNull()
  await world.runlore.startWorker()
  expect(await world.ended(run)).toMatchObject({ status: 'succeeded', finishReason: 'length' })
})

test('an empty account, and a 400 inside a stream, fail at once', async () => {
  const world = await startWorld({ agents: agentsFor(ALL) })
  const quota = {
    status: 429,
    code: 'insufficient_quota',
    message: 'You exceeded your current quota',
  }
  const inStream = { text: 'So', breakOff: { status: 400, message: 'Bad input' } }
  const cases: [string, Reply][] = [
    [OPENAI, quota],
    ['compatible:chat', quota],
    [OPENAI, { text: 'So', breakOff: quota }],
    ...ALL.map((model): [string, Reply] => [model, inStream]),
  ]
  for (const [model, reply] of cases) {
    const asked = script(world, reply)
    const { error } = await world.run({ agent: `a${ALL.indexOf(model)}` })
    expect([model, error.message, asked.length]).toEqual([
      model,
      expect.stringMatching(/quota|Bad input/),
      1,
    ])
  }
})

test("Gemini's retryDelay is waited out", async () => {
  const world = await startWorld({ model: GEMINI })
  const asked = script(world, { status: 429, retryDelay: '40s' }, DONE)
  const run = await world.accept({})
  await waitFor(async () => (await world.get(`/v1/runs/${run.id}`)).waitingFor === 'model')
  const failure = (await world.events(run)).find(
    ({ type }: { type: string }) => type === 'model.failed',
  )
  expect([failure.data.retryAfterMs, asked.length]).toEqual([40_000, 1])
  await world.advanceClock(41)
  expect((await world.ended(run)).output).toBe('Done.')
})

test("a request that is over a whole minute's tokens is made smaller, not waited for", async () => {
  const world = await startWorld({
    agents: { assistant: { model: OPENAI, tools: ['dump'] } },
    tools: { dump: anyInput(() => 'lorem '.repeat(8000)) },
  })
  const message =
    'Request too large for gpt-5 on tokens per min (TPM): Limit 8000, Requested 12000.'
  script(world, calls('dump'), ({ tokens }) =>
    tokens.input > 8000 ? { status: 429, message } : DONE,
  )
  expect((await world.run({})).output).toBe('Done.')
})

test.each<Reply>([
  { finishReason: 'content-filter' },
  { status: 424, message: 'Failed' },
  { status: 500, message: "403, message='Forbidden', url='a.png'" },
])('a session goes on without a tool result that brings %j', async (reply) => {
  const agents = { assistant: { model: CLAUDE, tools: ['look'] } }
  const world = await startWorld({ agents, tools: { look: anyInput(() => 'Poison') } })
  script(world, calls('look'), DONE, (request) => (sent(request).includes('Poison') ? reply : DONE))
  await world.run(where)
  expect((await world.run(where)).output).toBe('Done.')
})

test.each([true, false])('commentary is a paragraph of its own (stream: %s)', async (stream) => {
  const world = await startWorld({ agents: { assistant: { model: OPENAI, stream } } })
  script(world, { commentary: 'Let me see.', text: 'Paris.' })
  await world.run(where)
  const { data } = await world.get('/v1/users/ada/sessions/s/messages')
  expect(data[1].content).toBe('Let me see.\n\nParis.')
})
