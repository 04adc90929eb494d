import { setMaxListeners } from 'node:events'
import { type EventData, traceIdOf, unlessAborted } from '@runlore/contracts'
import { type Log, type Outcome, throughOutage } from '@runlore/log'
import { afterFailure } from './backoff.ts'
import type { Claim } from './claim.ts'
import { type Delivery, type Handler, Parked, RowLost } from './handler.ts'

/** A row that has been on this many workers when they died is a dead letter. */
export const MAX_CRASHES = 4

export interface DeliveryContext {
  log: Log
  workerId: string
  draining: AbortSignal
  /** Called when a row shows that it does not kill its worker. */
  onProgress: () => void
}

/** Runs the handler for a claimed row, and leaves the row settled, parked, due again or dead. */
export async function deliver(
  handler: Handler,
  claim: Claim,
  lost: AbortController,
  context: DeliveryContext,
): Promise<void> {
  const { delivery, isHeld, failures } = openDelivery(claim, lost, context)
  const { logger } = context.log

  async function fail(outcome: Outcome): Promise<void> {
    if (outcome.status === 'dead') {
      const ids = await idsOf(context.log, claim)
      logger.error(ids, 'dead letter; "runlore outbox show" has the cause')
      await handler.onDead?.(delivery, outcome).catch((error: unknown) => {
        if (!lost.signal.aborted) logger.error({ ...ids, error }, 'onDead failed')
      })
    }
    if (isHeld()) await delivery.commit({}, outcome)
  }

  try {
    if (claim.crashes >= MAX_CRASHES) {
      const error = `Its worker died ${claim.crashes} times while working on it.`
      return await fail({ status: 'dead', error })
    }
    try {
      if (!claim.completed) await unlessAborted(handler.handle(delivery), lost.signal)
      if (isHeld()) await delivery.commit({}, { status: 'done' })
    } catch (error) {
      if (lost.signal.aborted) throw error
      if (error instanceof Parked) {
        await delivery.commit({}, { status: 'parked' })
        return
      }
      logger.warn({ ...(await idsOf(context.log, claim)), error }, 'handler failed')
      await fail(afterFailure(error, failures() + 1, handler.retry))
    }
  } catch (error) {
    if (!lost.signal.aborted) throw error
    if (logger.isLevelEnabled('debug')) {
      logger.debug(await idsOf(context.log, claim), 'the row is no longer held')
    }
  }
}

/** For a log line. Few rows get one, so a claim does not read the trace's id beforehand. */
async function idsOf({ sql }: Log, { event, handler }: Claim): Promise<object> {
  const { id: eventId, runId } = event
  if (!runId) return { eventId, handler }
  const [accepted] =
    event.type === 'run.accepted'
      ? [event]
      : await sql<{ data: EventData<'run.accepted'> }[]>`
          select data from runlore.events where id = ${runId}`.catch(() => [])
  return { eventId, handler, runId, traceId: accepted && traceIdOf(runId, accepted.data) }
}

interface OpenDelivery {
  delivery: Delivery
  isHeld: () => boolean
  failures: () => number
}

function openDelivery(claim: Claim, lost: AbortController, context: DeliveryContext): OpenDelivery {
  const { signal } = lost
  // Every tool call of a step listens to it.
  setMaxListeners(0, signal)
  const row = { eventId: claim.event.id, handler: claim.handler, fence: claim.fence }
  let held = true
  let troubled = claim.failures + claim.crashes > 0

  const delivery: Delivery = {
    event: claim.event,
    handler: claim.handler,
    row,
    streamId: claim.streamId,
    generation: claim.generation,
    workerId: context.workerId,
    attempt: claim.fence,
    signal,
    draining: context.draining,
    read: (query) => throughOutage(signal, query),
    async commit(change, outcome) {
      signal.throwIfAborted()
      // Progress on a row with nothing to forget changes nothing, and is not worth a write.
      const idle = outcome?.status === 'running' && !troubled
      const commit = { ...change, row, outcome: idle ? undefined : outcome }
      const result = await context.log.commit(commit, signal)
      if (result.status === 'committed') {
        if (outcome && outcome.status !== 'running') held = false
        if (outcome?.progress) {
          troubled = false
          context.onProgress()
        }
      } else if (result.reason === 'parked') {
        held = false
      } else if (result.reason === 'fenced') {
        lost.abort(new RowLost())
        signal.throwIfAborted()
      }
      return result
    },
  }
  return { delivery, isHeld: () => held, failures: () => (troubled ? claim.failures : 0) }
}
