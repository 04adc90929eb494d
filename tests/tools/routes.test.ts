import { expect, test } from 'vitest'
import { script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { expectCleanRebuild } from './support.ts'

const agents = {
  strict: { routes: { refund: 'billing' } },
  lenient: { routes: { refund: 'billing', default: 'general' } },
  circle: { routes: { refund: 'circle' } },
  billing: { description: 'Invoices and refunds', instructions: 'billing' },
  general: { instructions: 'general' },
}

test('the intent picks the agent, and one that fits no route is never guessed', async () => {
  const world = await startWorld({ agents })
  const requests = script(world, ({ schemaName, system, lastUserText }) => ({
    text: schemaName === 'intent' ? JSON.stringify({ intent: lastUserText }) : system,
  }))
  const ask = (agent: string, input: string) => world.run({ agent, input, userId: 'ada' })

  const routed = await ask('strict', 'refund')
  expect(routed).toMatchObject({ agent: 'billing', output: 'billing', steps: 1 })
  expect(requests[0]?.system).toContain('refund: Invoices and refunds')
  expect((await ask('lenient', 'constructor')).output).toBe('general')
  expect((await ask('strict', 'general')).error.code).toBe('no_route')
  expect((await ask('circle', 'refund')).error.code).toBe('no_route')
  await expectCleanRebuild(world)
})

test('with no model a route fails closed, even if it has a default', async () => {
  const general = { model: 'compatible:chat' }
  const world = await startWorld({ agents: { ...agents, general } }, { env: { RUNLORE_MODEL: '' } })
  const run = await world.run({ agent: 'lenient' })
  expect(run).toMatchObject({ agent: 'lenient', error: { code: 'model_not_configured' } })
  expect(world.model.requests).toEqual([])
})
