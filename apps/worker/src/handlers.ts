import { extractHandler, type MemoryServices, recallForRun } from '@runlore/memory'
import type { Handler, ReplayRules } from '@runlore/outbox'
import { RUN_HANDLER, runHandler, type RunServices, tryRetry } from '@runlore/runs'

export interface WorkerServices extends Omit<RunServices, 'recall'> {
  /** '' in production, or the name of the scratch app that this process serves alone. */
  scope: string
  memory: MemoryServices
}

/** Runlore's own handlers. Each is idempotent by event id, so replaying any of them is safe. */
function builtInHandlers(services: WorkerServices): Handler[] {
  const { memory } = services
  return [
    runHandler({ ...services, recall: (request) => recallForRun(memory, request) }),
    extractHandler(memory),
  ]
}

export function createHandlers(services: WorkerServices): Handler[] {
  return builtInHandlers(services)
}

export function createReplayRules(services: WorkerServices): ReplayRules {
  return {
    idempotent: builtInHandlers(services).map(({ name }) => name),
    revive: { [RUN_HANDLER]: (app, id) => tryRetry(services.log, { app, id }) },
  }
}
