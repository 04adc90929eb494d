import { type BaseEvent, HttpAgent, type RunAgentParameters } from '@ag-ui/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen } from '../../apps/api/src/index.ts'
import { calls, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { headersOf, runStatuses, shop, transcript } from './support.ts'

// Before the import, which is when CopilotKit reads them.
vi.stubEnv('COPILOTKIT_TELEMETRY_DISABLED', 'true')
vi.stubEnv('DO_NOT_TRACK', '1')
const { CopilotRuntime, createCopilotRuntimeHandler } = await import('@copilotkit/runtime/v2')

test("behind CopilotKit's runtime, a run passes a front-end tool and an approval", async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  const pick = { toolCalls: [{ name: 'pick', id: 'call_1', input: {} }] }
  script(world, pick, calls('refund'), { text: 'Refunded.' }, { text: 'Bye.' })

  const shopAgent = new HttpAgent({ url: `${world.url}/v1/ag-ui/shop`, headers: headersOf() })
  // CopilotKit pins an older patch of @ag-ui/client, whose class TypeScript holds to be another.
  const runtime = new CopilotRuntime({ agents: { shop: shopAgent as never } })
  const handler = createCopilotRuntimeHandler({ runtime })
  const server = await listen(handler, { host: '127.0.0.1', port: 0, portVariable: 'PORT' })
  onTestFinished(() => server.close())

  const browser = new HttpAgent({ url: `${server.url}/agent/shop/run`, threadId: 'c1' })
  async function run(parameters: RunAgentParameters = {}) {
    const events: BaseEvent[] = []
    const tools = [{ name: 'pick', description: 'Pick an order', parameters: { type: 'object' } }]
    await browser.runAgent({ tools, ...parameters }, { onEvent: (e) => void events.push(e.event) })
    return events.at(-1)
  }

  browser.addMessage({ id: 'm1', role: 'user', content: 'Refund one' })
  expect(await run()).toMatchObject({ type: 'RUN_FINISHED' })
  browser.addMessage({ id: 't1', role: 'tool', toolCallId: 'call_1', content: 'order 7' })
  expect(await run()).toMatchObject({ outcome: { type: 'interrupt' } })
  const interruptId = browser.pendingInterrupts[0]!.id
  await run({ resume: [{ interruptId, status: 'resolved', payload: { approved: true } }] })
  expect(browser.messages.at(-1)?.content).toBe('Refunded.')
  browser.addMessage({ id: 'm2', role: 'user', content: 'Thanks' })
  expect(await run()).toMatchObject({ outcome: { type: 'success' } })

  expect(executed).toEqual(['refund'])
  expect(await runStatuses(world)).toEqual(['succeeded', 'succeeded'])
  expect(await transcript(world)).toHaveLength(8)
  expect(browser.messages).toHaveLength(8)
})
