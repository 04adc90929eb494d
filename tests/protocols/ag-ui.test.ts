import type { BaseEvent } from '@ag-ui/client'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { approve, connect, run, texts, typesOf } from './ag-ui-client.ts'
import { heldReply, runStatuses, SESSION, shop, transcript } from './support.ts'

test('a run is told in steps, with state and spans, and reloads with the same ids', async () => {
  const world = await startWorld(shop().config)
  const usage = { input: 11, output: 7 }
  const requests = script(world, { ...calls('lookup'), reasoning: 'Hm.', usage }, { text: 'Two.' })
  const agent = connect(world, 'My cart?')
  agent.setState({ theme: 'dark', 'app:price': 0 })
  const context = [{ description: 'View', value: 'cart' }]
  const events = await run(agent, { runId: 'r1', context, forwardedProps: { plan: 'pro' } })

  expect(typesOf(events).join(' ')).toBe(
    'RUN_STARTED STATE_SNAPSHOT STEP_STARTED REASONING_START REASONING_MESSAGE_START ' +
      'REASONING_MESSAGE_CONTENT REASONING_MESSAGE_END REASONING_END TOOL_CALL_START ' +
      'TOOL_CALL_ARGS TOOL_CALL_END CUSTOM STEP_FINISHED TOOL_CALL_RESULT STATE_DELTA ' +
      'STEP_STARTED TEXT_MESSAGE_START TEXT_MESSAGE_CONTENT TEXT_MESSAGE_END CUSTOM ' +
      'STEP_FINISHED RUN_FINISHED',
  )
  expect(events.at(-1)).toMatchObject({ threadId: 'c1', runId: 'r1', outcome: { type: 'success' } })
  expect(requests[0]?.system).toContain('Plan: pro. Page: View: cart.')
  const state = { theme: 'dark', 'cart/size': 2 }
  expect(agent.state).toEqual(state)
  expect((await world.get(SESSION)).state).toEqual({ ...state, 'user:tier': 'gold' })

  const step = events.find((event) => event['name'] === 'runlore.step')?.['value']
  const { runId, spanId } = step as { runId: string; spanId: string }
  expect(step).toMatchObject({ step: 1, ms: expect.any(Number), inputTokens: 11, outputTokens: 7 })
  expect((await world.get(`/v1/runs/${runId}/trace`)).data).toContainEqual(
    expect.objectContaining({ spanId, name: expect.stringMatching(/^chat/) }),
  )

  const reloaded = connect(world)
  await run(reloaded)
  expect([reloaded.messages, reloaded.state]).toEqual([agent.messages, state])
  reloaded.addMessage({ id: 'm2', role: 'user', content: 'Thanks' })
  await run(reloaded)
  expect(await transcript(world)).toHaveLength(6)
})

test('an approval is an interrupt, and resuming goes on with the same run', async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  script(world, { text: 'So:', ...calls('refund') }, calls('payout'), { text: 'Done.' })
  const agent = connect(world, 'Refund it')
  expect((await run(agent)).at(-1)).toMatchObject({
    outcome: { type: 'interrupt', interrupts: [{ metadata: { by: 'user' } }] },
  })
  expect(executed).toEqual([])
  expect(typesOf(await run(agent, approve(agent)))).toContain('TOOL_CALL_RESULT')

  await expect(run(agent, approve(agent))).rejects.toThrow(/operator/)
  expect(executed).toEqual(['refund'])
  await world.post(`/v1/approvals/${agent.pendingInterrupts[0]?.id}`, { approved: true })
  expect((await run(agent, approve(agent))).at(-1)).toMatchObject({ outcome: { type: 'success' } })
  const results = ['{"done":"refund"}', 'assistant', '{"done":"payout"}']
  expect(texts(agent)).toEqual(['Refund it', 'So:', ...results, 'Done.'])
  expect(await runStatuses(world)).toEqual(['succeeded'])
})

test('a front-end tool ends the stream, and its result is stored once', async () => {
  const world = await startWorld(shop().config)
  const call = { name: 'pick', id: 'call_1', input: { of: 3 } }
  const requests = script(world, { toolCalls: [call] }, { text: 'Red.' })
  const agent = connect(world, 'Choose')
  const tools = [{ name: 'pick', description: 'Pick one', parameters: { type: 'object' } }]
  expect((await run(agent, { tools })).at(-1)).toMatchObject({
    outcome: { type: 'success', pendingToolCallIds: ['call_1'] },
  })
  agent.addMessage({ id: 't1', role: 'tool', toolCallId: 'call_1', content: 'red' })
  await run(agent, { tools })
  expect(requests[1]?.toolResults).toEqual(['red'])
  expect(texts(agent)).toEqual(['Choose', 'assistant', 'red', 'Red.'])

  agent.addMessage({ id: 'm2', role: 'user', content: 'Good' })
  await run(agent, { tools })
  expect(await transcript(world)).toHaveLength(6)
})

test('a client that was cut off catches up, without the words of a broken step', async () => {
  const world = await startWorld(shop().config)
  const { reply, release } = heldReply('Wrong', '!', { breakOff: 'reset' })
  script(world, reply, { text: 'Right.' })
  const agent = connect(world, 'Hello')
  const first = run(agent)
  await waitFor(() => texts(agent).includes('Wrong'))
  agent.abortRun()
  await first.catch(() => {})

  const again = connect(world)
  again.setMessages(agent.messages)
  const events: BaseEvent[] = []
  const second = run(again, {}, events)
  await waitFor(() => events.some((event) => event['delta'] === 'Wrong'))
  expect(texts(again)).not.toContain('WrongWrong')
  release()
  await second
  expect(texts(again)).toEqual(['Hello', 'Right.'])
  expect(await runStatuses(world)).toEqual(['succeeded'])
})

test('the same message is a repeat under its runId, and a regenerate under another', async () => {
  const world = await startWorld(shop().config)
  script(world, { text: 'One.' }, { text: 'Two.' }, { status: 400 })
  await run(connect(world, 'Hi'), { runId: 'r1' })
  const repeat = connect(world, 'Hi')
  await run(repeat, { runId: 'r1' })
  expect(texts(repeat)).toEqual(['Hi', 'One.'])
  await run(connect(world, 'Hi'), { runId: 'r2' })
  expect(await transcript(world)).toEqual(['user: Hi', 'assistant: Two.'])

  const events = await run(connect(world, 'Edited'))
  expect(events.at(-1)).toMatchObject({ type: 'RUN_ERROR', code: 'model_failed' })
  expect(await transcript(world)).toEqual(['user: Edited'])
})
