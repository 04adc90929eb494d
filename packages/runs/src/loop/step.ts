import type { Event, JsonObject } from '@runlore/contracts'
import type { Draft, StreamAddress } from '@runlore/log'
import { readState, type StateValue } from '@runlore/sessions'
import type { PinnedAgent } from '../agents.ts'
import type { Background } from './background.ts'
import type { ClaimedRun, Plan } from './claimed-run.ts'
import type { RunServices } from './services.ts'

/** What a model step or a tool step works with. */
export interface StepContext {
  run: ClaimedRun
  agent: PinnedAgent
  services: RunServices
  /** Aborts on timeout, and when the run is cancelled or lost. */
  signal: AbortSignal
  background: Background
  /** The state's `temp:` keys, which last for as long as this worker has the run. */
  temporary: JsonObject
  /** The commit of these results, with whatever follows from them. */
  planAfter: (results: Draft[]) => Plan
  /** Makes that commit. */
  record: (results: Draft[]) => Promise<unknown>
}

export function addressOf({ app, userId, sessionId }: Event): StreamAddress {
  return { app, userId: userId ?? undefined, sessionId: sessionId ?? undefined }
}

/** The stored state that the run sees. */
export async function readRunState({ run, services }: StepContext): Promise<JsonObject> {
  const { delivery } = run
  const stored = await delivery.read(() => readState(services.log, addressOf(delivery.event)))
  return { ...stored, ...Object.fromEntries(ownState(run).map(({ key, value }) => [key, value])) }
}

/** A run without a session keeps its state among its own events. Later changes come last. */
export function ownState({ delivery, events }: ClaimedRun): StateValue[] {
  if (delivery.event.sessionId !== null) return []
  return events
    .filter((event) => event.type === 'state.changed')
    .flatMap(({ id: eventId, content }) =>
      Object.entries(content?.delta ?? {}).map(([key, value]) => ({ key, value, eventId })),
    )
}
