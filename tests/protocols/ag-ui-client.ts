import { type BaseEvent, HttpAgent, type RunAgentParameters } from '@ag-ui/client'
import type { World } from '../support/world.ts'
import { headersOf } from './support.ts'

export function connect(
  world: World,
  text?: string,
  headers: Record<string, string> = headersOf(),
): HttpAgent {
  const url = `${world.url}/v1/ag-ui/shop`
  const agent = new HttpAgent({ url, headers, threadId: 'c1' })
  if (text) agent.addMessage({ id: 'm1', role: 'user', content: text })
  return agent
}

/** `runAgent` resolves even if the stream is cut, so the events are what counts. */
export async function run(
  agent: HttpAgent,
  parameters: RunAgentParameters = {},
  events: BaseEvent[] = [],
) {
  await agent.runAgent(parameters, { onEvent: ({ event }) => void events.push(event) })
  return events
}

export const typesOf = (events: BaseEvent[]) =>
  events.map(({ type }) => type).filter((type, index, all) => type !== all[index - 1])
export const texts = (agent: HttpAgent) =>
  agent.messages.map(({ role, content }) => content ?? role)
export const approve = (agent: HttpAgent): RunAgentParameters => ({
  resume: agent.pendingInterrupts.map(({ id }) => ({
    interruptId: id,
    status: 'resolved',
    payload: { approved: true },
  })),
})
