import type { Log } from '@runlore/log'
import type { Models } from '@runlore/models'
import type { Payer } from '@runlore/usage'
import type { Vocabulary } from './facts/vocabulary.ts'

export interface MemoryServices {
  log: Log
  models: Models
  /** The same services, with their model calls charged to someone and under that one's budgets. */
  billedTo: (payer: Omit<Payer, 'purpose'>) => MemoryServices
  vocabulary: Vocabulary
  /** The models that extract and summarise what was said to this agent. There may be none. */
  modelsFor(agent: string | undefined): string[]
  embeddingModel: string | undefined
  recallTokens: number
  /** A cron expression, or false if nothing is to fade or be merged. */
  consolidation: string | false
}
