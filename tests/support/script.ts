import type { ModelRequest, Reply } from '@runlore/testing'
import type { World } from './world.ts'

type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>)

/**
 * Answers the agents' calls with these steps in turn, and with the last from then on. Memory's
 * calls find nothing. Returns the agents' requests, as they come.
 */
export function script(world: Pick<World, 'model'>, ...steps: Step[]): ModelRequest[] {
  const requests: ModelRequest[] = []
  world.model.script = (request) => {
    if (request.schemaName === 'facts') return { text: '{"facts": []}' }
    if (request.schemaName === 'episode') return { text: '{"title": "Talk", "summary": "Talk."}' }
    const step = steps[Math.min(requests.push(request), steps.length) - 1]!
    return typeof step === 'function' ? step(request) : step
  }
  return requests
}

export const calls = (...names: string[]): Reply => ({
  toolCalls: names.map((name) => ({ name, input: {} })),
})

/** A tool that takes any object. */
export const anyInput = <Execute>(execute: Execute) => ({
  inputSchema: { type: 'object' },
  execute,
})
