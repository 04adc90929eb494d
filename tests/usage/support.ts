import type { RunloreConfig } from '@runlore/cli'
import type { ModelRequest, Reply } from '@runlore/testing'
import type { Client } from '../support/client.ts'
import { startWorld, type WorldOptions } from '../support/world.ts'

export const prices = { 'compatible:chat': { inputPerMillion: 1, outputPerMillion: 10 } }
export const terse = { maxOutputTokens: 1000, memory: false } as const
/** 1,000 tokens and $0.00991. A call of `terse` reserves a little more of either. */
export const usage = { input: 10, output: 990 }
export const done: Reply = { text: 'Done.', usage }
export const EXCEEDED = 'budget_exceeded'

/** Routes to "go", calls every tool once, and answers. Each request uses `usage`. */
export function obliging({ schemaName, tools, toolResults }: ModelRequest): Reply {
  if (schemaName === 'intent') return { text: '{"intent": "go"}', usage }
  if (schemaName === 'facts') return { text: '{"facts": []}', usage }
  if (schemaName === 'episode') return { text: '{"title": "Talk", "summary": "Talk."}', usage }
  if (tools.length === 0 || toolResults.length > 0) return done
  return { toolCalls: tools.map((name) => ({ name, input: { input: 'Go' } })), usage }
}

/** A router, the agent that it hands on to, and that one's child: four requests a run. */
export const team = {
  front: { maxOutputTokens: 1000, routes: { go: 'lead' } },
  lead: { ...terse, agents: ['assistant'] },
  assistant: terse,
}

export function usageVerbs(api: Client) {
  return {
    budget: (fields: object, name = 'cap') =>
      api.ok('PUT', `/v1/budgets/${name}`, { per: 'app', period: 'total', ...fields }),
    spent: (name = 'cap') => api.get(`/v1/budgets/${name}`),
    report: async (query = '') => (await api.get(`/v1/usage?${query}`)).data,
    /** Runs these one after another, and gives each one's error code, or else its status. */
    async endings(...requests: object[]) {
      const endings: string[] = []
      for (const request of requests) {
        const run = await api.run(request)
        endings.push(run.error?.code ?? run.status)
      }
      return endings
    },
  }
}

export async function startMetered(config: RunloreConfig = {}, options: WorldOptions = {}) {
  const world = await startWorld({ agents: team, prices, ...config }, options)
  world.model.script = obliging
  return { ...world, ...usageVerbs(world) }
}
