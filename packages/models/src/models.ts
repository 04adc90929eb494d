import type { Env } from './built-in-providers.ts'
import { callModels, type ModelOutcome, type ModelRequest } from './call.ts'
import { embedTexts, type EmbedOutcome, type EmbedRequest } from './embed.ts'
import { createRedactor } from './redact.ts'
import { createRegistry, type ModelProvider } from './registry.ts'

export interface ModelsOptions {
  /** The only source of keys and base URLs. */
  env: Env
  /** By name. These override the built-in providers. */
  providers?: Record<string, ModelProvider>
}

export interface Models {
  /** Tries each model once and never sleeps. Throws nothing but the reason of an aborted signal. */
  call(request: ModelRequest): Promise<ModelOutcome>
  /** Throws nothing but the reason of an aborted signal. */
  embed(request: EmbedRequest): Promise<EmbedOutcome>
  /** Why this id cannot be used, found without calling it. */
  check(modelId: string): string | undefined
}

export function createModels({ env, providers = {} }: ModelsOptions): Models {
  const registry = createRegistry(env, providers)
  const services = {
    registry,
    redact: createRedactor(env),
    lessons: new Map(),
  }
  return {
    call: (request) => callModels(request, services),
    embed: (request) => embedTexts(request, services),
    check(modelId) {
      const obstacle = registry.obstacle(modelId)
      return obstacle && `The model "${modelId}" cannot be used: ${obstacle}.`
    },
  }
}
