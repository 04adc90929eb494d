import { createHash } from 'node:crypto'
import type { StoredMessage, StoredPart } from '../stored-prompt.ts'
import type { Adapt, Target } from './rule.ts'

/** The models from before thinking was bound. One that we do not know is taken to bind it. */
const UNBOUND = /claude-(3|[a-z]+-4|[a-z]+-5(?!-\d\b))/
/** These think on a budget, and have no adaptive thinking. */
const BUDGETED = /claude-(3|[a-z]+-4(?!-[6-9]\b))/

const isReasoning = ({ type }: StoredPart): boolean => type.startsWith('reasoning')

function goesTo({ api, provider }: Target, { providerOptions = {} }: StoredPart): boolean {
  // Models that think in tags are trained on histories without them.
  if (providerOptions['runlore']?.['inTags']) return false
  // A gateway from the config may speak any of the formats, and knows what is its own.
  if (api === 'other' && !provider.endsWith('.chat')) return true
  const writer = ['anthropic', 'openai', 'google'].find((name) => name in providerOptions)
  return writer === api || (writer === undefined && api !== 'anthropic')
}

export const ownReasoningOnly: Adapt = ({ prompt }, target) => ({
  prompt: prompt.map((message) => {
    if (message.role !== 'assistant' || !message.content.some(isReasoning)) return message
    const end = message.content.findLastIndex(
      (part) => !isReasoning(part) && (part.type !== 'text' || part.text.trim()),
    )
    const content = message.content.filter(
      (part, index) => !isReasoning(part) || (index < end && goesTo(target, part)),
    )
    return { ...message, content }
  }),
})

/**
 * A thinking block is valid only after the very instructions, tools and messages that it was written
 * after. Each is stamped with a hash of those, as they were sent, and is left out of any prompt in
 * which they differ. Asking Anthropic to drop such blocks would not do: that is not allowed in every
 * mode of thinking, and it turns off the AI SDK's `reasoning` setting.
 */
export const bindThinking: Adapt = ({ prompt, tools, json, stream }, { modelId }) => {
  const before = createHash('sha256').update(JSON.stringify([modelId, tools, json, stream]))
  const stamp = (): string => before.copy().digest('base64url').slice(0, 16)
  // Older models check nothing, and demand the thinking of the turn in hand.
  const keepFrom = UNBOUND.test(modelId) ? startOfTurn(prompt) : Infinity

  const sent = prompt.map((message, index): StoredMessage => {
    let kept = message
    if (message.role === 'assistant' && index < keepFrom && message.content.some(isReasoning)) {
      const here = stamp()
      const holds = (part: StoredPart): boolean =>
        !isReasoning(part) || part.providerOptions?.['runlore']?.['after'] === here
      kept = { ...message, content: message.content.filter(holds) }
    }
    before.update(JSON.stringify([kept.role, kept.content, kept.providerOptions]))
    return kept
  })

  const runlore = { after: stamp() }
  return {
    prompt: sent,
    back: (reply) => ({
      ...reply,
      content: reply.content.map((part) =>
        isReasoning(part)
          ? { ...part, providerOptions: { ...part.providerOptions, runlore } }
          : part,
      ),
    }),
  }
}

/** The turn in hand has no thinking if another model began it, or if its first steps were summarised. */
export const thinkingOffIfMissing: Adapt = ({ prompt, settings }, { modelId }) => {
  const first = prompt[startOfTurn(prompt)]
  if (!BUDGETED.test(modelId) || first?.role !== 'assistant' || first.content.some(isReasoning)) {
    return undefined
  }
  const { anthropic, ...others } = settings.providerOptions ?? {}
  const providerOptions = { ...others, anthropic: { ...anthropic, thinking: undefined } }
  return { settings: { ...settings, reasoning: undefined, providerOptions } }
}

/** Anthropic takes words that follow tool results as part of the same message, so of the same turn. */
function startOfTurn(prompt: StoredMessage[]): number {
  let start = 0
  let afterResults = false
  for (const [index, { role }] of prompt.entries()) {
    if (role !== 'user') afterResults = role === 'tool'
    else if (!afterResults) start = index + 1
  }
  return start
}
