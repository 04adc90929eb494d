import type {
  EmbeddingModelV2,
  EmbeddingModelV3,
  EmbeddingModelV4,
  LanguageModelV2,
  LanguageModelV3,
  LanguageModelV4,
} from '@ai-sdk/provider'
import {
  BUILT_IN_PROVIDERS,
  settingsObstacle,
  settingsOf,
  type BuiltInProvider,
  type Env,
} from './built-in-providers.ts'

type LanguageModel = LanguageModelV2 | LanguageModelV3 | LanguageModelV4
type EmbeddingModel = EmbeddingModelV2<string> | EmbeddingModelV3 | EmbeddingModelV4
type Factory<Model> = (modelId: string) => Model | PromiseLike<Model>

interface ProviderObject {
  languageModel?: Factory<LanguageModel>
  embeddingModel?: Factory<EmbeddingModel>
  /** The name of `embeddingModel` in version 2 of the specification. */
  textEmbeddingModel?: Factory<EmbeddingModel>
}

/** An AI SDK provider, or a function from a model's name to the model. */
export type ModelProvider = ProviderObject | Factory<LanguageModel | EmbeddingModel>

/** Turns `provider:model` ids into models. */
export interface Registry {
  /** Why the id cannot be used, as a clause that can follow "but". */
  obstacle(id: string): string | undefined
  languageModel(id: string): Promise<LanguageModelV4>
  embeddingModel(id: string): Promise<EmbeddingModel>
}

export function createRegistry(env: Env, providers: Record<string, ModelProvider>): Registry {
  const custom = new Map(Object.entries(providers))
  const builtIn = new Map<string, BuiltInProvider>(
    Object.entries(BUILT_IN_PROVIDERS).filter(([name]) => !custom.has(name)),
  )
  const known = `the providers are ${[...builtIn.keys(), ...custom.keys()].join(', ')}`

  async function create(id: string, kind: 'language' | 'embedding') {
    const { provider: name, model } = splitId(id)
    const entry = builtIn.get(name)
    const provider = entry ? await entry.load(settingsOf(entry, env)) : custom.get(name)
    // AI SDK providers are functions too, but calling one always gives a language model.
    const object = provider as ProviderObject
    const method: Factory<LanguageModel | EmbeddingModel> | undefined =
      kind === 'language'
        ? object.languageModel
        : (object.embeddingModel ?? object.textEmbeddingModel)
    if (method) return method.call(provider, model)
    return typeof provider === 'function' ? provider(model) : undefined
  }

  return {
    obstacle(id) {
      const { provider, model } = splitId(id)
      if (!provider || !model) return `a model id has the form provider:model, and ${known}`
      if (custom.has(provider)) return undefined
      const entry = builtIn.get(provider)
      if (!entry) return `there is no provider "${provider}"; ${known}`
      if (entry.models && !entry.models.includes(model)) {
        return `that provider has only ${entry.models.map((m) => `"${provider}:${m}"`).join(', ')}`
      }
      return settingsObstacle(entry, env)
    },

    languageModel: cached(async (id) => {
      const model = await create(id, 'language')
      if (!model?.specificationVersion || !('doGenerate' in model)) {
        throw new Error('its provider has no such language model')
      }
      if (model.specificationVersion === 'v4') return model
      return (await import('ai')).wrapLanguageModel({ model, middleware: [] })
    }),

    embeddingModel: cached(async (id) => {
      const model = await create(id, 'embedding')
      if (model?.specificationVersion && 'doEmbed' in model) return model
      throw new Error('its provider has no such embedding model')
    }),
  }
}

export function splitId(id: string): { provider: string; model: string } {
  const [provider = '', ...rest] = id.split(':')
  return { provider: provider.trim(), model: rest.join(':').trim() }
}

/** A model builds its parsers once, so it is worth keeping. A failure to create one is not kept. */
function cached<Model>(create: (id: string) => Promise<Model>): (id: string) => Promise<Model> {
  const models = new Map<string, Promise<Model>>()
  return (id) => {
    let model = models.get(id)
    if (!model) {
      model = create(id)
      models.set(id, model)
      model.catch(() => models.delete(id))
    }
    return model
  }
}
