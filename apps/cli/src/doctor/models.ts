import type { Config } from '@runlore/contracts'
import { createLocalProvider, createModels, type ModelProvider } from '@runlore/models'
import type { Env, Settings } from '../settings.ts'
import { type Check, fail, ok, warn } from './check.ts'

/** Whether each model's provider is known and has its key. No model is called. */
export function checkModels(config: Config, settings: Settings, env: Env): Check[] {
  const own = config.providers as Record<string, ModelProvider>
  const providers = { local: createLocalProvider(env), ...own }
  const models = createModels({ env, providers })
  const ids = new Set([
    ...settings.defaultModels,
    ...settings.memoryModels,
    ...[config.memory.embeddingModel ?? settings.RUNLORE_EMBEDDING_MODEL ?? []].flat(),
    ...Object.values(config.agents).flatMap(({ model }) => model ?? []),
  ])
  const fix = "Set that in the environment or in .env, or correct the model's id."
  const checks = Array.from(ids).flatMap((id) => {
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
  return checks.length > 0 ? checks : [ok('models', `${Array.from(ids).join(', ')} (not called)`)]
}
