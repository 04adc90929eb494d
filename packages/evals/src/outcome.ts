import type { Input, Performance, Run } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { callsOf, getRun, readRunEvents, type RunRef, stepsOf } from '@runlore/runs'

export interface Outcome extends Performance {
  input: Input
  error: Run['error']
  costUsd: number | null
  /** A fork waits for no tool and no person, so only this much of a run's time compares. */
  modelMs: number
}

/** Of a run and its descendants. Undefined if it has been erased. */
export async function readOutcome(log: Log, ref: RunRef): Promise<Outcome | undefined> {
  const [{ status, output, error, usage }, { input, ...work }] = await Promise.all([
    getRun(log, ref),
    readWork(log, ref.id),
  ])
  const costUsd = usage.inputTokens + usage.outputTokens === 0 ? 0 : usage.costUsd
  return input === undefined ? undefined : { input, status, output, error, costUsd, ...work }
}

type Work = Pick<Outcome, 'toolCalls' | 'modelMs'> & { input: Input | undefined }

async function readWork(log: Log, id: string): Promise<Work> {
  const events = await readRunEvents(log, id)
  const [accepted] = events
  const steps = stepsOf(events)
  const work: Work = {
    input: accepted?.type === 'run.accepted' ? accepted.content?.input : undefined,
    modelMs: steps.reduce((ms, { reply }) => ms + reply.data.ms, 0),
    toolCalls: steps.flatMap(({ reply, results }) =>
      callsOf(reply).map(({ tool, input, index }) => {
        return { tool, input, output: results.get(index)?.content?.output ?? null }
      }),
    ),
  }
  for (const event of events) {
    if (event.type !== 'tool.started' || !event.data.childRunId) continue
    const child = await readWork(log, event.data.childRunId)
    work.toolCalls.push(...child.toolCalls)
    work.modelMs += child.modelMs
  }
  return work
}
