import { setTimeout as sleep } from 'node:timers/promises'
import { type ModelRequest, type Reply, startModelServer } from '@runlore/testing'

/** The tool that each step asks for. The step after these gives the answer. */
export const TOOL_STEPS = ['charge', 'lookup']

export interface ModelCall {
  order: number
  step: number
  /** The process that called, known by its API key. */
  caller: string
}

export interface Model {
  env: Record<string, string>
  calls: ModelCall[]
  /** Keeps back the reply to the next call that matches, until it is released. */
  hold(matches: (call: ModelCall) => boolean): Promise<ModelCall & { release(): void }>
  close(): Promise<void>
}

export const inputOf = (order: number): string => `I like item ${order}.`

/** Every reply names its caller, so the log shows whose work was committed. */
export async function startModel(): Promise<Model> {
  const calls: ModelCall[] = []
  const traps = new Set<(call: ModelCall) => Promise<void> | undefined>()
  let extractions = 0

  async function step(request: ModelRequest): Promise<Reply> {
    const call = {
      order: Number(/item (\d+)\.$/.exec(request.lastUserText)?.[1]),
      step: request.toolResults.length + 1,
      caller: String(request.headers.authorization).replace('Bearer ', ''),
    }
    calls.push(call)
    await Promise.all([
      sleep(20 + (call.order % 7) * 20),
      ...Array.from(traps, (trap) => trap(call)),
    ])
    const name = TOOL_STEPS[call.step - 1]
    return { text: call.caller, toolCalls: name ? [{ name, input: {} }] : [] }
  }

  // The value differs every time, so an extraction that took effect twice leaves two facts.
  async function extract(request: ModelRequest): Promise<Reply> {
    const { newMessages } = JSON.parse(request.lastUserText) as { newMessages: unknown }
    const facts = Array.from(
      JSON.stringify(newMessages).matchAll(/I like item \d+\./g),
      ([quote]) => ({
        key: 'preference:likes',
        value: `thing ${++extractions}`,
        quote,
      }),
    )
    await sleep(50)
    return { text: JSON.stringify({ facts }) }
  }

  const server = await startModelServer((request) => {
    // Thousands of whole prompts are of no use here.
    server.requests.length = 0
    return request.schemaName === 'facts' ? extract(request) : step(request)
  })
  return {
    env: { RUNLORE_COMPATIBLE_URL: server.url, RUNLORE_MODEL: 'compatible:scripted' },
    calls,
    hold: (matches) =>
      new Promise((caught) => {
        const trap = (call: ModelCall): Promise<void> | undefined => {
          if (!matches(call)) return undefined
          traps.delete(trap)
          return new Promise((release) => caught({ ...call, release }))
        }
        traps.add(trap)
      }),
    close: () => server.close(),
  }
}
