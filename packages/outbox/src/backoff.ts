import { cutText, messageOf } from '@runlore/contracts'
import type { Outcome } from '@runlore/log'
import { DeliveryError, type RetryPolicy } from './handler.ts'

/** About a quarter of an hour in all. */
const DEFAULT_POLICY: RetryPolicy = { maxAttempts: 12, firstDelayMs: 500, maxDelayMs: 300_000 }
const MAX_RETRY_AFTER_MS = 86_400_000

/** Doubles with each failure, and is jittered so that those who failed together part ways. */
export function backoffMs(failures: number, firstDelayMs: number, maxDelayMs: number): number {
  const ceiling = Math.min(firstDelayMs * 2 ** (failures - 1), maxDelayMs)
  return Math.round(ceiling * (0.5 + Math.random() / 2))
}

/** `failures` includes this one. */
export function afterFailure(
  error: unknown,
  failures: number,
  overrides: Partial<RetryPolicy> = {},
): Outcome {
  const policy = { ...DEFAULT_POLICY, ...overrides }
  const advice = error instanceof DeliveryError ? error : undefined
  const message = cutText(messageOf(error), 2000)
  if (advice?.permanent || failures >= policy.maxAttempts) return { status: 'dead', error: message }

  const asked = Math.min(Math.ceil(advice?.retryAfterMs ?? 0), MAX_RETRY_AFTER_MS)
  const delayMs = Math.max(asked, backoffMs(failures, policy.firstDelayMs, policy.maxDelayMs))
  return { status: 'pending', error: message, delayMs }
}
