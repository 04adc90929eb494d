import { keepTokensSwept } from '@runlore/accounts'
import { SetupError } from '@runlore/contracts'
import { keepApplyingRetention } from '@runlore/erasure'
import { keepUpMemory } from '@runlore/memory'
import { type FleetMember, type Handler, joinFleet } from '@runlore/outbox'
import { applyLimits, RUN_HANDLER } from '@runlore/runs'
import { keepTicking } from '@runlore/schedules'
import { keepSessionCountsFolded } from '@runlore/sessions'
import { createHandlers, type WorkerServices } from './handlers.ts'

export interface WorkerOptions {
  /** Runs at once. */
  concurrency: number
  /** Handlers to run, by name or by the part before the dot, such as "memory". All if not given. */
  only?: string[] | undefined
  /** It lasts only as long as one command, and so leaves schedules alone. */
  isCommand?: boolean | undefined
  heartbeatTimeoutSeconds: number
  drainSeconds: number
  version: string
}

export type Worker = FleetMember

export async function startWorker(
  services: WorkerServices,
  options: WorkerOptions,
): Promise<Worker> {
  const { log, scope } = services
  const { concurrency, version } = options
  const handlers = choose(createHandlers(services), options.only)
  await applyLimits(log, scope, Array.from(services.agents.values()))
  const background = Math.min(Math.max(Math.ceil(concurrency / 4), 4), 64)
  const ticks = !scope && !options.isCommand && handlers.some(({ name }) => name === RUN_HANDLER)
  const member = await joinFleet({
    ...options,
    log,
    scope,
    handlers,
    slots: {
      runs: concurrency,
      memory: background,
      // These share their statements or wait for a lane, so more of them take no more connections.
      indexing: background,
      embedding: 4,
      database: 4,
      external: background,
    },
    details: {
      version,
      agents: Array.from(services.agents.keys()),
      tools: Array.from(services.tools.keys()),
      schedules: ticks ? Object.keys(services.schedules) : [],
    },
  })

  const stopping = new AbortController()
  const tendsMemory = handlers.some(({ name }) => name === 'memory.index')
  const upkeep = tendsMemory ? keepUpMemory(services.memory, scope, stopping.signal) : undefined
  // A scratch app's worker must touch nothing else.
  const retention = scope
    ? undefined
    : keepApplyingRetention(log, services.retention, stopping.signal)
  const folding = scope ? undefined : keepSessionCountsFolded(log, stopping.signal)
  const ticking = ticks ? keepTicking(services, member.id, stopping.signal) : undefined
  const sweeping = scope ? undefined : keepTokensSwept(log, stopping.signal)
  return {
    ...member,
    async stop() {
      stopping.abort()
      await Promise.all([member.stop(), upkeep, retention, folding, ticking, sweeping])
    },
  }
}

function choose(handlers: Handler[], only: string[] | undefined): Handler[] {
  if (!only) return handlers
  const matches = ({ name }: Handler, wanted: string): boolean =>
    name === wanted || name.startsWith(`${wanted}.`)
  const unknown = only.find((wanted) => !handlers.some((handler) => matches(handler, wanted)))
  if (unknown !== undefined) {
    const names = handlers.map(({ name }) => name).join(', ')
    throw new SetupError(`There is no handler "${unknown}". The handlers are: ${names}.`)
  }
  return handlers.filter((handler) => only.some((wanted) => matches(handler, wanted)))
}
