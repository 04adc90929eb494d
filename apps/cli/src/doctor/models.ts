import type { Config } from '@runlore/contracts'
import { createLocalProvider, createModels, type ModelProvider, type Models } from '@runlore/models'
import type { Env, Settings } from '../settings.ts'
import { type Check, fail, ok, warn } from './check.ts'

export function modelsOf(config: Config, env: Env): Models {
  const own = config.providers as Record<string, ModelProvider>
  return createModels({ env, providers: { local: createLocalProvider(env), ...own } })
}

export function configuredModels(
  config: Config,
  settings: Settings,
): { language: string[]; embedding: string | undefined } {
  const ofAgents = Object.values(config.agents).flatMap(({ model = [], compactionModel = [] }) =>
    [model, compactionModel].flat(),
  )
  return {
    language: Array.from(
      new Set([...settings.defaultModels, ...settings.memoryModels, ...ofAgents]),
    ),
    embedding: config.memory.embeddingModel ?? settings.RUNLORE_EMBEDDING_MODEL,
  }
}

/** Whether each model's provider is known and has its key. No model is called. */
export function checkModels(config: Config, settings: Settings, env: Env): Check[] {
  const models = modelsOf(config, env)
  const { language, embedding } = configuredModels(config, settings)
  const ids = embedding ? [...language, embedding] : language
  const fix = "Set that in the environment or in .env, or correct the model's id."
  const checks = ids.flatMap((id) => {
    const obstacle = models.check(id)
    return obstacle ? [fail('models', obstacle, fix)] : []
  })
  const without = Object.entries(config.agents).flatMap(([name, { model }]) =>
    model === undefined && settings.defaultModels.length === 0 ? [name] : [],
  )
  if (without.length > 0) {
    const detail = `These agents have no model: ${without.join(', ')}.`
    checks.push(warn('models', detail, 'Set RUNLORE_MODEL, such as to openai:gpt-5.'))
  }
  return checks.length > 0 ? checks : [ok('models', `${ids.join(', ')} are set up`)]
}
