import { isDeepStrictEqual } from 'node:util'
import type { Plugin } from '@runlore/contracts'
import type {
  ModelOutcome,
  ModelRequest,
  StoredMessage,
  StoredPart,
  ToolCall,
} from '@runlore/models'
import type { Meter, Metered } from '@runlore/usage'
import { z } from 'zod'
import { hasHook, type HookPoint, runHooks } from './run-hooks.ts'
import type { EmbeddingHookCall, ModelHookCall, ModelHookReply } from './types.ts'

const partsSchema = z.array(z.looseObject({ type: z.string() }))
const messageSchema = z.union([
  z.looseObject({ role: z.literal('system'), content: z.string() }),
  z.looseObject({ role: z.enum(['user', 'assistant', 'tool']), content: partsSchema }),
])

const BEFORE_MODEL: HookPoint<ModelHookCall, { prompt: unknown[] }> = {
  name: 'beforeModel',
  change: z.strictObject({ prompt: z.array(messageSchema).min(1) }),
  apply: (call, { prompt }) => ({ ...call, prompt: prompt as StoredMessage[] }),
}

const AFTER_MODEL: HookPoint<ModelHookReply, { text: string } | { content: unknown[] }> = {
  name: 'afterModel',
  change: z.union([z.strictObject({ text: z.string() }), z.strictObject({ content: partsSchema })]),
  apply(reply, change) {
    if ('text' in change) return { ...reply, ...change, content: withText(reply, change.text) }
    const content = change.content as StoredPart[]
    return { ...reply, content, text: textIn(content) }
  },
}

const BEFORE_EMBEDDING: HookPoint<EmbeddingHookCall, { texts: string[] }> = {
  name: 'beforeEmbedding',
  change: z.strictObject({ texts: z.array(z.string()) }),
  apply(call, { texts }) {
    if (texts.length !== call.texts.length) throw new Error('It must return as many texts.')
    return { ...call, texts }
  },
}

/**
 * Every model call goes through the meter, so wrapping it covers routing and memory as well. The hooks
 * are outside it, so that a budget reserves for the prompt that is really sent.
 */
export function withModelHooks(meter: Meter, plugins: Plugin[]): Meter {
  if (!hasHook(plugins, 'beforeModel', 'afterModel', 'beforeEmbedding')) return meter
  return {
    ...meter,
    async call(request, payer) {
      let metered: Metered<ModelOutcome> | undefined
      const send = async (sent: ModelRequest): Promise<ModelOutcome> =>
        (metered = await meter.call(sent, payer)).outcome
      const about = {
        app: payer.app,
        purpose: payer.purpose,
        agent: payer.agents[0],
        runId: payer.run,
      }
      const outcome = await callWithHooks(send, plugins, request, about)
      return { spend: [], ...metered, outcome }
    },
    async embed(request, payer) {
      const { model, texts, signal = new AbortController().signal } = request
      const call = { model, texts: [...texts], signal }
      const before = await runHooks(plugins, BEFORE_EMBEDDING, call, signal)
      if ('code' in before) {
        // A text refused for good never gets a vector, which a passing fault must not cause.
        const failure = { ...before, retryable: before.code === 'hook_failed' }
        return { outcome: { ok: false, failure }, spend: [] }
      }
      return meter.embed({ ...request, texts: before.call.texts }, payer)
    },
  }
}

async function callWithHooks(
  send: (request: ModelRequest) => Promise<ModelOutcome>,
  plugins: Plugin[],
  request: ModelRequest,
  about: Pick<ModelHookCall, 'app' | 'purpose' | 'agent' | 'runId'>,
): Promise<ModelOutcome> {
  const { signal = new AbortController().signal } = request
  // Copies, because the prompt shares its parts with the run's events.
  const [ids, prompt] = structuredClone([request.models, request.prompt] as const)
  const asked = { ...about, models: ids, prompt, signal }
  const before = await runHooks(plugins, BEFORE_MODEL, asked, signal)
  if ('code' in before) {
    return { ok: false, failure: { ...before, retryable: false }, failedAttempts: [] }
  }

  const sent = { ...request, prompt: before.call.prompt }
  if (!hasHook(plugins, 'afterModel')) return send(sent)
  // A delta would show readers what the hook has yet to see.
  const outcome = await send({ ...sent, onDelta: () => {} })
  if (!outcome.ok) return outcome

  const { model, text, content } = outcome
  const reply = { ...before.call, model, text, content: structuredClone(content) }
  const after = await runHooks(plugins, AFTER_MODEL, reply, signal)
  if ('code' in after) {
    return {
      ok: false,
      failure: { ...after, retryable: false },
      failedAttempts: outcome.failedAttempts,
    }
  }
  // By value, because a hook may have changed the parts in place.
  const parts = after.call.content
  if (isDeepStrictEqual(parts, content)) return { ...outcome, text: after.call.text }
  const toolCalls = toolCallsIn(parts, outcome.toolCalls)
  return { ...outcome, text: textIn(parts), content: parts, toolCalls }
}

function textIn(content: StoredPart[]): string {
  return content.map((part) => (part.type === 'text' ? part.text : '')).join('')
}

/** One text in place of all: after the reasoning and before the calls, as providers want it. */
function withText({ content }: ModelHookReply, text: string): StoredPart[] {
  const others = content.filter(({ type }) => type !== 'text')
  const place = others.findIndex(({ type }) => type === 'tool-call')
  if (!text) return others
  return others.toSpliced(place < 0 ? others.length : place, 0, { type: 'text', text })
}

function toolCallsIn(content: StoredPart[], original: ToolCall[]): ToolCall[] {
  return content.flatMap((part) => {
    if (part.type !== 'tool-call' || part.providerExecuted) return []
    const { toolCallId: id, toolName: name, input } = part
    return { ...original.find((call) => call.id === id), id, name, input }
  })
}
