import type { WebhookServices } from '@runlore/accounts'
import type { Limits } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { MemoryServices } from '@runlore/memory'
import type { ReplayRules } from '@runlore/outbox'
import type { Registry } from '@runlore/runs'

export interface ApiServices {
  log: Log
  memory: MemoryServices
  registry: Registry
  limits: Limits
  replayRules: ReplayRules
  outbound: WebhookServices['outbound']
  metrics: () => Promise<Response>
  version: string
  /** An admin key that is not in the database. */
  adminKey: string | undefined
  /** The one app that this API serves, whatever a request says. */
  onlyApp: string | undefined
  /** Aborts when the process is shutting down, which ends waits and live streams. */
  closing: AbortSignal
}
