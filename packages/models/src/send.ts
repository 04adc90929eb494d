import type { LanguageModelV4, LanguageModelV4CallOptions } from '@ai-sdk/provider'
import { abortable } from './abortable.ts'
import type { Call } from './boundary/rule.ts'
import type { CallIds } from './call-ids.ts'
import { collectStream } from './collect-stream.ts'
import { BrokenReply } from './provider-error.ts'
import { type RawReply, toRawReply } from './reply.ts'
import { revivePrompt } from './stored-prompt.ts'

export interface Sending {
  ids: CallIds
  maxOutputTokens: number | undefined
  idleSeconds: number
  signal: AbortSignal | undefined
}

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Calls the specification directly: `streamText` costs about four times the CPU of `doStream`. */
export async function send(
  model: LanguageModelV4,
  call: Call,
  sending: Sending,
): Promise<RawReply> {
  const { ids, idleSeconds, signal: outer } = sending
  const controller = new AbortController()
  const { signal } = controller
  const abort = (): void => controller.abort(outer?.reason)
  const giveUp = (): void =>
    controller.abort(new BrokenReply(`it was silent for ${idleSeconds} s (modelIdleSeconds)`))
  const idle = setTimeout(giveUp, Math.min(idleSeconds * 1000, LONGEST_TIMER_MS))
  outer?.addEventListener('abort', abort, { once: true })
  try {
    outer?.throwIfAborted()
    const options = {
      ...optionsOf(call),
      maxOutputTokens: sending.maxOutputTokens,
      abortSignal: signal,
    }
    const result = await abortable(signal, async () => {
      if (!call.stream) return model.doGenerate(options)
      const { stream } = await model.doStream(options)
      return collectStream(stream, {
        signal,
        ids,
        onDelta: call.onDelta,
        onPart: () => idle.refresh(),
      })
    })
    return toRawReply(result, ids)
  } finally {
    clearTimeout(idle)
    outer?.removeEventListener('abort', abort)
  }
}

function optionsOf({ settings, prompt, tools, json }: Call): LanguageModelV4CallOptions {
  const hasTools = tools.length > 0
  return {
    ...settings,
    prompt: revivePrompt(prompt),
    tools: hasTools ? tools : undefined,
    toolChoice: hasTools ? settings.toolChoice : undefined,
    responseFormat: json && { type: 'json', ...json },
  }
}
