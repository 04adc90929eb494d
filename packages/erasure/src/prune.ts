import type { Log } from '@runlore/log'
import { type PruneRequest, pruneOutbox } from '@runlore/outbox'
import { isRowOfFailedRun, pruneDeltas } from '@runlore/runs'
import { pruneSpans } from '@runlore/tracing'

export interface PrunedWork {
  outboxRows: number
  deltas: number
  spans: number
}

/** Deletes the records of work that was finished before a time. No event is among them. */
export async function pruneWork(
  log: Log,
  request: Omit<PruneRequest, 'keep'>,
): Promise<PrunedWork> {
  return {
    outboxRows: await pruneOutbox(log, { ...request, keep: isRowOfFailedRun(log.sql) }),
    deltas: await pruneDeltas(log, request),
    spans: await pruneSpans(log, request),
  }
}
