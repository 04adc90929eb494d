import type { ProviderError } from './provider-error.ts'
import type { Usage } from './reply.ts'

/** Decides when a model may be called. Models know nothing of where that is kept. */
export interface Gate {
  /** With `isLastResort`, a model that is cooling down is called all the same, or waited for. */
  enter(model: string, isLastResort: boolean): Promise<Entry>
}

export type Entry = Pass | { kind: 'cooling'; ms: number } | { kind: 'inLine' }

export interface Pass {
  kind: 'pass'
  /** To be called once, however the call has ended. */
  leave(ended: { usage?: Partial<Usage> | undefined; coolDown?: CoolDown | undefined }): void
}

export const FREE_PASS: Pass = { kind: 'pass', leave() {} }

export interface CoolDown {
  ms: number
  /** After a 429 every call waits. In an outage only those with a fallback keep away. */
  holdsAll: boolean
}

/** For a 429 that does not say how long to wait. */
const SHORTEST_COOL_DOWN_MS = 1000

export function coolDownAfter(error: ProviderError): CoolDown | undefined {
  const holdsAll = error.status === 429 && error.retryable
  const ms = error.retryAfterMs ?? (holdsAll ? SHORTEST_COOL_DOWN_MS : 0)
  return ms > 0 ? { ms, holdsAll } : undefined
}
