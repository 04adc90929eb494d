import type { Log } from '@runlore/log'
import { Logger, runTaskList, type Task } from 'graphile-worker'
import type { Job } from '../dispatcher.ts'
import type { JobPool } from './job-pool.ts'

export const SCHEMA = 'runlore_jobs'
export const silent = new Logger(() => () => {})

export interface JobQueue {
  poolId: string
  /** Settles if graphile-worker stops, asked to or not. */
  ended: Promise<void>
  /** Takes no more jobs, and resolves when those in hand are finished. */
  stop(): Promise<void>
}

export interface JobQueueOptions {
  log: Log
  pool: JobPool
  slots: number
  /** How long a full worker keeps the jobs that it has fetched ahead from the other workers. */
  prefetchMs: number
  tasks: Map<string, (job: Job) => Promise<void>>
}

/** Below this many slots, a prefetched job would noticeably overtake a more urgent one. */
const PREFETCH_FROM_SLOTS = 8

export function startJobQueue(options: JobQueueOptions): JobQueue {
  const { log, pool, slots, prefetchMs, tasks } = options
  const taskOf =
    (run: (job: Job) => Promise<void>): Task =>
    (payload) => {
      const { app = '', ...job } = payload as Job & { app?: string }
      pool.lastApps.set(workers.id, app)
      return run(job)
    }
  const taskList = Object.fromEntries(Array.from(tasks, ([name, run]) => [name, taskOf(run)]))
  const workers = runTaskList(
    {
      noHandleSignals: true,
      logger: silent,
      preset: {
        worker: {
          schema: SCHEMA,
          concurrentJobs: slots,
          pollInterval: 250,
          completeJobBatchDelay: 20,
          // Prefetching quadruples throughput.
          localQueue: {
            size: slots < PREFETCH_FROM_SLOTS ? -1 : Math.min(slots, 50),
            ttl: prefetchMs,
          },
        },
      },
    },
    taskList,
    pool.pool,
  )
  const unsubscribes = Array.from(tasks.keys(), (task) =>
    log.wakeups.on('task', task, () => workers.nudge(slots)),
  )
  let stopping = false
  const ended = workers.promise.catch((error: unknown) => {
    // Stopped with prefetched jobs in hand, graphile-worker gives them back and then throws.
    log.logger[stopping ? 'debug' : 'error']({ error }, 'the job queue failed')
  })
  return {
    poolId: workers.id,
    ended,
    async stop() {
      stopping = true
      for (const unsubscribe of unsubscribes) unsubscribe()
      await Promise.allSettled([workers.gracefulShutdown(), ended])
    },
  }
}
