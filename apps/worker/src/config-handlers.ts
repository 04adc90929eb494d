import { type HandlerConfig, messageOf, unlessAborted } from '@runlore/contracts'
import { showEvent } from '@runlore/files'
import type { Log } from '@runlore/log'
import { DeliveryError, type Handler } from '@runlore/outbox'

/** A handler from the user's config. It sees the event, and nothing of fences or commits. */
export function configHandler(log: Log, name: string, config: HandlerConfig): Handler {
  const { on, maxAttempts, timeoutSeconds } = config
  return {
    name,
    on,
    lane: 'external',
    retry: maxAttempts === undefined ? {} : { maxAttempts },
    async handle(delivery) {
      const { attempt, signal: lost } = delivery
      const event = await delivery.read(() => showEvent(log, delivery.event))
      const timeout = new AbortController()
      const timer = setTimeout(
        () => timeout.abort(new Error(`The handler did not finish in ${timeoutSeconds} s.`)),
        timeoutSeconds * 1000,
      )
      const signal = AbortSignal.any([lost, timeout.signal])
      try {
        await unlessAborted(config.handle(event, { signal, attempt }), signal)
      } catch (error) {
        throw withAdvice(error)
      } finally {
        clearTimeout(timer)
      }
    },
  }
}

/** Read by shape, so that a config needs no import to say how its failure should be retried. */
function withAdvice(error: unknown): unknown {
  const { permanent, retryAfterMs } = Object(error) as Record<string, unknown>
  const delay = Number.isFinite(retryAfterMs) ? Number(retryAfterMs) : undefined
  if (permanent !== true && delay === undefined) return error
  return new DeliveryError(messageOf(error), { permanent: permanent === true, retryAfterMs: delay })
}
