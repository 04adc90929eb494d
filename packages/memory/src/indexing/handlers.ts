import { findStream } from '@runlore/log'
import { backoffMs, defineHandler, type Handler } from '@runlore/outbox'
import { closeEpisodes, closeFullStretches } from '../episodes/close.ts'
import type { MemoryServices } from '../services.ts'
import { userOf } from '../user.ts'
import { embedBatch } from './embed-user.ts'
import { indexUser } from './index-user.ts'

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
    lane: 'database',
    lastOfCommit: true,
    unless: LEAVES_MEMORY_ALONE,
    async handle(delivery) {
      const { event } = delivery
      const user = userOf(event)
      if (!user) return
      await delivery.read(async () => {
        await indexUser(services.log, user)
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
    on: [...ADDS_ITEMS, 'memory.index_requested'],
    lane: 'embedding',
    lastOfCommit: true,
    unless: LEAVES_MEMORY_ALONE,
    async handle(delivery) {
      const { log, embeddingModel: model } = services
      const { signal, attempt } = delivery
      const user = userOf(delivery.event)
      if (!user || !model) return
      await delivery.read(() => indexUser(log, user))
      const stream = await delivery.read(() => findStream(log.sql, user))

      while (stream) {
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
