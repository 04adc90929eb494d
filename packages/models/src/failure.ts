import type { ProviderError } from './provider-error.ts'
import type { Redactor } from './redact.ts'

export interface ModelFailure {
  /**
   * `budget_reserved`: the call would fit its budget but for others that are in flight. `in_line`: the
   * caller has a place in a model's line, and must park its row.
   */
  code:
    | 'model_not_configured'
    | 'model_failed'
    | 'vetoed'
    | 'hook_failed'
    | 'budget_exceeded'
    | 'budget_reserved'
    | 'in_line'
  message: string
  retryable: boolean
  retryAfterMs?: number
  contextTooLong?: boolean
  /** A model would not take the prompt as it is, and may take another. */
  refused?: boolean
  /** A model answered with nothing that can be used. Asking again at once may help. */
  badReply?: boolean
  /** Why that reply, or a refusal, ended. */
  finishReason?: string
}

/** `obstacle` is a clause, such as "OPENAI_API_KEY is not set". */
export function notConfigured(owner: string, model: string, obstacle: string): ModelFailure {
  const message = sentence(`${owner} uses the model "${model}", but ${obstacle}`)
  return { code: 'model_not_configured', message, retryable: false }
}

export function noModel(owner: string): ModelFailure {
  const message =
    `${owner} has no model. Set RUNLORE_MODEL to provider:model, ` +
    'for example RUNLORE_MODEL=openai:gpt-5-mini with OPENAI_API_KEY.'
  return { code: 'model_not_configured', message, retryable: false }
}

export function coolingDown(owner: string, model: string, retryAfterMs: number): ModelFailure {
  const seconds = Math.ceil(retryAfterMs / 1000)
  const message = `${owner} skipped the model "${model}", which asked for ${seconds} s more rest.`
  return { code: 'model_failed', message, retryable: true, retryAfterMs }
}

export function inLine(owner: string, model: string, earlier: ModelFailure[]): ModelFailure {
  const waits = `${owner} waits for its turn at the model "${model}".`
  const message = [...earlier.map((failure) => failure.message), waits].join(' ')
  return { code: 'in_line', message, retryable: true }
}

export function callFailed(
  owner: string,
  model: string,
  error: ProviderError,
  redact: Redactor,
): ModelFailure {
  const { status, text, retryable, retryAfterMs, contextTooLong, refused, finishReason } = error
  const how = status === undefined ? 'failed' : `failed with status ${status}`
  return {
    code: 'model_failed',
    message: sentence(`${owner} called the model "${model}", which ${how}: ${redact(text)}`),
    retryable,
    ...(retryAfterMs !== undefined && { retryAfterMs }),
    ...(contextTooLong && { contextTooLong }),
    ...(refused && { refused }),
    ...(finishReason && { finishReason }),
    ...(finishReason && retryable && { badReply: true }),
  }
}

/** One failure for a list of models: worth retrying if any is, as soon as the first allows. */
export function combineFailures(failures: ModelFailure[]): ModelFailure {
  const anyFailed = failures.some((failure) => failure.code === 'model_failed')
  const { finishReason } = failures.findLast((failure) => failure.finishReason) ?? {}
  const retryable = failures.filter((failure) => failure.retryable)
  const wait = Math.min(...retryable.map((failure) => failure.retryAfterMs ?? 0))
  // While another model is only away, the run has more to wait for than the next bad reply.
  const badReply = retryable.length > 0 && retryable.every((failure) => failure.badReply)
  // And that model may well take the prompt as it is.
  const refused = failures.some((each) => each.refused) && retryable.every((each) => each.refused)
  return {
    code: anyFailed ? 'model_failed' : 'model_not_configured',
    message: failures.map((failure) => failure.message).join(' '),
    retryable: retryable.length > 0,
    ...(retryable.length > 0 && wait > 0 && { retryAfterMs: wait }),
    ...(failures.some((failure) => failure.contextTooLong) && { contextTooLong: true }),
    ...(refused && { refused }),
    ...(badReply && { badReply }),
    ...(finishReason && { finishReason }),
  }
}

function sentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`
}
