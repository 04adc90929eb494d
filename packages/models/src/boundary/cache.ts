import type { SharedV4ProviderOptions } from '@ai-sdk/provider'
import type { StoredMessage } from '../stored-prompt.ts'
import { type Adapt, type Call, withDefaults } from './rule.ts'

export const markForCache: Adapt = (call) => {
  // Ours could use up the four, or put a short-lived mark before a long-lived one, which is refused.
  if (hasOwnMarks(call)) return undefined
  const { prompt } = call
  const instructions = prompt.findIndex(({ role }) => role !== 'system') - 1
  const marked = new Set([instructions, ...(call.cacheKey ? reusedEnds(call).slice(-3) : [])])
  return { prompt: prompt.map((message, index) => (marked.has(index) ? mark(message) : message)) }
}

/** The messages with which an earlier prompt has ended, or up to which a later one will repeat this. */
function reusedEnds({ prompt, tools }: Call): number[] {
  const history = prompt.flatMap(({ cachePoint }, index) => (cachePoint ? index : []))
  // Writing costs a quarter more, and without tools no step follows that could read it.
  if (tools.length === 0) return history
  // The cache is searched only 20 blocks back from a mark, and one step can have more.
  const stepBefore = prompt.findLastIndex(({ role }) => role === 'assistant') - 1
  const hasStep = stepBefore > (history.at(-1) ?? -1)
  return [...history, ...(hasStep ? [stepBefore] : []), prompt.length - 1]
}

function mark(message: StoredMessage): StoredMessage {
  const { anthropic, ...others } = message.providerOptions ?? {}
  const marked = { ...anthropic, cacheControl: { type: 'ephemeral' } }
  return { ...message, providerOptions: { ...others, anthropic: marked } }
}

function hasOwnMarks({ prompt, tools, settings }: Call): boolean {
  const isMarked = ({ providerOptions }: { providerOptions?: SharedV4ProviderOptions }): boolean =>
    Boolean(
      providerOptions?.['anthropic']?.['cacheControl'] ??
      providerOptions?.['anthropic']?.['cache_control'],
    )
  return (
    [settings, ...tools, ...prompt].some(isMarked) ||
    prompt.some((message) => message.role !== 'system' && message.content.some(isMarked))
  )
}

export const setCacheKey: Adapt = ({ settings, cacheKey }) =>
  cacheKey
    ? { settings: withDefaults(settings, 'openai', { promptCacheKey: cacheKey }) }
    : undefined
