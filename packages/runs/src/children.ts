import { type Draft, type Log } from '@runlore/log'
import { defineHandler, type Handler } from '@runlore/outbox'
import { toolError } from '@runlore/tools'
import { endChildren, endSomeChildrenOf } from './cancel.ts'
import type { Call } from './progress.ts'
import { getRun } from './read.ts'
import { resultDrafts, type ResultLimits } from './results.ts'

/** The results of those of the calls whose child run has ended. */
export async function childResults(
  log: Log,
  app: string,
  calls: Call[],
  limits: ResultLimits,
): Promise<Draft[]> {
  const results = await Promise.all(
    calls.map(async (call) => {
      if (call.state !== 'withChild' || !call.childRunId) return []
      const { status, output, error, createdAt, finishedAt } = await getRun(log, {
        app,
        id: call.childRunId,
      })
      if (!finishedAt) return []
      const result =
        status === 'succeeded'
          ? { output }
          : toolError(
              `child_${status}`,
              error ? `${error.code}: ${error.message}` : 'The run was cancelled.',
            )
      const ms = Date.parse(finishedAt) - Date.parse(createdAt)
      const drafts = resultDrafts(call, result, limits, { known: true, ms })
      drafts[0].data.sources = [call.childRunId]
      return drafts
    }),
  )
  return results.flat()
}

/** A run that ends before its children says so in its last commit, so no crash can orphan them. */
export function endChildrenHandler(log: Log): Handler {
  return defineHandler({
    name: 'run.end_children',
    on: ['run.children_abandoned'],
    lane: 'database',
    retry: { maxAttempts: Infinity },
    async handle(delivery) {
      const { runId, data } = delivery.event
      await delivery.read(() => endChildren(log, delivery.streamId, data.children))
      while (await delivery.read(() => endSomeChildrenOf(log, runId as string))) {
        delivery.signal.throwIfAborted()
      }
    },
  })
}
