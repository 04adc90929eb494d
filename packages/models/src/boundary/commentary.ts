import type { SharedV4ProviderMetadata } from '@ai-sdk/provider'

/** A message's texts are shown one after the other, and the answer must start its own paragraph. */
export const AFTER_COMMENTARY = '\n\n'

export function isCommentary(metadata: SharedV4ProviderMetadata = {}): boolean {
  return Object.values(metadata).some((options) => options['phase'] === 'commentary')
}
