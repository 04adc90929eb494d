import type { Event, JsonObject } from '@runlore/contracts'
import type { Draft, StreamAddress } from '@runlore/log'
import { readState, readStateKeys, type StateValue } from '@runlore/sessions'
import type { PinnedAgent } from '../agents.ts'
import { changesIn, readForkState } from '../fork/state.ts'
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

function addressOf({ app, userId, sessionId }: Event): StreamAddress {
  return { app, userId: userId ?? undefined, sessionId: sessionId ?? undefined }
}

/** The stored state that the run sees. */
export async function readRunState(context: StepContext): Promise<JsonObject> {
  const { run, services } = context
  const { delivery } = run
  const ofFork = await forkState(context)
  const stored = ofFork
    ? {}
    : await delivery.read(() => readState(services.log, addressOf(delivery.event)))
  const values = ofFork ?? ownState(run)
  return { ...stored, ...Object.fromEntries(values.map(({ key, value }) => [key, value])) }
}

/** Some keys of it, with the events that set them. Later values come last. */
export async function readRunStateKeys(
  context: StepContext,
  keys: string[],
): Promise<StateValue[]> {
  const { run, services } = context
  const { delivery } = run
  return (
    (await forkState(context, keys)) ?? [
      ...(await delivery.read(() => readStateKeys(services.log, addressOf(delivery.event), keys))),
      ...ownState(run).filter(({ key }) => keys.includes(key)),
    ]
  )
}

function forkState(
  { run, services }: StepContext,
  keys?: string[],
): Promise<StateValue[]> | undefined {
  const { delivery, events, origin } = run
  const { fork } = delivery.event.data
  return (
    fork &&
    origin &&
    delivery.read(() => readForkState(services.log, { events, fork, origin }, keys))
  )
}

/** A run without a session keeps its state among its own events. */
function ownState({ delivery, events }: ClaimedRun): StateValue[] {
  return delivery.event.sessionId === null ? changesIn(events) : []
}
