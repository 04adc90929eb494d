import type { Handler } from '@runlore/outbox'
import { consolidateHandler } from './consolidation/consolidate.ts'
import { episodeHandler } from './episodes/summarize.ts'
import { cascadeHandler } from './erasure/cascade.ts'
import { extractHandler } from './facts/extract.ts'
import { embedHandler, indexHandler } from './indexing/handlers.ts'
import type { MemoryServices } from './services.ts'

export function memoryHandlers(services: MemoryServices): Handler[] {
  return [
    extractHandler,
    indexHandler,
    embedHandler,
    episodeHandler,
    cascadeHandler,
    consolidateHandler,
  ].map((create) => create(services))
}
