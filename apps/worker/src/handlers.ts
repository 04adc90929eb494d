import { webhookHandler, type WebhookServices } from '@runlore/accounts'
import type { Config } from '@runlore/contracts'
import { cascadeHandler } from '@runlore/erasure'
import {
  memoryHandlers,
  type MemoryServices,
  readRecalled,
  recallForRun,
  recallKnowledge,
} from '@runlore/memory'
import type { Handler, ReplayRules } from '@runlore/outbox'
import {
  endChildrenHandler,
  RUN_HANDLER,
  runHandler,
  type RunServices,
  tryRetry,
} from '@runlore/runs'
import { scoreHandlers, type TracingSettings } from '@runlore/tracing'
import { configHandler } from './config-handlers.ts'

export interface WorkerServices extends Omit<
  RunServices,
  'recall' | 'recallKnowledge' | 'readRecalled'
> {
  /** '' in production, or the name of the scratch app that this process serves alone. */
  scope: string
  memory: MemoryServices
  retention: Config['retention']
  schedules: Config['schedules']
  webhooks: WebhookServices
  tracing: TracingSettings
  /** The user's own. */
  handlers: Config['handlers']
}

/** Runlore's own handlers. Each is idempotent by event id, so replaying any of them is safe. */
function builtInHandlers(services: WorkerServices): Handler[] {
  const { memory } = services
  return [
    runHandler({
      ...services,
      recall: (request) => recallForRun(memory, request),
      recallKnowledge: (request) => recallKnowledge(memory, request),
      readRecalled,
    }),
    endChildrenHandler(services.log),
    ...memoryHandlers(memory),
    cascadeHandler(services.log),
  ]
}

export function createHandlers(services: WorkerServices): Handler[] {
  const own = Object.entries(services.handlers).map(([name, each]) =>
    configHandler(services.log, name, each),
  )
  const scores = scoreHandlers(services.log, services.tracing)
  return [...builtInHandlers(services), webhookHandler(services.webhooks), ...scores, ...own]
}

export function createReplayRules(services: WorkerServices): ReplayRules {
  return {
    idempotent: builtInHandlers(services).map(({ name }) => name),
    revive: { [RUN_HANDLER]: (app, id) => tryRetry(services.log, { app, id }) },
  }
}
