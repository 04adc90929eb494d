import { type Schedule, type ScheduleDefinition, toStorableJson } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { ScheduleRef } from './services.ts'

/** A run that has been decided on. Whoever finds it may accept it: the key makes that one run. */
export interface Start {
  key: string
  /** A trigger has none. */
  tick?: number
  since: number
}

/** A row of runlore.schedules. Times are milliseconds since 1970, by the database's clock. */
interface Progress {
  seenUntil: number
  pending: number[]
  starting: Start | null
  lastRunId: string | null
  error: Schedule['error']
  wakeAt: number | null
}

export interface State extends ScheduleRef, Progress {
  definition: ScheduleDefinition
  revision: string
  /** When it was read. */
  now: number
}

/** After this long, a schedule that someone has been working on is looked at by another. */
export const HOLD_MS = 6000

/** Undefined if the schedule has been deleted. */
export async function readState(log: Log, ref: ScheduleRef): Promise<State | undefined> {
  const { sql } = log
  const { app, name } = ref
  await followDefinitions(log, ref)
  const ms = (time: string): ReturnType<typeof sql.unsafe> =>
    sql.unsafe(`(extract(epoch from ${time}) * 1000)::bigint`)
  const [state] = await sql<State[]>`
    select s.app, s.name, coalesce(s.config, e.content->'definition') as definition, s.revision,
      ${ms('runlore.now()')} as now, ${ms('s.seen_until')} as seen_until,
      ${ms('s.wake_at')} as wake_at, s.starting, s.last_run_id, s.error,
      to_json(array(select ${ms('tick')} from unnest(s.pending) tick)) as pending
    from runlore.schedules s left join runlore.readable_events e on e.id = s.defined_by
    where s.app = ${app} and s.name = ${name}`
  return state?.definition ? state : undefined
}

/** The new state, or undefined if someone else has changed it since it was read. */
export async function changeState(
  { sql }: Log,
  state: State,
  change: Partial<Progress>,
): Promise<State | undefined> {
  const next = { ...state, ...change }
  const { seenUntil, pending, starting, lastRunId, error, wakeAt } = next
  const json = (value: object | null): string | null => value && toStorableJson(value)
  const [changed] = await sql<{ revision: string }[]>`
    update runlore.schedules
    set revision = default, seen_until = ${toTime(seenUntil)},
      pending = ${`{${pending.map(toTime).join()}}`}::text::timestamptz[],
      starting = ${json(starting)}::text::jsonb, last_run_id = ${lastRunId},
      error = ${json(error)}::text::jsonb, wake_at = ${wakeAt === null ? null : toTime(wakeAt)}
    where app = ${state.app} and name = ${state.name} and revision = ${state.revision}
    returning revision`
  return changed && { ...next, ...changed }
}

/** Brings the state of one schedule, or of all, in line with what was defined over HTTP. */
export async function followDefinitions({ sql }: Log, only?: ScheduleRef): Promise<void> {
  await sql`select runlore.follow_schedule_definitions(${only?.app ?? null}, ${only?.name ?? null})`
}

export function toTime(ms: number): string {
  return new Date(ms).toISOString()
}
