import { joinFleet, listSubscribedHandlers, subscribe } from '@runlore/outbox'
import { dropScope, evalScope, RUN_HANDLER, storeDefinition } from '@runlore/runs'
import { createHandlers, type WorkerServices } from './handlers.ts'
import type { Worker, WorkerOptions } from './worker.ts'

/**
 * Executes one eval's forks with this process's config, and nothing else. It registers no agent and
 * does no upkeep, so the fleet goes on as it was.
 */
export async function startEvalWorker(
  services: WorkerServices,
  evalId: string,
  options: Omit<WorkerOptions, 'only'>,
): Promise<Worker> {
  const { log } = services
  const scope = evalScope(evalId)
  const handlers = createHandlers({ ...services, evalId })
    .filter(({ name }) => name.startsWith('run.'))
    .map((handler) => ({ ...handler, sweeps: {} }))
  // In a database that nothing has served yet, a run would get no outbox row.
  if (!(await listSubscribedHandlers(log)).includes(RUN_HANDLER))
    await subscribe(log.sql, '', handlers)
  for (const agent of services.agents.values()) await storeDefinition(log, '', agent)

  const slots = {
    runs: options.concurrency,
    memory: 0,
    indexing: 0,
    embedding: 0,
    database: 1,
    external: 0,
  }
  const member = await joinFleet({ ...options, log, scope, handlers, slots, details: {} })
  let stopped: Promise<void> | undefined
  return { ...member, stop: () => (stopped ??= member.stop().then(() => dropScope(log, scope))) }
}
