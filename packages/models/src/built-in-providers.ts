import type { ProviderV4 } from '@ai-sdk/provider'
import { demoModel } from './demo/demo-model.ts'
import { lightFetch } from './light-fetch.ts'

export type Env = Record<string, string | undefined>

export interface BuiltInProvider {
  keyVariable?: string
  keyIsOptional?: boolean
  urlVariable?: string
  /** Always passed on, or the provider's package would look in `process.env`. */
  defaultUrl?: string
  /** The only models it has, where that is known. */
  models?: string[]
  /** Packages are imported on first use, to keep start-up quick. */
  load(settings: Settings): Promise<Partial<ProviderV4>>
}

interface Settings {
  baseURL: string
  apiKey: string | undefined
  fetch: typeof fetch
}

export const BUILT_IN_PROVIDERS: Record<string, BuiltInProvider> = {
  openai: {
    keyVariable: 'OPENAI_API_KEY',
    urlVariable: 'OPENAI_BASE_URL',
    defaultUrl: 'https://api.openai.com/v1',
    load: async (settings) => (await import('@ai-sdk/openai')).createOpenAI(settings),
  },
  anthropic: {
    keyVariable: 'ANTHROPIC_API_KEY',
    urlVariable: 'ANTHROPIC_BASE_URL',
    defaultUrl: 'https://api.anthropic.com/v1',
    load: async (settings) => (await import('@ai-sdk/anthropic')).createAnthropic(settings),
  },
  google: {
    keyVariable: 'GOOGLE_GENERATIVE_AI_API_KEY',
    urlVariable: 'GOOGLE_GENERATIVE_AI_BASE_URL',
    defaultUrl: 'https://generativelanguage.googleapis.com/v1beta',
    load: async (settings) => (await import('@ai-sdk/google')).createGoogle(settings),
  },
  compatible: {
    keyVariable: 'RUNLORE_COMPATIBLE_KEY',
    keyIsOptional: true,
    urlVariable: 'RUNLORE_COMPATIBLE_URL',
    load: async (settings) =>
      (await import('@ai-sdk/openai-compatible')).createOpenAICompatible({
        ...settings,
        name: 'compatible',
        includeUsage: true,
        supportsStructuredOutputs: true,
      }),
  },
  demo: {
    models: ['rules'],
    load: async () => ({ languageModel: () => demoModel }),
  },
}

export function settingsOf(provider: BuiltInProvider, env: Env): Settings {
  const read = (name: string | undefined) => (name && env[name]?.trim()) || undefined
  const url = read(provider.urlVariable) ?? provider.defaultUrl ?? ''
  return { baseURL: url.replace(/\/+$/, ''), apiKey: read(provider.keyVariable), fetch: lightFetch }
}

/** What is wrong with the provider's variables, as a clause. */
export function settingsObstacle(provider: BuiltInProvider, env: Env): string | undefined {
  const { keyVariable, keyIsOptional, urlVariable } = provider
  const { baseURL, apiKey } = settingsOf(provider, env)
  if (keyVariable && !keyIsOptional && !apiKey) return `${keyVariable} is not set`
  if (!urlVariable) return undefined
  if (!baseURL) return `${urlVariable} is not set`
  const isHttp = /^https?:\/\//i.test(baseURL) && URL.canParse(baseURL)
  return isHttp ? undefined : `${urlVariable} is not a URL that starts with http:// or https://`
}
