import type { LanguageModelV4 } from '@ai-sdk/provider'
import { readProviderError } from '../provider-error.ts'
import type { RawReply } from '../reply.ts'
import type { Call, Change, Target } from './rule.ts'
import { type Rule, RULES } from './rules.ts'

/** The rules with an `after` that a model has shown itself to need. */
export type Lessons = Set<Rule>

export function targetOf({ provider = '', modelId = '' }: Partial<LanguageModelV4>): Target {
  // Such as `anthropic.messages`, `vertex.anthropic.messages` and `google.vertex.chat`.
  const names = provider.split('.')
  const api = (['anthropic', 'google', 'openai'] as const).find((name) => names.includes(name))
  return { api: api ?? 'other', provider, modelId }
}

interface Adapted {
  call: Call
  readReply: (reply: RawReply) => RawReply
}

/** Turns a request that is the same for every provider into one that this model takes. */
export function forProvider(neutral: Call, target: Target, lessons: Lessons): Adapted {
  let call = neutral
  const backs: NonNullable<Change['back']>[] = []
  for (const rule of RULES) {
    if (rule.for?.(target) === false || (rule.after && !lessons.has(rule))) continue
    const { back, ...change } = rule.adapt(call, target) ?? {}
    call = { ...call, ...change }
    if (back) backs.push(back)
  }
  return { call, readReply: (reply) => backs.reduceRight((read, back) => back(read), reply) }
}

/** Sends the request, and again for as long as its refusal names a rule that would change it. */
export async function exchange(
  neutral: Call,
  target: Target,
  lessons: Lessons,
  send: (call: Call) => Promise<RawReply>,
): Promise<RawReply> {
  const trying = new Set(lessons)
  for (;;) {
    const { call, readReply } = forProvider(neutral, target, trying)
    let reply: RawReply
    try {
      reply = await send(call)
    } catch (thrown) {
      const error = readProviderError(thrown)
      const remedy = RULES.findLast(
        (rule) => !trying.has(rule) && rule.after?.(error) && rule.adapt(call, target),
      )
      if (!remedy || error.hasBegun) throw thrown
      trying.add(remedy)
      continue
    }
    for (const rule of trying) lessons.add(rule)
    return readReply(reply)
  }
}
