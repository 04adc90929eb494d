import type {
  JSONSchema7,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FunctionTool,
} from '@ai-sdk/provider'
import { abortable } from './abortable.ts'
import { collectStream, type DeltaKind } from './collect-stream.ts'
import type { CoolDowns } from './cool-downs.ts'
import {
  callFailed,
  combineFailures,
  coolingDown,
  noModel,
  notConfigured,
  type ModelFailure,
} from './failure.ts'
import { BrokenReply, readProviderError } from './provider-error.ts'
import type { Redactor } from './redact.ts'
import { splitId, type Registry } from './registry.ts'
import { toReply, toUsage, type Reply, type Usage } from './reply.ts'
import { revivePrompt, type StoredMessage } from './stored-prompt.ts'

export type { DeltaKind }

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

export interface ModelRequest {
  /** A primary and its fallbacks. */
  models: string[]
  /** Starts error messages, such as `Agent "support"`. */
  owner: string
  prompt: StoredMessage[]
  tools?: LanguageModelV4FunctionTool[]
  json?: { name: string; schema: JSONSchema7 }
  settings?: ModelSettings
  maxOutputTokens?: number
  stream: boolean
  /** Silence after which an attempt has failed. By default 60 while a fallback remains, else 300. */
  idleSeconds?: number | undefined
  /** The same for calls whose prompts start alike, and not personal. */
  cacheKey?: string | undefined
  signal?: AbortSignal
  /** Called before each try of any model. Earlier deltas are then void. */
  onAttempt?(): void
  /** A piece of a tool's input names its call, by the id that the reply will have for it. */
  onDelta?(kind: DeltaKind, text: string, call?: { id: string; name: string }): void
}

/** A request that a model was sent and failed. Skipped and unconfigured models make none. */
export interface FailedAttempt {
  model: string
  status?: number
  usage?: Usage
}

export type ModelOutcome =
  | ({ ok: true; model: string; failedAttempts: FailedAttempt[] } & Reply)
  | { ok: false; failure: ModelFailure; failedAttempts: FailedAttempt[] }

export interface CallServices {
  registry: Registry
  coolDowns: CoolDowns
  redact: Redactor
}

export function callModels(request: ModelRequest, services: CallServices): Promise<ModelOutcome> {
  return abortable(request.signal, async () => {
    // Canned text must never pass for the answer of a real model that is down.
    const models = [...new Set(request.models)].filter(
      (id, index) => index === 0 || splitId(id).provider !== 'demo',
    )
    if (models.length === 0) {
      return { ok: false, failure: noModel(request.owner), failedAttempts: [] }
    }
    const skipped = modelsToSkip(models, services)
    const failures: ModelFailure[] = []
    const failedAttempts: FailedAttempt[] = []
    for (const model of models) {
      const waitMs = skipped.get(model)
      const result: Attempt = waitMs
        ? { failure: coolingDown(request.owner, model, waitMs) }
        : await attempt(model, request, services)
      if ('reply' in result) return { ok: true, model, ...result.reply, failedAttempts }
      failures.push(result.failure)
      if (result.sent) failedAttempts.push(result.sent)
    }
    return { ok: false, failure: combineFailures(failures), failedAttempts }
  })
}

/** The models that are cooling down, with their waits. If all are, the soonest is still tried. */
function modelsToSkip(models: string[], services: CallServices): Map<string, number> {
  const waits = models
    .filter((model) => !services.registry.obstacle(model))
    .map((model) => [model, services.coolDowns.remainingMs(model)] as const)
    .sort(([, a], [, b]) => a - b)
  return new Map(waits.slice(1).filter(([, ms]) => ms > 0))
}

type Attempt = { reply: Reply } | { failure: ModelFailure; sent?: FailedAttempt }

async function attempt(
  id: string,
  request: ModelRequest,
  services: CallServices,
): Promise<Attempt> {
  const { registry, coolDowns, redact } = services
  const { owner, signal } = request
  const obstacle = registry.obstacle(id)
  if (obstacle) return { failure: notConfigured(owner, id, obstacle) }
  let model: LanguageModelV4 | undefined
  try {
    model = await registry.languageModel(id)
    signal?.throwIfAborted()
    request.onAttempt?.()
    return { reply: await send(model, callOptions(id, request, registry), request) }
  } catch (thrown) {
    signal?.throwIfAborted()
    const error = readProviderError(thrown)
    if (!model && !error.retryable) return { failure: notConfigured(owner, id, redact(error.text)) }
    const { status, usage, retryAfterMs } = error
    if (retryAfterMs) coolDowns.start(id, retryAfterMs)
    return {
      failure: callFailed(owner, id, error, redact),
      sent: { model: id, ...(status !== undefined && { status }), ...(usage && { usage }) },
    }
  }
}

function callOptions(
  id: string,
  request: ModelRequest,
  registry: Registry,
): LanguageModelV4CallOptions {
  const { settings, json } = request
  const tools = request.tools?.length ? request.tools : undefined
  return {
    ...settings,
    prompt: revivePrompt(request.prompt),
    tools,
    toolChoice: tools && settings?.toolChoice,
    responseFormat: json && { type: 'json', ...json },
    maxOutputTokens: request.maxOutputTokens,
    providerOptions: registry.providerOptions(id, settings?.providerOptions, json?.schema),
    abortSignal: request.signal,
  }
}

/** Calls the specification directly: `streamText` costs about four times the CPU of `doStream`. */
async function send(
  model: LanguageModelV4,
  options: LanguageModelV4CallOptions,
  request: ModelRequest,
): Promise<Reply> {
  const result = request.stream
    ? await collectStream((await model.doStream(options)).stream, request)
    : await model.doGenerate(options)
  const { unified, raw } = result.finishReason
  if (unified === 'error' || unified === 'interrupted') {
    throw new BrokenReply(`it ended as "${raw ?? unified}"`, toUsage(result.usage))
  }
  const reply = toReply(result, request.prompt)
  return request.json ? { ...reply, text: result.structuredOutputText ?? reply.text } : reply
}
