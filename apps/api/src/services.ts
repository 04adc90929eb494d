import type { WebhookServices } from '@runlore/accounts'
import type { Limits, Quota } from '@runlore/contracts'
import type { ErasureServices } from '@runlore/erasure'
import type { Log } from '@runlore/log'
import type { MemoryServices } from '@runlore/memory'
import type { ReplayRules } from '@runlore/outbox'
import type { Registry } from '@runlore/runs'
import type { Sandbox } from '@runlore/sandbox'
import type { ScheduleServices } from '@runlore/schedules'

export interface ApiServices {
  log: Log
  memory: MemoryServices
  erasure: ErasureServices
  registry: Registry
  scheduling: ScheduleServices
  limits: Limits
  /** By model, those of this process's config. */
  quotas: Record<string, Quota>
  replayRules: ReplayRules
  outbound: WebhookServices['outbound']
  metrics: () => Promise<Response>
  version: string
  /** The web pages that may call the API. */
  corsOrigins: string[]
  /** Set only where the config lets MCP clients run code. */
  mcpSandbox: Sandbox | undefined
  /** An admin key that is not in the database. */
  adminKey: string | undefined
  /** The one app that this API serves, whatever a request says. */
  onlyApp: string | undefined
  /** Aborts when the process is shutting down, which ends waits and live streams. */
  closing: AbortSignal
  whyNotReady: () => Promise<string | undefined>
}
