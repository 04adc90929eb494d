// The workflows and the schedule that the probe runs beside its agents, and what must hold of them.
import { isDeepStrictEqual } from 'node:util'
import type { Event, Page, Run } from '@runlore/contracts'
import type { Client } from './client.ts'

export const SIGNALS = 3
export const PARCELS = 3

/** Starts a workflow, sends its signals one after another, and waits until it has ended. */
export async function driveFlow(client: Client, number: number, started: string[]): Promise<void> {
  const { id } = await client.post<Run>(
    '/v1/runs',
    { agent: 'ship', input: null },
    `ship-${number}`,
  )
  started.push(id)
  for (let payload = 1; payload <= SIGNALS; payload++) {
    await client.post(
      `/v1/runs/${id}/signals`,
      { name: 'item', payload },
      `item-${number}-${payload}`,
    )
  }
  await client.follow(id, [])
}

export interface FlowHistory {
  id: string
  events: Event[]
  /** The events of each of its children. */
  children: Event[][]
}

export async function readFlow(client: Client, id: string): Promise<FlowHistory> {
  const eventsOf = async (runId: string): Promise<Event[]> =>
    (await client.get<Page<Event>>(`/v1/runs/${runId}/events?limit=1000`)).data
  const { data } = await client.get<Page<Run>>(`/v1/runs?parentRunId=${id}`)
  const children = await Promise.all(data.map((child) => eventsOf(child.id)))
  return { id, events: await eventsOf(id), children }
}

/** `calls` says how often the ledger has a line. */
type FlowInvariant = (
  history: FlowHistory,
  calls: (line: string) => number,
) => string | false | undefined

const isOutcome = (event: Event): event is Event<'operation.completed' | 'operation.failed'> =>
  event.type === 'operation.completed' || event.type === 'operation.failed'

/** A step may be begun once, and once more for each takeover between the outcome before it and its own. */
const stepsOnce: FlowInvariant = ({ events, children }, calls) => {
  if (children.length !== PARCELS) return `it has ${children.length} children`
  for (const ofRun of [events, ...children]) {
    const seen = new Set<string>()
    let allowed = 1
    for (const event of ofRun) {
      if (event.type === 'run.resumed') allowed++
      if (!isOutcome(event)) continue
      const name = event.content?.name ?? ''
      if (event.data.kind === 'step') {
        if (seen.has(name)) return `"${name}" was recorded twice`
        seen.add(name)
        const made = calls(`${event.runId} ${name}`)
        const least = event.type === 'operation.completed' ? 1 : 0
        if (made < least || made > (name === 'charge' ? 1 : allowed))
          return `"${name}" ran ${made} times`
      }
      allowed = 1
    }
  }
  return undefined
}

const signalsOnce: FlowInvariant = ({ events }) => {
  const last = events.at(-1)
  const output = last?.type === 'run.succeeded' ? last.content?.output : last?.type
  const sent = Array.from({ length: SIGNALS }, (_, index) => index + 1)
  const received = events.filter(({ type }) => type === 'signal.received').length
  const isRight = isDeepStrictEqual(output, sent) && received === SIGNALS
  return !isRight && `it received ${received} signals, and ended with ${JSON.stringify(output)}`
}

export const FLOW_INVARIANTS: Record<string, FlowInvariant> = {
  "no workflow's recorded step runs again": stepsOnce,
  'each signal is taken once, and in order': signalsOnce,
}
