import type { JSONSchema7, LanguageModelV4FunctionTool } from '@ai-sdk/provider'
import type { OnDelta } from '../collect-stream.ts'
import type { RawReply } from '../reply.ts'
import type { ModelSettings } from '../settings.ts'
import type { StoredMessage, StoredPart } from '../stored-prompt.ts'

/** The model that one attempt goes to. */
export interface Target {
  /** Whose format it is spoken to in. `other` is a compatible server or a provider from the config. */
  api: 'openai' | 'anthropic' | 'google' | 'other'
  /** As the AI SDK names them, such as `openai.responses` and `gpt-5`. */
  provider: string
  modelId: string
}

/** A request on its way through the rules. */
export interface Call {
  prompt: StoredMessage[]
  tools: LanguageModelV4FunctionTool[]
  json: { name: string; schema: JSONSchema7 } | undefined
  settings: ModelSettings
  stream: boolean
  cacheKey: string | undefined
  onDelta: OnDelta
}

/** What a rule changes on the way out, and how it reads the reply. `back` may throw BadReply. */
export type Change = Partial<Call> & { back?: (reply: RawReply) => RawReply }

export type Adapt = (call: Call, target: Target) => Change | undefined

export type Spoken = Exclude<StoredMessage, { role: 'system' }>

/** Replaces each part of each message by any number of parts. */
export function mapParts(
  prompt: StoredMessage[],
  change: (part: StoredPart, message: Spoken) => StoredPart | StoredPart[],
): StoredMessage[] {
  return prompt.map((message) =>
    message.role === 'system'
      ? message
      : { ...message, content: message.content.flatMap((part) => change(part, message)) },
  )
}

export function said(role: 'user' | 'assistant', text: string): Spoken {
  return { role, content: [{ type: 'text', text }] }
}

/** Puts options for a provider beneath those that the agent's settings have for it. */
export function withDefaults(
  settings: ModelSettings,
  provider: string,
  defaults: NonNullable<ModelSettings['providerOptions']>[string],
): ModelSettings {
  const given = settings.providerOptions
  const own = { ...defaults, ...given?.[provider] }
  return { ...settings, providerOptions: { ...given, [provider]: own } }
}
