import type { Usage } from './reply.ts'

/** Decides when a model may be called. Models know nothing of where that is kept. */
export interface Gate {
  /** With `isLastResort`, a model that is cooling down is waited for like one that is full. */
  enter(model: string, isLastResort: boolean): Promise<Entry>
}

export type Entry = Pass | { kind: 'cooling'; ms: number } | { kind: 'inLine' }

export interface Pass {
  kind: 'pass'
  /** To be called once, however the call has ended. */
  leave(ended: { usage?: Partial<Usage> | undefined; coolDownMs?: number | undefined }): void
}

export const FREE_PASS: Pass = { kind: 'pass', leave() {} }
