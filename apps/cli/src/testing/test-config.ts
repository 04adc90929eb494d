import type { LanguageModel, EmbeddingModel } from 'ai'
import { DEMO_MODEL } from '../built-ins.ts'
import type { LoadedConfig } from '../plugins/load.ts'

export interface TestOptions {
  /** Answers for every agent: a `scriptedModel`, or any other AI SDK model. */
  model?: Exclude<LanguageModel, string> | undefined
  /** Extracts facts and summarises episodes. By default the demo's fixed rules do. */
  memoryModel?: Exclude<LanguageModel, string> | undefined
  /** Without one, search goes by words alone. */
  embeddingModel?: Exclude<EmbeddingModel, string> | undefined
  /** The only variables that Runlore sees, such as `RUNLORE_ALLOW_HOSTS` or `LOG_LEVEL`. */
  env?: Record<string, string | undefined> | undefined
}

/** They need a key or a download. */
const OUTSIDE_PROVIDERS = ['openai', 'anthropic', 'google', 'compatible', 'local']
const TEST_MODEL = 'test:model'

/**
 * Replaces providers, and leaves the models' ids as they are. So prices and fallbacks work as they do
 * in production, and an agent that is defined over HTTP gets the test's model too.
 */
export function withTestModels(config: LoadedConfig, options: TestOptions): LoadedConfig {
  const { model, memoryModel, embeddingModel } = options
  for (const [name, given] of Object.entries({ model, memoryModel, embeddingModel })) {
    if (given === undefined || 'specificationVersion' in Object(given)) continue
    throw new TypeError(`The option ${name} must be an AI SDK model, such as a scriptedModel([…]).`)
  }

  const providers = { ...config.providers }
  for (const name of OUTSIDE_PROVIDERS) providers[name] ??= refuse
  if (model)
    for (const name of [...Object.keys(providers), ...providersNamedIn(config)]) {
      if (name !== 'demo') providers[name] = () => model
    }
  providers['test'] ??= model ? () => model : refuse
  providers['test-memory'] = {
    languageModel: () => memoryModel,
    embeddingModel: () => embeddingModel,
  }

  // The provider "demo" stays, since memory uses it.
  const agents = Object.entries(config.agents).map(([name, agent]) => {
    const isDemo = model && [agent.model].flat()[0] === DEMO_MODEL
    return [name, isDemo ? { ...agent, model: TEST_MODEL } : agent] as const
  })
  return {
    ...config,
    providers,
    agents: Object.fromEntries(agents),
    model:
      model && [config.model].flat()[0] === DEMO_MODEL ? TEST_MODEL : (config.model ?? TEST_MODEL),
    memory: {
      ...config.memory,
      model: memoryModel ? 'test-memory:model' : DEMO_MODEL,
      embeddingModel: embeddingModel && 'test-memory:embedding',
    },
  }
}

function providersNamedIn({ model, agents }: LoadedConfig): string[] {
  const ids = Object.values(agents).flatMap((agent) => [agent.model, agent.compactionModel])
  return [model, ...ids].flat().flatMap((id) => id?.split(':', 1) ?? [])
}

function refuse(): never {
  throw new Error('a test calls no real model. Pass a `model` to createTestRunlore')
}
