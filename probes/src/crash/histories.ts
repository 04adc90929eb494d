import { readFile } from 'node:fs/promises'
import type { Event, Page } from '@runlore/contracts'
import type { Client } from './client.ts'
import type { FlowHistory } from './flows.ts'
import type { History } from './invariants.ts'
import { chunks, type Order } from './load.ts'
import { type ModelCall, TOOL_STEPS } from './model.ts'

const USERS_AT_ONCE = 10

/** Gives how often the tools and the steps have written each line. */
export async function readLedger(path: string): Promise<(line: string) => number> {
  const ledger = await readFile(path, 'utf8').catch(() => '')
  const lines = Map.groupBy(ledger.split('\n'), (line) => line)
  return (line) => lines.get(line)?.length ?? 0
}

export async function readHistories(
  client: Client,
  orders: Order[],
  witnesses: { modelCalls: ModelCall[]; calls: (line: string) => number },
): Promise<History[]> {
  const modelCalls = Map.groupBy(witnesses.modelCalls, (call) => call.order)
  const histories: History[] = []

  async function readUser([userId, ofUser]: [string, Order[]]): Promise<void> {
    const facts = await client.get<Page<{ sources: { quote: string }[] }>>(
      `/v1/users/${userId}/memories`,
    )
    const quotes = facts.data.flatMap(({ sources }) => sources.map(({ quote }) => quote))
    let previous: Event[] | undefined
    for (const order of ofUser) {
      const { data: events } = await client.get<Page<Event>>(`/v1/runs/${order.id}/events`)
      histories.push({
        ...order,
        events,
        quotes,
        previous,
        modelCalls: modelCalls.get(order.number) ?? [],
        toolCalls: TOOL_STEPS.map((_, at) => witnesses.calls(`${order.id}:${at + 1}:0`)),
      })
      previous = events
    }
  }

  const users = Array.from(Map.groupBy(orders, (order) => order.userId))
  for (const some of chunks(users, USERS_AT_ONCE)) await Promise.all(some.map(readUser))
  return histories
}

/** How much recovering the faults caused. With none, a pass would say little. */
export function describeRecovery(histories: History[], flows: FlowHistory[]): string {
  const events = histories.flatMap((history) => history.events)
  const resumed = events.filter(({ type }) => type === 'run.resumed')
  const unknown = events.filter(
    (event) => event.type === 'tool.completed' && event.data.errorCode === 'outcome_unknown',
  )
  const repeated = histories.filter(({ toolCalls: [, lookups = 0] }) => lookups > 1)
  // A workflow is also resumed after each of its waits.
  const cutOff = flows
    .flatMap((flow) => [flow.events, ...flow.children])
    .flatMap((ofRun) =>
      ofRun
        .filter(({ type }) => type.startsWith('run.'))
        .filter(
          ({ type }, at, all) => type === 'run.resumed' && all[at - 1]?.type !== 'run.waiting',
        ),
    )
  return (
    `${histories.length} runs, ${events.length} events, ${resumed.length} takeovers, ` +
    `${unknown.length} unknown outcomes, ${repeated.length} idempotent calls repeated; ` +
    `${flows.length} workflows, ${cutOff.length} takeovers`
  )
}
