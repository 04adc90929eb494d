import type { Delivery, Handler } from '@runlore/outbox'
import type { Payer } from '@runlore/usage'
import { consolidateHandler } from './consolidation/consolidate.ts'
import { episodeHandler } from './episodes/summarize.ts'
import { extractHandler } from './facts/extract.ts'
import { embedHandler, indexHandler } from './indexing/handlers.ts'
import type { MemoryServices } from './services.ts'

export function memoryHandlers(services: MemoryServices): Handler[] {
  return [
    extractHandler,
    indexHandler,
    embedHandler,
    episodeHandler,
    (billed: MemoryServices) => consolidateHandler({ ...billed, log: billed.log.patient }),
  ].map((create) => ({
    ...create(services),
    handle: (delivery) => create(services.billedTo(payerOf(delivery))).handle(delivery),
  }))
}

function payerOf({ event, streamId, row, generation }: Delivery): Omit<Payer, 'purpose'> {
  const agent = 'agent' in event.data ? event.data.agent : undefined
  const session = event.type === 'memory.episode_requested' ? event.data.session : undefined
  return {
    app: event.app,
    userId: event.userId ?? undefined,
    owner: session ?? streamId,
    inSession: session !== undefined || event.sessionId !== null,
    agents: agent === undefined ? [] : [agent],
    holder: row,
    generation,
  }
}
