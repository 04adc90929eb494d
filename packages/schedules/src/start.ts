import { Problem } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { acceptRun } from '@runlore/runs'
import type { ScheduleRef, ScheduleServices } from './services.ts'
import { changeState, type Start, type State, toTime } from './state.ts'

/** A caller's key has at most 256 characters, so it cannot be one of these. */
export function keyOf(schedule: string, occasion: string): string {
  return `schedule ${schedule} `.padEnd(256) + occasion
}

export type Outcome = { runId: string } | { refusal: Problem }

/**
 * Accepts the run that the schedule is `starting`, and records how that went. If this throws, the
 * run may or may not be there, and whoever next looks at the schedule finds out.
 */
export async function settleStart(
  services: ScheduleServices,
  state: State,
  start: Start,
  { isOwn }: { isOwn: boolean },
): Promise<Outcome> {
  const { log } = services
  const found = isOwn ? undefined : await findAccepted(log, state, start)
  const outcome = found ? { runId: found } : await accept(services, state, start.key)
  const rest = state.pending.filter((tick) => tick !== start.tick)

  if ('runId' in outcome) {
    const change = { starting: null, pending: rest, lastRunId: outcome.runId, error: null }
    await changeState(log, state, change)
  } else if (start.tick === undefined) {
    // Whoever triggered it is told.
    await changeState(log, state, { starting: null })
  } else {
    const { code, message } = outcome.refusal
    // With `ifBusy: "reject"` the definition asks for this. Any other refusal may pass.
    const pending = code === 'session_busy' ? rest : state.pending
    const error = { code, message, at: toTime(state.now) }
    await changeState(log, state, { starting: null, pending, error })
    if (code !== state.error?.code) {
      log.logger.warn({ app: state.app, schedule: state.name, code }, 'a tick was refused')
    }
  }
  return outcome
}

async function accept(
  { log, limits, agents }: ScheduleServices,
  { app, name, definition }: State,
  idempotencyKey: string,
): Promise<Outcome> {
  try {
    const options = { app, idempotencyKey, maxQueued: limits.queuedRuns, schedule: name, agents }
    return { runId: (await acceptRun(log, definition.run, options)).id }
  } catch (error) {
    if (!(error instanceof Problem) || error.code === 'unavailable') throw error
    // It may have been accepted under the definition before this one.
    const runId = await findRunByKey(log, app, idempotencyKey)
    return runId ? { runId } : { refusal: error }
  }
}

/** The run of a process that died before it could record it. An erasure may have freed its key. */
async function findAccepted({ sql }: Log, state: State, start: Start): Promise<string | undefined> {
  const [run] = await sql<{ id: string }[]>`
    select id from runlore.runs
    where app = ${state.app} and schedule = ${state.name} and created_at >= ${toTime(start.since)}
      and id is distinct from ${state.lastRunId}
    order by created_at limit 1`
  return run?.id
}

export async function findRunByKey(
  { sql }: Log,
  app: string,
  key: string,
): Promise<string | undefined> {
  const [run] = await sql<{ id: string }[]>`
    select e.run_id as id from runlore.idempotency_keys k join runlore.events e on e.id = k.event_id
    where k.app = ${app} and k.key_hash = runlore.hash(${key})`
  return run?.id
}

/** Ask after reading the state: if that is then unchanged, no run has started in between. */
export async function findUnfinishedRun(
  { sql }: Log,
  { app, name }: ScheduleRef,
): Promise<string | undefined> {
  const [run] = await sql<{ id: string }[]>`
    select id from runlore.runs
    where app = ${app} and schedule = ${name} and finished_at is null limit 1`
  return run?.id
}
