import type { Approval, ToolCall } from '@runlore/contracts'
import { type Log, rebuild } from '@runlore/log'
import { type ModelRequest, type Reply, waitFor } from '@runlore/testing'
import { expect } from 'vitest'
import type { Client } from '../support/client.ts'
import { script } from '../support/script.ts'
import type { World } from '../support/world.ts'

/** Calls each tool that the input names, with its name as the id, and then repeats the results. */
export function callNamed({ lastUserText, toolResults }: ModelRequest): Reply {
  if (toolResults.length > 0) return { text: toolResults.join(' | ') }
  const names = lastUserText.split('\n').at(-1)!.split(' ')
  return { toolCalls: names.map((name) => ({ name, id: name })) }
}

export const callingNamed = (world: Pick<World, 'model'>) => script(world, callNamed)

/** A tool that answers with its name, and notes that it did. */
export function noting(made: string[], name: string, more: object = {}) {
  const execute = (_input: unknown, _call: ToolCall) => (made.push(name), name)
  return { inputSchema: { type: 'object' }, execute, ...more }
}

export function pending(api: Client, run: { id: string }, count = 1): Promise<Approval[]> {
  return waitFor(async () => {
    const { data } = await api.get(`/v1/approvals?runId=${run.id}&status=pending`)
    return data.length === count && data
  })
}

export function untilStatus(api: Client, run: { id: string }, status: string) {
  return waitFor(async () => {
    const read = await api.get(`/v1/runs/${run.id}`)
    return read.status === status && read
  })
}

export async function childrenOf(api: Client, run: { id: string }) {
  return (await api.get(`/v1/runs?parentRunId=${run.id}`)).data
}

export async function expectCleanRebuild(node: Client & { log: Log }) {
  await node.drained()
  expect((await rebuild(node.log, { check: true, by: 'test' })).differences).toEqual([])
}
