import { defineConfig, defineWorkflow, type RunloreConfig } from 'runlore'
import { createClient, type Json, type Page, type Run, type RunloreClient } from 'runlore/client'
import { createTestRunlore } from 'runlore/testing'
import { z } from 'zod'
import { typeOf } from './same.ts'

export const config = defineConfig({
  agents: {
    support: { instructions: 'Help.', tools: ['refund'] },
    bare: {},
    triage: { outputSchema: z.object({ urgent: z.boolean() }) },
    loose: { outputSchema: { type: 'object' } },
    desk: { routes: { default: 'triage' } },
  },
  workflows: {
    dispute: defineWorkflow({
      inputSchema: z.object({ orderId: z.string(), days: z.number().default(3) }),
      async run({ days }, run) {
        typeOf(days).is<number>(true)
        await run.sleep('wait', { seconds: days })
        return { at: new Date() }
      },
    }),
    plain: { inputSchema: z.number(), outputSchema: z.string(), run: (_, run) => run.id },
    anything: defineWorkflow({ run: () => {} }),
  },
})
const options = { apiKey: 'key' }
const { runs } = createClient<typeof config>(options)

typeOf((await runs.run({ agent: 'support', input: 'Hi' })).output).is<string | null>(true)
typeOf((await runs.run({ agent: 'bare', input: 'Hi' })).output).is<string | null>(true)
typeOf((await runs.run({ agent: 'demo', input: 'Hi' })).output).is<string | null>(true)
typeOf((await runs.run({ agent: 'loose', input: 'Hi' })).output).is<Json>(true)
typeOf((await runs.run({ agent: 'desk', input: 'Hi' })).output).is<Json>(true)
typeOf((await runs.run({ agent: 'plain', input: 1 })).output).is<string | null>(true)
typeOf((await runs.run({ agent: 'anything', input: [1] })).output).is<null>(true)

const triaged = await runs.run({ agent: 'triage', input: 'Hi' })
if (triaged.status === 'succeeded') typeOf(triaged.output).is<{ urgent: boolean }>(true)

const { id } = await runs.create({ agent: 'dispute', input: { orderId: '1042' } })
typeOf((await runs.wait(id)).output).is<{ at: string } | null>(true)
typeOf((await runs.get('any id')).output).is<Json>(true)

// @ts-expect-error There is no such agent.
await runs.run({ agent: 'suport', input: 'Hi' })
// @ts-expect-error An agent takes text or content parts.
await runs.run({ agent: 'support', input: { orderId: '1042' } })
// @ts-expect-error The order's id is text.
await runs.create({ agent: 'dispute', input: { orderId: 1042 } })
// @ts-expect-error It takes a number.
await runs.create({ agent: 'plain', input: 'one' })

// A config needs no defineConfig.
const literal = { agents: { count: { outputSchema: z.number() } } } satisfies RunloreConfig
const counted = await createClient<typeof literal>(options).runs.run({
  agent: 'count',
  input: 'Hi',
})
typeOf(counted.output).is<number | null>(true)

const agentsOnly = defineConfig({ agents: { support: {} } })
// @ts-expect-error A config without workflows has names too.
await createClient<typeof agentsOnly>(options).runs.run({ agent: 'suport', input: 'Hi' })

// @ts-expect-error The test's client knows the config.
await (await createTestRunlore(config)).client.runs.run({ agent: 'suport', input: 'Hi' })

// Whatever takes the plain client, or a run, takes the typed one.
export const plainClient: RunloreClient = createClient<typeof config>(options)
interface Order {
  id: string
}
const ship = defineWorkflow({ inputSchema: z.custom<Order>(), run: (order) => order })
export const forInterface: RunloreClient = createClient<{ workflows: { ship: typeof ship } }>(
  options,
)
export const plainRun: Run = triaged
typeOf(createClient(options)).is<RunloreClient>(true)
typeOf(createClient<RunloreConfig>(options)).is<RunloreClient>(true)

export const page: Promise<Page<Run> | undefined> = runs.list().catch(() => undefined)
export const whole: Promise<Page<Run>> = runs.list()
