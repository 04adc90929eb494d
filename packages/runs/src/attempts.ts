import type { Event } from '@runlore/contracts'

/** What a run's events say about its calls of the model, for the step in hand and the next. */
export interface Attempts {
  /** Failed calls since the last that was answered. */
  failures: Event<'model.failed'>[]
  /** Whether the last of them has been waited out. */
  waited: boolean
  /** Since the first of them, the time spent in a model's line, and since when more is spent. */
  inLineMs: number
  inLineSince: number | undefined
  /** The number of this step's last attempt. */
  attempt: number
  /** Claims that ended during the current step without a word. */
  lostClaims: number
  /** Answers that did not match the outputSchema. */
  rejections: number
  /** Replies in a row that reached the output limit before any of their calls was whole. */
  cutOffs: number
  /** The last attempt at a step, whose prompt the next one grows from. */
  sent: Event<'model.completed' | 'model.failed'> | undefined
  /** How often this step's prompt has been found too long. */
  overflows: number
  /** By our estimate, the smallest of the run's prompts that has been found too long. */
  tooManyTokens: number
  /** The last prompt that a provider has counted. */
  counted: { estimated: number; actual: number } | undefined
}

/** As at the start of a run, and after a retry or a routing. */
export function noAttempts(): Attempts {
  return {
    failures: [],
    waited: false,
    inLineMs: 0,
    inLineSince: undefined,
    attempt: 0,
    lostClaims: 0,
    rejections: 0,
    cutOffs: 0,
    sent: undefined,
    overflows: 0,
    tooManyTokens: Infinity,
    counted: undefined,
  }
}

export function afterReply(before: Attempts, reply: Event<'model.completed'>): Attempts {
  const { prompt, usage, rejected, finishReason, toolCalls } = reply.data
  const unreadable = Object.keys(reply.content?.parseErrors ?? {}).length
  const isCutOff = finishReason === 'length' && toolCalls > 0 && unreadable === toolCalls
  const isCounted = prompt && prompt.tokens > 0 && usage.inputTokens > 0
  return {
    ...noAttempts(),
    rejections: before.rejections + (rejected ? 1 : 0),
    cutOffs: isCutOff ? before.cutOffs + 1 : 0,
    sent: reply,
    tooManyTokens: before.tooManyTokens,
    counted: isCounted ? { estimated: prompt.tokens, actual: usage.inputTokens } : before.counted,
  }
}

export function afterFailure(before: Attempts, failure: Event<'model.failed'>): Partial<Attempts> {
  const { attempt, prompt, contextTooLong } = failure.data
  return {
    failures: [...before.failures, failure],
    waited: false,
    inLineMs: before.failures.length > 0 ? before.inLineMs : 0,
    attempt,
    lostClaims: 0,
    ...(prompt && { sent: failure }),
    ...(prompt &&
      contextTooLong && {
        overflows: before.overflows + 1,
        tooManyTokens: Math.min(before.tooManyTokens, prompt.tokens),
      }),
  }
}
