import { setTimeout as sleep } from 'node:timers/promises'
import { type Log, newId, throughOutage } from '@runlore/log'
import { type Claim, createClaimer } from './claim.ts'
import { deliver } from './deliver.ts'
import { type Handler, RowLost } from './handler.ts'

export interface Job {
  eventId: string
  handler: string
}

export interface HeldRow extends Job {
  fence: number
  lose(): void
}

export interface Dispatcher {
  /** Claims the job's row and delivers it. Never rejects: the outbox, not the job, keeps score. */
  dispatch(handler: Handler, job: Job): Promise<void>
  held: ReadonlySet<HeldRow>
}

/** A row is suspect once it has been on more crashed workers than this. */
const UNSUSPECTED_CRASHES = 1

export interface Shutdown {
  draining: AbortSignal
  /** Aborts when there is no more time to wait for the database. */
  abandoned: AbortSignal
}

export function createDispatcher(
  log: Log,
  workerId: string,
  shutdown: Shutdown,
  isAlive: () => boolean,
): Dispatcher {
  const claimer = createClaimer(log.sql, workerId)
  const held = new Set<HeldRow>()
  let lastSuspect = Promise.resolve()

  function claim(job: Job, maxCrashes: number): Promise<Claim | undefined> {
    const request = { ...job, claimId: newId(), maxCrashes }
    return throughOutage(shutdown.abandoned, async () => {
      // A worker that is about to be taken for dead would have this row counted as crashed.
      while (!isAlive() && !shutdown.abandoned.aborted) await sleep(100)
      return claimer(request)
    })
  }

  async function hold(handler: Handler, claimed: Claim, onProgress: () => void): Promise<void> {
    const lost = new AbortController()
    const row: HeldRow = {
      eventId: claimed.event.id,
      handler: claimed.handler,
      fence: claimed.fence,
      lose: () => lost.abort(new RowLost()),
    }
    held.add(row)
    // The claim was still on its way when the drain gave up on the others.
    if (shutdown.abandoned.aborted) row.lose()
    try {
      await deliver(handler, claimed, lost, { log, workerId, ...shutdown, onProgress })
    } finally {
      held.delete(row)
    }
  }

  // One suspect at a time, and unclaimed while it waits, so that a crash has only one to blame.
  async function holdSuspect(handler: Handler, job: Job): Promise<void> {
    const previous = lastSuspect
    const cleared = Promise.withResolvers<void>()
    lastSuspect = cleared.promise
    try {
      await previous
      const claimed = shutdown.draining.aborted ? undefined : await claim(job, 1_000_000)
      if (claimed?.held) await hold(handler, claimed, cleared.resolve)
    } finally {
      cleared.resolve()
    }
  }

  return {
    held,
    async dispatch(handler, job) {
      try {
        const claimed = await claim(job, UNSUSPECTED_CRASHES)
        if (claimed?.held) await hold(handler, claimed, () => {})
        else if (claimed) await holdSuspect(handler, job)
      } catch (error) {
        log.logger.error({ ...job, error }, 'a row could not be claimed or released')
      }
    },
  }
}
