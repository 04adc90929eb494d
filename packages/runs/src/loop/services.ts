import type { Limits } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { Tool } from '@runlore/tools'
import type { Meter } from '@runlore/usage'
import type { PinnedAgent } from '../agents.ts'
import type { ReadRecalled } from '../prompt/sources.ts'
import type { ReadCatalog } from '../registry/catalog.ts'

export interface RecallRequest {
  app: string
  userId: string
  streamId: string
  query: string
  /** The session's turns from this one on are in the prompt already. */
  shownFromTurn: number
  /** The ids of the run's inputs. */
  inputs: string[]
  /** The items that an earlier input of the run was given. */
  given: string[]
  signal: AbortSignal
}

export interface KnowledgeRequest extends Pick<RecallRequest, 'app' | 'query' | 'given'> {
  spaces: string[]
  tokens: number
}

export interface Recalled<Item = { kind: string; id: string }> {
  items: Item[]
  /** The items as quoted data, ready for the prompt. */
  text: string
}

export interface RunServices {
  log: Log
  /** The scope under which the agents are registered. */
  scope: string
  /** Set in the process of an eval, which executes that eval's forks and nothing else. */
  evalId?: string
  meter: Meter
  agents: Map<string, PinnedAgent>
  tools: Map<string, Tool>
  catalog: ReadCatalog
  limits: Limits
  recall(request: RecallRequest): Promise<Recalled | undefined>
  recallKnowledge(request: KnowledgeRequest): Promise<Recalled<{ id: string }> | undefined>
  readRecalled: ReadRecalled
}
