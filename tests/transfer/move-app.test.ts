// The steps of "Moving an app" in docs/deployment.md.
import { expect, test } from 'vitest'
import { memoryModel } from '../memory/support.ts'
import { anyInput } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { exported, imported } from './files.ts'

test('an app moves to a database of its own with its work under way, while another app goes on', async () => {
  const paid: string[] = []
  async function startFleet(name: string) {
    const pay = { ...anyInput(() => void paid.push(name)), needsApproval: true }
    const world = await startWorld({
      agents: { assistant: {}, clerk: { tools: ['pay'] } },
      tools: { pay },
    })
    world.model.script = (request) => {
      if (request.schemaName) return memoryModel(request)
      const pays = request.tools.includes('pay') && request.toolResults.length === 0
      return pays ? { toolCalls: [{ name: 'pay', input: {} }] } : { text: name }
    }
    return world
  }
  const [old, own] = [await startFleet('old'), await startFleet('own')]
  await old.run({ userId: 'ann', input: 'I live in Oslo' })
  const waiting = await old.run({ agent: 'clerk' })

  for (const agent of ['assistant', 'clerk']) await old.post(`/v1/agents/${agent}/pause`)
  const queued = await old.accept({})
  await old.drained()
  await imported(own, await exported(old))
  for (const agent of ['assistant', 'clerk']) await own.post(`/v1/agents/${agent}/resume`)

  await own.post(`/v1/approvals/${waiting.waitingOn[0].id}`, { approved: true })
  expect([(await own.ended(queued)).output, (await own.ended(waiting)).output]).toEqual([
    'own',
    'own',
  ])
  expect(await own.facts('ann')).toMatchObject([{ value: 'Oslo' }])

  const other = await old.call('POST', '/v1/runs?wait=30', {
    headers: { 'runlore-app': 'other' },
    body: { agent: 'assistant', input: 'Hi' },
  })
  expect(other.body.output).toBe('old')
  for (const status of ['queued', 'waiting']) await old.post('/v1/runs/cancel', { status })
  await old.ok('DELETE', '/v1/users/ann')
  expect((await old.get('/v1/runs')).data).toMatchObject([
    { status: 'cancelled' },
    { status: 'cancelled' },
  ])
  expect(paid).toEqual(['own'])
})
