import { createClient } from '@runlore/client'
import { type ModelRequest, type Reply, waitFor } from '@runlore/testing'
import {
  lastAssistantMessageIsCompleteWithApprovalResponses as approvalsAnswered,
  lastAssistantMessageIsCompleteWithToolCalls as callsAnswered,
} from 'ai'
import { expect, test } from 'vitest'
import { ADMIN_KEY } from '../support/client.ts'
import { script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { approve, connect, run, texts } from './ag-ui-client.ts'
import { approvalIds, Chat, history, outline, shown } from './chat-client.ts'
import { runStatuses, shop } from './support.ts'

/** `shop` hands its input to `lead`, and that to `clerk`, which calls the tools that it names. */
async function startTree() {
  const { config, executed } = shop()
  const agents = {
    shop: { agents: ['lead'] },
    lead: { agents: ['clerk'] },
    clerk: config.agents!['shop']!,
  }
  const world = await startWorld({ ...config, agents })
  script(world, ({ tools, lastUserText, toolResults }: ModelRequest): Reply => {
    const input = lastUserText.split('\n').at(-1)!
    const name =
      tools.length === 1 ? [tools[0]][toolResults.length] : input.split(' ')[toolResults.length]
    // Every run has a call with this id.
    return name
      ? { toolCalls: [{ name, id: 'call_0', input: { input } }] }
      : { text: toolResults.join() }
  })
  return { world, executed }
}

test("a wait returns for a grandchild's approval and client tool, which waitingOn names", async () => {
  const { world } = await startTree()
  const client = createClient({ url: world.url, apiKey: ADMIN_KEY })
  const first = await client.runs.run({ agent: 'shop', input: 'payout locate' })
  const [approval] = (await world.get('/v1/approvals')).data
  const { runId } = approval
  expect(first).toMatchObject({
    waitingFor: 'children',
    waitingOn: [{ for: 'approval', id: approval.id, runId }],
  })
  expect((await world.get('/v1/runs')).data).toMatchObject(
    Array(3).fill({ waitingOn: first.waitingOn }),
  )

  await client.approvals.answer(approval.id, { approved: true })
  const { waitingOn } = await client.runs.wait(first.id)
  expect(waitingOn).toEqual([{ for: 'client', id: expect.stringMatching(/^call_/), runId }])
  await client.runs.giveToolResult(runId, { toolCallId: waitingOn[0]!.id, output: 'Oslo' })
  expect(await client.runs.wait(first.id)).toMatchObject({
    output: '{"done":"payout"},Oslo',
    waitingOn: [],
  })
})

test("useChat answers a grandchild's approvals and client tool by itself", async () => {
  const { world, executed } = await startTree()
  const chat: Chat = new Chat(world, {
    sendAutomaticallyWhen: (state) => approvalsAnswered(state) || callsAnswered(state),
    onToolCall({ toolCall: { toolName: tool, toolCallId } }) {
      if (tool === 'locate') void chat.addToolOutput({ tool, toolCallId, output: 'Oslo' })
    },
  })
  await chat.sendMessage({ text: 'lookup refund locate refund' })
  expect(shown(chat.lastMessage)).toEqual([
    'tool-lead input-available',
    'tool-refund approval-requested',
  ])
  expect(outline(await history(world))).toEqual(outline(chat.messages))

  await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true })
  await waitFor(() => approvalIds(chat.lastMessage).length === 2 && chat.status === 'ready')
  await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[1]!, approved: false })
  await waitFor(() => shown(chat.lastMessage).length === 5 && chat.status === 'ready')
  expect(shown(chat.lastMessage)).toEqual([
    'tool-lead output-available',
    'tool-refund output-available',
    'tool-locate output-available',
    'tool-refund output-denied',
    expect.stringMatching(/Oslo.*denied/),
  ])
  expect(outline(await history(world))).toEqual(outline(chat.messages))
  expect(executed).toEqual(['lookup', 'refund'])
})

test("a user who writes on instead of answering a grandchild's approval is not kept waiting", async () => {
  const { world } = await startTree()
  const chat = new Chat(world)
  await chat.sendMessage({ text: 'refund' })
  await chat.sendMessage({ text: 'lookup' })
  expect(shown(chat.lastMessage).at(-1)).toBe('{"done":"lookup"}')
  expect((await runStatuses(world)).slice(0, 3)).toEqual(Array(3).fill('cancelled'))
})

test("AG-UI is interrupted by a grandchild's approval, and answers its client tool", async () => {
  const { world, executed } = await startTree()
  const agent = connect(world, 'refund locate')
  await run(agent)
  const callsOf = () =>
    agent.messages.flatMap((message) => ('toolCalls' in message && message.toolCalls) || [])
  expect(callsOf().map((call) => call.function.name)).toEqual(['lead', 'refund'])
  expect(agent.pendingInterrupts).toMatchObject([{ toolCallId: callsOf()[1]!.id }])

  const events = await run(agent, approve(agent))
  const toolCallId = callsOf()[2]!.id
  expect(events.at(-1)).toMatchObject({ outcome: { pendingToolCallIds: [toolCallId] } })
  agent.addMessage({ id: 'r', role: 'tool', toolCallId, content: 'Oslo' })
  await run(agent)
  expect(texts(agent).at(-1)).toBe('{"done":"refund"},Oslo')
  expect(executed).toEqual(['refund'])

  const reloaded = connect(world)
  await run(reloaded)
  expect(texts(reloaded)).toEqual(texts(agent))
})

test.each(['refund', 'locate'])(
  'useChat sends its answer to %s while a child of that step runs',
  async (name) => {
    const { config } = shop()
    const agents = { shop: { tools: [name], agents: ['clerk'] }, clerk: {} }
    const world = await startWorld({ ...config, agents })
    script(world, ({ tools, toolResults }) =>
      tools.length === 0 || toolResults.length > 0
        ? { text: 'Done.' }
        : { toolCalls: [{ name }, { name: 'clerk', input: { input: 'Help' } }] },
    )
    const chat: Chat = new Chat(world, {
      // As in the docs.
      sendAutomaticallyWhen: (state) =>
        callsAnswered(state) ||
        state.messages
          .at(-1)!
          .parts.some((part) => 'state' in part && part.state === 'approval-responded'),
      onToolCall({ toolCall: { toolName: tool, toolCallId } }) {
        if (tool === 'locate') void chat.addToolOutput({ tool, toolCallId, output: 'Oslo' })
      },
    })
    await chat.sendMessage({ text: 'Go' })
    for (const id of approvalIds(chat.lastMessage))
      await chat.addToolApprovalResponse({ id, approved: true })
    await waitFor(() => shown(chat.lastMessage).includes('Done.'))
    expect(shown(chat.lastMessage)).toEqual([
      `tool-${name} output-available`,
      'tool-clerk output-available',
      'Done.',
    ])
  },
)
