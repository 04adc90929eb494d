import { findStream, type Log } from '@runlore/log'
import { backoffMs, defineHandler, type Delivery, type Handler } from '@runlore/outbox'
import { closeEpisodes, closeFullStretches } from '../episodes/close.ts'
import type { MemoryServices } from '../services.ts'
import { userOf } from '../user.ts'
import { embedBatch } from './embed-items.ts'
import { indexInBackground, indexWaiting } from './index-waiting.ts'

/** Each of these may have queued something. Both handlers take all that the user has waiting. */
const ADDS_ITEMS = [
  'message.recorded',
  'messages.dropped',
  'memory.extraction_requested',
  'memory.stated',
  'memory.summarized',
] as const

/** A message that stays out of memory, and takes none out by replacing it. */
const LEAVES_MEMORY_ALONE = '$.memory == "none" && !exists($.replaces)'

export function indexHandler(services: MemoryServices): Handler {
  return defineHandler({
    name: 'memory.index',
    on: [...ADDS_ITEMS, 'memory.index_requested'],
    lane: 'indexing',
    lastOfCommit: true,
    unless: LEAVES_MEMORY_ALONE,
    async handle(delivery) {
      const { event } = delivery
      const user = userOf(event)
      if (!user)
        return delivery.read(() => indexInBackground(services.log, { spaceId: delivery.streamId }))
      await delivery.read(async () => {
        await indexInBackground(services.log, user)
        const session = event.type === 'memory.index_requested' && event.data.closeEpisode
        if (session) await closeEpisodes(services, session, 'requested')
        await closeFullStretches(services, user)
      })
    },
  })
}

/** So that an outage of hours does not fill the table of failures. */
const FAILURES_RECORDED = 3

/** It never gives up, so an outage of the embedder makes no dead letter and needs no operator. */
export function embedHandler(services: MemoryServices): Handler {
  return defineHandler({
    name: 'memory.embed',
    on: services.embeddingModel ? [...ADDS_ITEMS, 'memory.index_requested', 'document.stored'] : [],
    lane: 'embedding',
    lastOfCommit: true,
    unless: LEAVES_MEMORY_ALONE,
    async handle(delivery) {
      const { log, embeddingModel: model } = services
      const { signal, attempt } = delivery
      if (!model) return
      const user = userOf(delivery.event)
      await delivery.read(() => indexWaiting(log, user ?? { spaceId: delivery.streamId }))
      const stream = user
        ? await delivery.read(() => findStream(log.sql, user))
        : { id: delivery.streamId }

      while (stream && !(await isLeftToLater(log, delivery))) {
        const outcome = await delivery.read(() =>
          embedBatch(services, { streamId: stream.id, model, signal }),
        )
        if ('failure' in outcome) {
          const { message, retryAfterMs = 0 } = outcome.failure
          const delayMs = Math.ceil(Math.max(retryAfterMs, backoffMs(attempt, 500, 15_000)))
          const error = attempt <= FAILURES_RECORDED ? message : undefined
          await delivery.commit({}, { status: 'pending', delayMs, error })
          return
        }
        if (!outcome.more) return
        if (delivery.draining.aborted) {
          await delivery.commit({}, { status: 'pending' })
          return
        }
      }
    },
  })
}

/** While many documents are loaded, each worker would else embed the same passages. */
async function isLeftToLater({ sql }: Log, delivery: Delivery): Promise<boolean> {
  const { event, streamId, handler } = delivery
  if (event.type !== 'document.stored') return false
  const later = await delivery.read(
    () => sql`
      select from (
        select id from runlore.events
        where stream_id = ${streamId} and seq > ${event.seq} and type = 'document.stored'
        order by seq desc limit 1
      ) latest
      join runlore.outbox o on o.event_id = latest.id and o.handler = ${handler}
      where o.status in ('pending', 'running')`,
  )
  return later.length > 0
}
