import type { JSONSchema7, LanguageModelV4, LanguageModelV4FunctionTool } from '@ai-sdk/provider'
import { abortable } from './abortable.ts'
import { exchange, type Lessons, targetOf } from './boundary/for-provider.ts'
import { createCallIds } from './call-ids.ts'
import type { OnDelta } from './collect-stream.ts'
import {
  callFailed,
  combineFailures,
  coolingDown,
  inLine,
  noModel,
  notConfigured,
  type ModelFailure,
} from './failure.ts'
import { coolDownAfter, FREE_PASS, type Gate, type Pass } from './gate.ts'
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
  /** Asked before each try of a model. */
  gate?: Gate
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
    return tryInTurn(models, request, services)
  })
}

async function tryInTurn(
  models: string[],
  request: ModelRequest,
  services: CallServices,
): Promise<ModelOutcome> {
  const { owner, gate } = request
  const last = models.findLast((id) => !services.registry.obstacle(id))
  const failures: ModelFailure[] = []
  const failedAttempts: FailedAttempt[] = []
  const cooling: { model: string; ms: number }[] = []

  /** Undefined if the next model is to be tried. */
  async function tryOne(model: string, isLastResort: boolean): Promise<ModelOutcome | undefined> {
    const entry = (await gate?.enter(model, isLastResort)) ?? FREE_PASS
    // A quota is waited for. A fallback is for a model that fails, and may cost more or answer worse.
    if (entry.kind === 'inLine')
      return { ok: false, failure: inLine(owner, model, failures), failedAttempts }
    if (entry.kind === 'cooling') {
      cooling.push({ model, ms: entry.ms })
      return undefined
    }
    const hasFallback = model !== last && !isLastResort
    const idleSeconds = request.idleSeconds ?? IDLE_SECONDS[hasFallback ? 'withFallback' : 'last']
    const result = await attempt(model, { ...request, idleSeconds }, entry, services)
    if ('reply' in result) return { ok: true, model, ...result.reply, failedAttempts }
    failures.push(result.failure)
    if (result.sent) failedAttempts.push(result.sent)
    return undefined
  }

  for (const model of models) {
    const obstacle = services.registry.obstacle(model)
    if (obstacle) failures.push(notConfigured(owner, model, obstacle))
    const outcome = obstacle ? undefined : await tryOne(model, false)
    if (outcome) return outcome
  }
  // If they are all cooling down, it waits for the first to come back.
  const [soonest] = failedAttempts.length > 0 ? [] : cooling.toSorted((a, b) => a.ms - b.ms)
  const outcome = soonest && (await tryOne(soonest.model, true))
  const skipped = cooling.map(({ model, ms }) => coolingDown(owner, model, ms))
  return (
    outcome ?? { ok: false, failure: combineFailures([...failures, ...skipped]), failedAttempts }
  )
}

type Timed = ModelRequest & { idleSeconds: number }
type Attempt = { reply: Reply } | { failure: ModelFailure; sent?: FailedAttempt }

async function attempt(
  id: string,
  request: Timed,
  pass: Pass,
  services: CallServices,
): Promise<Attempt> {
  const { registry, redact } = services
  const { owner, signal } = request
  let model: LanguageModelV4 | undefined
  try {
    model = await registry.languageModel(id)
    signal?.throwIfAborted()
    request.onAttempt?.()
    const reply = await ask(model, request, lessonsOf(id, request, services))
    pass.leave({ usage: reply.usage })
    return { reply }
  } catch (thrown) {
    const error = readProviderError(thrown)
    const { status, usage } = error
    pass.leave({ usage, coolDown: coolDownAfter(error) })
    signal?.throwIfAborted()
    if (!model && !error.retryable) return { failure: notConfigured(owner, id, redact(error.text)) }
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
