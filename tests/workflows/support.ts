import type { RunloreConfig, WorkflowRun } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import type { Client } from '../support/client.ts'
import { startWorld, type WorldOptions } from '../support/world.ts'

// oxlint-disable-next-line typescript/no-explicit-any -- Each test has inputs of its own.
export type Flow = (input: any, run: WorkflowRun) => unknown

export function flowVerbs(api: Client) {
  const start = (input: unknown = {}, more: object = {}) =>
    api.accept({ agent: 'flow', input, ...more })
  return {
    start,
    /** Starts the workflow, and waits until it has ended or needs a signal. */
    flow: async (input?: unknown, more?: object) => api.ended(await start(input, more)),
    signal: (run: { id: string }, name: string, payload?: unknown) =>
      api.post(`/v1/runs/${run.id}/signals`, { name, payload }),
    retried: async (run: { id: string }) => api.ended(await api.post(`/v1/runs/${run.id}/retry`)),
    waiting: (run: { id: string }, what: string) =>
      waitFor(async () => {
        const read = await api.get(`/v1/runs/${run.id}`)
        return read.waitingFor === what && read
      }),
    finished: (run: { id: string }) =>
      waitFor(async () => {
        const read = await api.get(`/v1/runs/${run.id}`)
        return read.finishedAt && read
      }),
    children: async (run: { id: string }) =>
      (await api.get(`/v1/runs?parentRunId=${run.id}&limit=1000`)).data,
    types: async (run: { id: string }): Promise<string[]> =>
      (await api.events(run)).map(({ type }: { type: string }) => type),
  }
}

/** A world whose workflow `flow` is this function. */
export async function startFlow(
  run: Flow | object,
  config: RunloreConfig = {},
  options?: WorldOptions,
) {
  const flow = typeof run === 'function' ? { run } : run
  const workflows = { flow, ...config.workflows } as RunloreConfig['workflows']
  const world = await startWorld({ ...config, workflows }, options)
  return { ...world, ...flowVerbs(world) }
}

/** Makes steps that note that they were made, and answer with their name. */
export function createNotes() {
  const made: string[] = []
  const step = (run: WorkflowRun, name: string) => run.step(name, () => (made.push(name), name))
  return { made, step }
}
