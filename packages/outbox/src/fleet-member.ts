import { hostname } from 'node:os'
import { type Log, newId } from '@runlore/log'
import { createDispatcher, type Job } from './dispatcher.ts'
import { createJobPool } from './graphile/job-pool.ts'
import { type JobQueue, startJobQueue } from './graphile/job-queue.ts'
import type { Handler, Lane } from './handler.ts'
import { type Heartbeat, startHeartbeat } from './heartbeat.ts'
import { taskOf } from './subscriptions.ts'

export interface FleetOptions {
  log: Log
  scope: string
  handlers: Handler[]
  slots: Record<Lane, number>
  heartbeatTimeoutSeconds: number
  /** How long work in hand may go on after `stop`, before it is handed over unfinished. */
  drainSeconds: number
  /** Shown in /v1/workers. */
  details: object
}

export interface FleetMember {
  id: string
  isDraining(): boolean
  /** Whether its heartbeats arrive. If they don't, it claims nothing. */
  isAlive(): boolean
  /** True once its job queue has sent a statement that we do not know. It then takes no more work. */
  hasRefusedQueue(): boolean
  stop(): Promise<void>
}

export async function joinFleet(options: FleetOptions): Promise<FleetMember> {
  const { log, scope, handlers, slots } = options
  const id = newId()
  const draining = new AbortController()
  const abandoned = new AbortController()
  const shutdown = { draining: draining.signal, abandoned: abandoned.signal }
  const dispatcher = createDispatcher(log, id, shutdown, () => heartbeat.isFresh())
  const queues = new Map<Lane, JobQueue>()

  const heartbeat: Heartbeat = startHeartbeat({
    log,
    workerId: id,
    scope,
    timeoutSeconds: options.heartbeatTimeoutSeconds,
    held: dispatcher.held,
    sweeps: Object.fromEntries(handlers.flatMap(({ sweeps = {} }) => Object.entries(sweeps))),
    describe: () => ({
      poolIds: Array.from(queues.values(), (queue) => queue.poolId),
      details: {
        ...options.details,
        hostname: hostname(),
        pid: process.pid,
        handlers: handlers.map(({ name }) => name),
        concurrency: slots.runs,
        draining: draining.signal.aborted,
      },
    }),
  })
  const pool = createJobPool(log, abandoned.signal, heartbeat)
  // The heartbeat finds out which rows are gone, and aborts their work.
  const stopWatching = log.wakeups.on('revoked', id, () => void heartbeat.beatNow().catch(() => {}))

  function openLane(lane: Lane, members: Handler[]): void {
    const tasks = new Map(
      members.map((handler) => [
        taskOf(handler.name, scope),
        (job: Job) => dispatcher.dispatch(handler, job),
      ]),
    )
    // Giving jobs back costs as much as fetching them, and only runs have someone waiting for them.
    const prefetchMs = lane === 'runs' ? 100 : 1000
    const queue = startJobQueue({ log, pool, slots: slots[lane], prefetchMs, tasks })
    queues.set(lane, queue)
    void queue.ended.then(() => {
      if (draining.signal.aborted) return
      log.logger.error({ lane }, 'the job queue stopped by itself; starting another')
      openLane(lane, members)
    })
  }

  async function drain(): Promise<void> {
    draining.abort()
    const deadline = setTimeout(() => {
      abandoned.abort()
      for (const row of dispatcher.held) row.lose()
    }, options.drainSeconds * 1000)
    await Promise.all(Array.from(queues.values(), (queue) => queue.stop()))
    clearTimeout(deadline)
    stopWatching()
    await heartbeat.stop()
  }

  // Before any claim, because a row held by an unknown worker is taken for an orphan.
  await heartbeat.beatNow().catch(async (error: unknown) => {
    await drain()
    throw error
  })
  for (const [lane, members] of Map.groupBy(handlers, (handler) => handler.lane)) {
    openLane(lane, members)
  }
  await heartbeat.beatNow().catch(() => {})

  let stopped: Promise<void> | undefined
  return {
    id,
    isDraining: () => draining.signal.aborted,
    isAlive: heartbeat.isFresh,
    hasRefusedQueue: pool.hasRefused,
    stop: () => (stopped ??= drain()),
  }
}
