import { type EventData, SCORE_HANDLER, traceIdOf } from '@runlore/contracts'
import { errorCode, type Log } from '@runlore/log'
import { defineHandler, DeliveryError, type Handler } from '@runlore/outbox'
import type { Langfuse, TracingSettings } from './settings.ts'
import { spanIdOf } from './span.ts'

const TIMEOUT_MS = 15_000

/** None unless Langfuse is set up, so that scores then make no outbox rows. */
export function scoreHandlers(log: Log, { langfuse, withText }: TracingSettings): Handler[] {
  if (!langfuse) return []
  const forward = defineHandler({
    name: SCORE_HANDLER,
    on: ['score.recorded'],
    lane: 'external',
    // About a day, as for webhooks.
    retry: { maxAttempts: 47, firstDelayMs: 1000, maxDelayMs: 3_600_000 },
    async handle(delivery) {
      const { id, runId, data, content } = delivery.event
      if (!content || !runId) return
      const [{ accepted }] = await delivery.read(
        () => log.sql<[{ accepted: EventData<'run.accepted'> }]>`
          select data as accepted from runlore.events where id = ${runId}`,
      )
      const score = {
        // Langfuse replaces a score that has the same id, so sending one twice does no harm.
        id,
        traceId: traceIdOf(runId, accepted),
        observationId: accepted.ancestors && spanIdOf(runId),
        name: content.name,
        ...typed(data.value ?? content.label),
        comment: withText ? content.comment : undefined,
      }
      await send(langfuse, score, delivery.signal)
    },
  })
  return [forward]
}

function typed(value: number | boolean | string | undefined): object {
  if (typeof value === 'boolean') return { value: Number(value), dataType: 'BOOLEAN' }
  return { value, dataType: typeof value === 'number' ? 'NUMERIC' : 'CATEGORICAL' }
}

async function send(langfuse: Langfuse, score: object, signal: AbortSignal): Promise<void> {
  const response = await fetch(`${langfuse.url}/api/public/scores`, {
    method: 'POST',
    headers: { authorization: langfuse.authorization, 'content-type': 'application/json' },
    body: JSON.stringify(score),
    // Following a redirect drops the body, and the lost score would count as delivered.
    redirect: 'manual',
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  }).catch((error: Error) => {
    throw new Error(`Langfuse cannot be reached (${errorCode(error.cause) || error.name}).`)
  })
  // The reply is never read: it may repeat what was sent.
  await response.body?.cancel().catch(() => {})
  if (response.ok) return
  throw new DeliveryError(`Langfuse answered ${response.status}.`, {
    permanent: response.status === 400,
    retryAfterMs: Number(response.headers.get('retry-after')) * 1000 || undefined,
  })
}
