import { createHmac } from 'node:crypto'
import type { Secret } from '@runlore/contracts'

/** The error names the variable, never its value. */
export function readSecret(secret: Secret, env: Record<string, string | undefined>): string {
  const value = env[secret.env]?.trim()
  if (!value) throw new Error(`${secret.env} is not set in the worker's environment.`)
  return value
}

/** The headers of Standard Webhooks. A secret that is not `whsec_` and base64 is the key itself. */
export function signatureHeaders(secret: string, id: string, body: string): Record<string, string> {
  const encoded = /^whsec_([A-Za-z0-9+/]{2,}={0,2})$/.exec(secret)?.[1]
  const key = encoded === undefined ? Buffer.from(secret) : Buffer.from(encoded, 'base64')
  const timestamp = String(Math.floor(Date.now() / 1000))
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  }
}
