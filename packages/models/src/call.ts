import type { JSONSchema7, LanguageModelV4, LanguageModelV4FunctionTool } from '@ai-sdk/provider'
import { abortable } from './abortable.ts'
import { exchange, type Lessons, targetOf } from './boundary/for-provider.ts'
import { createCallIds } from './call-ids.ts'
import type { OnDelta } from './collect-stream.ts'
import type { CoolDowns } from './cool-downs.ts'
import {
  callFailed,
  combineFailures,
  coolingDown,
  noModel,
  notConfigured,
  type ModelFailure,
} from './failure.ts'
import { readProviderError } from './provider-error.ts'
import type { Redactor } from './redact.ts'
import { splitId, type Registry } from './registry.ts'
import { toReply, type Reply, type Usage } from './reply.ts'
import { send } from './send.ts'
import type { ModelSettings } from './settings.ts'
import type { StoredMessage } from './stored-prompt.ts'

const IDLE_SECONDS = { withFallback: 60, last: 300 }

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
  onDelta?: OnDelta | undefined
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
  /** What each model has shown that it needs. */
  lessons: Map<string, Lessons>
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
    const last = models.findLast((id) => !skipped.has(id) && !services.registry.obstacle(id))
    for (const model of models) {
      const waitMs = skipped.get(model)
      const idleSeconds =
        request.idleSeconds ?? IDLE_SECONDS[model === last ? 'last' : 'withFallback']
      const result: Attempt = waitMs
        ? { failure: coolingDown(request.owner, model, waitMs) }
        : await attempt(model, { ...request, idleSeconds }, services)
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

type Timed = ModelRequest & { idleSeconds: number }
type Attempt = { reply: Reply } | { failure: ModelFailure; sent?: FailedAttempt }

async function attempt(id: string, request: Timed, services: CallServices): Promise<Attempt> {
  const { registry, coolDowns, redact } = services
  const { owner, signal } = request
  const obstacle = registry.obstacle(id)
  if (obstacle) return { failure: notConfigured(owner, id, obstacle) }
  let model: LanguageModelV4 | undefined
  try {
    model = await registry.languageModel(id)
    signal?.throwIfAborted()
    request.onAttempt?.()
    return { reply: await ask(model, request, lessonsOf(id, request, services)) }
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

/** A model that refuses one agent's schema may well take another's, or memory's. */
function lessonsOf(id: string, { owner, json }: ModelRequest, { lessons }: CallServices): Lessons {
  const key = json ? JSON.stringify([id, owner, json.name]) : id
  const known = lessons.get(key) ?? new Set()
  lessons.set(key, known)
  return known
}

async function ask(model: LanguageModelV4, request: Timed, lessons: Lessons): Promise<Reply> {
  const { prompt, tools = [], json, settings = {}, stream, cacheKey, onDelta = () => {} } = request
  const { maxOutputTokens, idleSeconds, signal } = request
  const sending = { ids: createCallIds(prompt), maxOutputTokens, idleSeconds, signal }
  const neutral = { prompt, tools, json, settings, stream, cacheKey, onDelta }
  const reply = await exchange(neutral, targetOf(model), lessons, (call) =>
    send(model, call, sending),
  )
  return toReply(reply)
}
