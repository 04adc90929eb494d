import type { Config } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { createVocabulary, type MemoryServices } from '@runlore/memory'
import type { Models } from '@runlore/models'
import type { PinnedAgent } from '@runlore/runs'
import { billedModels, type Meter } from '@runlore/usage'
import { DEMO_MODEL } from './built-ins.ts'
import type { Settings } from './settings.ts'

interface Parts {
  log: Log
  models: Models
  meter: Meter
  agents: Map<string, PinnedAgent>
  config: Config
  settings: Settings
}

export function wireMemory({
  log,
  models,
  meter,
  agents,
  config,
  settings,
}: Parts): MemoryServices {
  const isDemo = (agent = ''): boolean => agents.get(agent)?.model[0] === DEMO_MODEL
  const memory: MemoryServices = {
    log,
    models,
    billedTo: (payer) => ({ ...memory, models: billedModels(log, meter, models, payer) }),
    vocabulary: createVocabulary(config.memory),
    recallTokens: config.memory.recallTokens,
    consolidation: config.memory.consolidation,
    embeddingModel: config.memory.embeddingModel ?? settings.RUNLORE_EMBEDDING_MODEL,
    modelsFor: (agent) => (isDemo(agent) ? [DEMO_MODEL] : settings.memoryModels),
  }
  return memory
}
