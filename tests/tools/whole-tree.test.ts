import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { anyInput } from '../support/script.ts'
import { startWorld } from '../support/world.ts'

test('a routed run delegates to agents that wait for an approval and the client', async () => {
  const world = await startWorld({
    agents: {
      front: { routes: { billing: 'lead' } },
      lead: { agents: ['refunder', 'asker'] },
      refunder: { tools: ['refund'] },
    },
    tools: { refund: { ...anyInput(() => 'refunded'), needsApproval: true } },
  })
  await world.ok('PUT', '/v1/tools/ask', { kind: 'client', inputSchema: { type: 'object' } })
  await world.ok('PUT', '/v1/agents/asker', { tools: ['ask'] })
  world.model.script = ({ schemaName, tools, toolResults }) => {
    const usage = { input: 10, output: 1 }
    if (schemaName === 'facts') return { text: '{"facts": []}' }
    if (schemaName === 'intent') return { text: '{"intent": "billing"}', usage }
    if (toolResults.length > 0) return { text: toolResults.join(' and '), usage }
    return { toolCalls: tools.map((name) => ({ name, input: { input: 'go' }, id: name })), usage }
  }

  const run = await world.accept({ agent: 'front', userId: 'ada' })
  const approval = await waitFor(
    async () => (await world.get(`/v1/approvals?runId=${run.id}`)).data[0],
  )
  await world.post(`/v1/approvals/${approval.id}`, { approved: true })
  const asker = await waitFor(
    async () =>
      (await world.get(`/v1/runs?parentRunId=${run.id}&agent=asker&status=waiting`)).data[0],
  )
  await world.post(`/v1/runs/${asker.id}/tool-results`, { toolCallId: 'ask', output: 'answered' })

  expect(await world.ended(run)).toMatchObject({
    agent: 'lead',
    status: 'succeeded',
    output: 'refunded and answered',
    usage: { inputTokens: 70, outputTokens: 7 },
  })
  expect((await world.get('/v1/tools/refund')).stats).toMatchObject({ calls: 1, errors: 0 })
})
