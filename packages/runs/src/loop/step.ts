import type { Event, JsonObject } from '@runlore/contracts'
import type { Draft, StreamAddress } from '@runlore/log'
import { readState } from '@runlore/sessions'
import type { PinnedAgent } from '../agents.ts'
import type { ClaimedRun } from './claimed-run.ts'
import type { RunServices } from './services.ts'

/** What a model step or a tool step works with. */
export interface StepContext {
  run: ClaimedRun
  agent: PinnedAgent
  services: RunServices
  /** Aborts on timeout, and when the run is cancelled or lost. */
  signal: AbortSignal
  /** Commits results, with whatever follows from them. */
  record: (results: Draft[]) => Promise<unknown>
}

export function addressOf({ app, userId, sessionId }: Event): StreamAddress {
  return { app, userId: userId ?? undefined, sessionId: sessionId ?? undefined }
}

/** The stored state that the run sees. A run without a session keeps its own among its events. */
export async function readRunState({ run, services }: StepContext): Promise<JsonObject> {
  const { delivery } = run
  const stored = await delivery.read(() => readState(services.log, addressOf(delivery.event)))
  if (delivery.event.sessionId !== null) return stored
  const own = run.events.flatMap((event) =>
    event.type === 'state.changed' ? Object.entries(event.content?.delta ?? {}) : [],
  )
  return { ...stored, ...Object.fromEntries(own) }
}
