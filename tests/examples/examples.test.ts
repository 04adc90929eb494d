import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { spawnRunlore } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'
import { ROOT, runProgram } from './support.ts'

test('the support agent waits for its approval, and remembers the customer', async () => {
  const { env, model } = await createSetting()
  model.script = ({ schemaName, lastUserText, toolResults }) => {
    const fact = { key: 'profile:city', value: 'Oslo', quote: 'I live in Oslo' }
    if (schemaName === 'facts') return { text: JSON.stringify({ facts: [fact] }) }
    if (lastUserText.includes('nearest'))
      return {
        text: lastUserText.includes('"value":"Oslo"') ? 'The one in Oslo.' : 'Where are you?',
      }
    const name = ['find_order', 'refund'][toolResults.length]
    return name ? { toolCalls: [{ name, input: { orderId: '1042' } }] } : { text: toolResults[1] }
  }
  const folder = join(ROOT, 'examples/support-agent')
  const server = spawnRunlore(['start'], {
    env: { ...env, RUNLORE_CONFIG: join(folder, 'runlore.config.ts') },
  })
  const [url] = await server.printed(/http:\S+/)

  const printed = await runProgram(join(folder, 'main.ts'), { ...env, RUNLORE_URL: url })
  expect(printed.trim().split('\n')).toEqual([
    "Approving refund { orderId: '1042' }",
    expect.stringContaining('"refunded":"1042"'),
    'The one in Oslo.',
  ])
})

test('the nightly pipeline retries only the failed reviews, and sends one report', async () => {
  const { env, model } = await createSetting()
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  env['CRM_URL'] = `http://127.0.0.1:${(probe.address() as AddressInfo).port}`
  await once(probe.close(), 'close')
  const folder = join(ROOT, 'examples/nightly-pipeline')
  const server = spawnRunlore(['start'], {
    env: { ...env, RUNLORE_CONFIG: join(folder, 'runlore.config.ts') },
  })
  const [url] = await server.printed(/http:\S+/)

  const printed = await runProgram(join(folder, 'main.ts'), { ...env, RUNLORE_URL: url })
  expect(printed.trim().split('\n')).toEqual([
    expect.stringMatching(/^2 of the 20 children .* \/accounts\/account-7 answered 503\.$/),
    'Accounts fetched: 20. Reports: 0.',
    'After the retry: { reviewed: 20 }',
    'Fetched again: account-13, account-7. Reports: 1.',
  ])
  expect(model.requests).toHaveLength(20)
})

test.runIf(hasRealPostgres)(
  'an order and its run are committed together, or not at all',
  async () => {
    const world = await startWorld()
    const printed = await runProgram(
      join(ROOT, 'examples/enqueue-in-transaction/main.ts'),
      world.env,
    )

    const { data: runs } = await world.get('/v1/runs')
    expect(runs).toHaveLength(1)
    expect(printed).toContain(runs[0].id)
    expect(await world.ended(runs[0])).toMatchObject({ status: 'succeeded' })
    expect([...(await world.sql`select item from example_orders`)]).toEqual([
      { item: 'walking boots' },
    ])
  },
)
