import type { EventData } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import { defineHandler, type Handler } from '@runlore/outbox'
import type { UserAddress } from '@runlore/sessions'
import { activeFacts } from '../facts/read.ts'
import { indexWaiting } from '../indexing/index-waiting.ts'
import { flushUses } from '../recall/uses.ts'
import type { MemoryServices } from '../services.ts'
import { userOf } from '../user.ts'
import { findDuplicates } from './duplicates.ts'

const NAME = 'memory.consolidate'
const IDS_PER_EVENT = 1000
const FADED_IN_REPORT = 20
const MAX_FACTS = { facts: 10_000, notes: 10_000 }

type Review = Pick<EventData<'memory.consolidated'>, 'tiers' | 'promoted' | 'faded' | 'links'>

/** No model is called, so the same memories and the same day always give the same result. */
export function consolidateHandler(services: MemoryServices): Handler {
  return defineHandler({
    name: NAME,
    on: ['memory.consolidation_requested'],
    lane: 'memory',
    async handle(delivery) {
      const { event, streamId } = delivery
      const user = userOf(event)
      if (!user) return
      const events = await delivery.read(() => consolidate(services, user, streamId, event.id))
      await delivery.commit({ stream: { id: streamId }, events }, { status: 'done' })
    },
  })
}

async function consolidate(
  services: MemoryServices,
  user: UserAddress,
  streamId: string,
  causeId: string,
): Promise<Draft[]> {
  const { log, embeddingModel = null } = services
  await Promise.all([indexWaiting(log, user), flushUses(log)])
  const [{ review }] = await log.sql<[{ review: Review }]>`
    select runlore.review_memory(${streamId}, ${embeddingModel}) as review`
  const forgets = services.consolidation !== false
  const faded = forgets ? review.faded : []
  const merges = forgets ? findDuplicates(await activeFacts(services, user, MAX_FACTS)) : []

  const events: Draft[] = merges.map((merge) => draft('memory.merged', merge, null, { causeId }))
  for (let from = 0; from < faded.length; from += IDS_PER_EVENT) {
    events.push(
      draft('memory.faded', { ids: faded.slice(from, from + IDS_PER_EVENT) }, null, { causeId }),
    )
  }
  const report = {
    ...review,
    faded: faded.slice(0, FADED_IN_REPORT),
    fadedCount: faded.length,
    merged: merges.map(({ kept, merged }) => ({ kept, merged })),
  }
  return [...events, draft('memory.consolidated', report, null, { causeId, completes: NAME })]
}
