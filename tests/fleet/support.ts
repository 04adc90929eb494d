import { setTimeout as sleep } from 'node:timers/promises'
import type { Delta, Event, ToolCall } from '@runlore/contracts'
import { type ModelRequest, type ModelServer, type Reply, waitFor } from '@runlore/testing'
import { onTestFinished } from 'vitest'
import type { Client } from '../support/client.ts'

export const QUICK_REAPING = { RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: '3' }

export const typesOf = (events: Event[]) => events.map(({ type }) => type)

export const countOf = (events: Event[], type: string) =>
  events.filter((event) => event.type === type).length

export const inputsOf = (model: ModelServer) =>
  model.requests.filter(({ schemaName }) => !schemaName).map(({ lastUserText }) => lastUserText)

export const range = (length: number) => Array.from({ length }, (_, index) => index)

/** Answers an agent's steps with `reply`, and every extraction with no facts. */
export function scriptSteps(
  model: ModelServer,
  reply: (request: ModelRequest) => Reply | Promise<Reply>,
) {
  model.script = (request) => (request.schemaName ? { text: '{"facts": []}' } : reply(request))
}

/** Calls the tool that the input names, if the agent has it, and then repeats its result. */
export function callNamedTool({ lastUserText, toolResults, tools }: ModelRequest): Reply {
  if (toolResults.length > 0) return { text: toolResults.join() }
  return tools.includes(lastUserText) ? { toolCalls: [{ name: lastUserText }] } : { text: 'Hi.' }
}

/** Keeps every step waiting until the test lets it go. */
export function holdSteps(model: ModelServer) {
  const held = new Map<string, () => void>()
  let open = false
  scriptSteps(model, async ({ lastUserText }) => {
    if (!open) await new Promise<void>((resolve) => held.set(lastUserText, resolve))
    return { text: 'Hi.' }
  })
  function release(input: string) {
    held.get(input)?.()
    held.delete(input)
  }
  return {
    inputs: () => Array.from(held.keys()),
    reached: (count: number) => waitFor(() => held.size >= count, { what: `${count} held steps` }),
    release,
    releaseAll() {
      open = true
      for (const input of held.keys()) release(input)
    },
  }
}

/** A tool whose calls last until the test finishes them. */
export function slowTool() {
  const calls: ToolCall[] = []
  const finished = Promise.withResolvers<string>()
  const tool = {
    inputSchema: { type: 'object' },
    execute(_input: unknown, call: ToolCall) {
      calls.push(call)
      return finished.promise
    },
  }
  return { tool, calls, finish: finished.resolve, called: () => waitFor(() => calls[0]) }
}

export function runWhere(api: Client, run: { id: string }, field: string, value: string) {
  return waitFor(async () => (await api.get(`/v1/runs/${run.id}`))[field] === value, {
    what: `a run whose ${field} is ${value}`,
  })
}

/** Waits until a worker has looked at so many runs and has had to leave them waiting. */
export function parked(api: Client, count: number) {
  return waitFor(async () => (await api.get('/v1/outbox/stats')).parked === count, {
    what: `${count} parked runs`,
    timeoutMs: 30_000 + 15 * count,
  })
}

/** For showing that something does not happen while time passes, which no condition can tell. */
export const outlastHeartbeatTimeout = () => sleep(5000)

/** Follows a run over SSE, and gathers what arrives. */
export async function follow(api: Client, run: { id: string }, lastEventId?: number) {
  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  const response = await api.send('GET', `/v1/runs/${run.id}/events`, {
    headers: { accept: 'text/event-stream', 'last-event-id': String(lastEventId ?? 0) },
    signal: stop.signal,
  })
  const events: Event[] = []
  const deltas: Delta[] = []

  async function read() {
    let unread = ''
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const frames = (unread + text).split('\n\n')
      unread = frames.pop() ?? ''
      for (const frame of frames.filter((each) => !each.startsWith(':'))) {
        const [, type, id, data = ''] = /^event: (.*)\n(?:id: (.*)\n)?data: (.*)$/.exec(frame) ?? []
        const value = JSON.parse(data)
        if (type === 'delta' && id === undefined) deltas.push(value)
        else if (type === value.type && id === String(value.seq)) events.push(value)
        else throw new Error(`A frame is mislabelled: ${frame}`)
      }
    }
  }
  const closed = read().catch((error: unknown) => {
    if (!stop.signal.aborted) throw error
  })
  closed.catch(() => {})
  const text = () => deltas.map((delta) => delta.text).join('')
  return { events, deltas, text, closed, hangUp: () => stop.abort() }
}

export function readiness(process: Client, status: string) {
  return waitFor(async () => (await process.call('GET', '/readyz')).body.status === status, {
    what: `/readyz to say ${status}`,
  })
}
