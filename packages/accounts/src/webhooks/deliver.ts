import { type Event, messageOf, Problem, type Run, type Webhook } from '@runlore/contracts'
import { showEvent } from '@runlore/files'
import { errorCode, type Log } from '@runlore/log'
import { DeliveryError, type Handler } from '@runlore/outbox'
import { getRun } from '@runlore/runs'
import {
  AddressRefused,
  type Outbound,
  readSecret,
  retryAfterMs,
  signatureHeaders,
} from '@runlore/tools'
import { findWebhook, WEBHOOK_HANDLER } from './definitions.ts'

const TIMEOUT_SECONDS = 15

export interface WebhookServices {
  log: Log
  outbound: Outbound
  /** Where secrets are read from. */
  env: Record<string, string | undefined>
}

export function webhookHandler(services: WebhookServices): Handler {
  const { log } = services
  return {
    name: WEBHOOK_HANDLER,
    // Each webhook has subscriptions of its own.
    on: [],
    lane: 'external',
    // With jitter, the 46 waits come to 26 hours on average.
    retry: { maxAttempts: 47, firstDelayMs: 1000, maxDelayMs: 3_600_000 },
    async handle(delivery) {
      const { event, signal } = delivery
      const name = delivery.handler.slice(WEBHOOK_HANDLER.length + 1)
      const webhook = await delivery.read(() => findWebhook(log, { app: event.app, name }))
      if (!webhook) return
      const run = await delivery.read(() => runOf(log, event))
      if (webhook.agents && !(run && webhook.agents.includes(run.agent))) return
      const payload = webhook.includeContent
        ? { ...(await delivery.read(() => showEvent(log, event))), run }
        : withoutContent(event, run)
      await send(services, webhook, { id: event.id, body: JSON.stringify(payload), signal })
    },
  }
}

/** Null if the event has no run, or the run has been erased. */
async function runOf(log: Log, { app, runId }: Event): Promise<Run | null> {
  if (runId === null) return null
  return getRun(log, { app, id: runId }).catch((error: unknown) => {
    if (error instanceof Problem && error.code === 'not_found') return null
    throw error
  })
}

function withoutContent(event: Event, run: Run | null): object {
  const error = run?.error ? { code: run.error.code, message: '' } : null
  return { ...event, content: null, run: run && { ...run, output: null, error } }
}

async function send(
  { outbound, env }: WebhookServices,
  webhook: Webhook,
  { id, body, signal }: { id: string; body: string; signal: AbortSignal },
): Promise<void> {
  const signature = signatureHeaders(readSecret(webhook.secret, env), id, body)
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000)
  const response = await outbound
    .fetch(webhook.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'Runlore', ...signature },
      body,
      // Following a 301 or 302 drops the body, and the lost event would count as delivered.
      redirect: 'manual',
      signal: AbortSignal.any([signal, timeout]),
    })
    .catch((error: unknown) => {
      if (timeout.aborted) throw new Error(`The endpoint did not answer in ${TIMEOUT_SECONDS} s.`)
      throw unreachable(error)
    })
  // The reply is never read: it could be endless, or repeat what was sent.
  await response.body?.cancel().catch(() => {})
  if (response.ok) return
  throw new DeliveryError(`The endpoint answered ${response.status}.`, {
    permanent: response.status === 410,
    retryAfterMs: retryAfterMs(response.headers.get('retry-after')),
  })
}

function unreachable(error: unknown): Error {
  if (error instanceof AddressRefused) return new DeliveryError(error.message, { permanent: true })
  const cause = (error instanceof Error && error.cause) || error
  return new Error(`The endpoint cannot be reached (${errorCode(cause) || messageOf(cause)}).`)
}
