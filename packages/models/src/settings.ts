import type { LanguageModelV4CallOptions } from '@ai-sdk/provider'

export type ModelSettings = Pick<
  LanguageModelV4CallOptions,
  | 'temperature'
  | 'topP'
  | 'topK'
  | 'presencePenalty'
  | 'frequencyPenalty'
  | 'seed'
  | 'stopSequences'
  | 'reasoning'
  | 'toolChoice'
  | 'providerOptions'
  | 'headers'
>
