import type { RunloreConfig } from '@runlore/cli'
import type { ToolCall } from '@runlore/contracts'
import type { ModelRequest, Reply } from '@runlore/testing'
import { memoryModel } from '../memory/support.ts'
import { anyInput } from '../support/script.ts'
import { startWorld } from '../support/world.ts'

/**
 * A model that is a function of its prompt. An input such as "do: look, ask+pay" has it make those
 * calls, a step for each comma. Its answer repeats its instructions and every result of the turn.
 */
export function planner(request: ModelRequest): Reply {
  const { schemaName, system, messages } = request
  if (schemaName === 'facts' || schemaName === 'episode') return memoryModel(request)
  if (schemaName === 'intent') return { text: '{"intent": "shop"}' }
  const start = messages.findLastIndex(
    ({ role, text }) => role === 'user' && /(^|\n)do:/.test(text),
  )
  const turn = messages.slice(start)
  const step = turn.filter(
    (_, at) => turn[at]?.role === 'assistant' && turn[at + 1]?.role === 'tool',
  ).length
  // The last, since a refused prompt is sent again with inputs that follow each other joined.
  const plan = Array.from(turn[0]?.text.matchAll(/(?:^|\n)do:([^.]*)/g) ?? []).at(-1)?.[1] ?? ''
  const names = plan.split(',')[step]?.trim()
  if (names === 'refuse') return { status: 400, message: 'Refused.' }
  if (!names) {
    const results = turn.filter(({ role }) => role === 'tool').map(({ text }) => text.slice(0, 60))
    return { text: [system, ...results].join(' | '), usage: { input: 100, output: 10 } }
  }
  const toolCalls = names.split('+').map((name, index) => ({
    id: `c${messages.length}_${index}`,
    name,
    input:
      name === 'helper'
        ? { input: `do: ${system.includes('Reworded') ? 'look, ' : ''}count` }
        : { of: name },
  }))
  return { toolCalls, usage: { input: 100, output: 10 } }
}

/** `effects` has each tool, and each event for the handler, that has run. */
export function shopConfig(effects: string[] = []) {
  const tool = (name: string, execute: (call: ToolCall) => unknown) =>
    anyInput((_: unknown, call: ToolCall) => {
      effects.push(name)
      return execute(call)
    })
  let counted = 0
  return {
    agents: {
      desk: { routes: { shop: 'shop' } },
      shop: {
        instructions:
          'Shop {{context.plan}} {{state.cart}} {{state.user:tier}} {{state.app:sale}} {{today}}',
        tools: [
          'look',
          'count',
          'add',
          'pay',
          'ask',
          'long',
          'broken',
          'remember',
          'search_memory',
        ],
        agents: ['helper'],
        spaces: ['help'],
        contextTokens: 1500,
      },
      helper: { instructions: 'Helper {{state.cart}}', tools: ['look', 'count'] },
    },
    tools: {
      look: tool('look', ({ userId, state }) => ({ userId, cart: state['cart'] })),
      count: tool('count', () => `count ${++counted}`),
      add: tool('add', ({ state, userId }) => {
        Object.assign(state, { cart: ++counted }, userId && { 'user:tier': `t${counted}` })
        return 'Added.'
      }),
      pay: { ...tool('pay', () => 'Paid.'), needsApproval: true },
      ask: { kind: 'client', inputSchema: { type: 'object' } },
      long: tool('long', () => `${'long '.repeat(400)}${++counted}`),
      broken: tool('broken', () => Promise.reject(new Error('It broke.'))),
    },
    handlers: {
      spy: {
        on: ['run.accepted', 'run.succeeded', 'run.failed', 'tool.completed', 'state.changed'],
        handle: ({ type }) => void effects.push(type),
      },
    },
    limits: { toolResultChars: 1000 },
  } satisfies RunloreConfig
}

export async function startShop(config?: RunloreConfig) {
  const effects: string[] = []
  const world = await startWorld({ ...shopConfig(effects), ...config })
  world.model.script = planner
  async function sentDuring<T>(work: () => Promise<T>): Promise<[T, ModelRequest[]]> {
    const from = world.model.requests.length
    const result = await work()
    await world.drained()
    const isAgents = ({ schemaName }: ModelRequest) =>
      schemaName !== 'facts' && schemaName !== 'episode'
    return [result, world.model.requests.slice(from).filter(isAgents)]
  }
  const fork = ({ id }: { id: string }, body: object = {}) =>
    world.post(`/v1/runs/${id}/fork?wait=50`, body)
  return { ...world, effects, sentDuring, fork }
}

export const ANN = { agent: 'shop', userId: 'ann', sessionId: 's' }
