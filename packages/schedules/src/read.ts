import {
  nameSchema,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  type Schedule,
  type ScheduleDefinition,
  toPage,
} from '@runlore/contracts'
import type { Fragment, Log } from '@runlore/log'
import { readCalendar } from './calendar.ts'
import type { ScheduleRef } from './services.ts'
import { toTime } from './state.ts'

const NEXT_TIMES = 5

interface Stored extends Omit<Schedule, keyof ScheduleDefinition | 'next'> {
  definition: ScheduleDefinition
  now: string
}

export async function getSchedule(
  log: Log,
  { app, name }: ScheduleRef,
  after?: string,
): Promise<Schedule> {
  const [stored] = await readSchedules(log, app, log.sql`name = ${name}`, 1)
  if (!stored) throw notFound('schedule')
  return toSchedule(stored, after)
}

export async function listSchedules(
  log: Log,
  app: string,
  { limit, cursor, after }: PageRequest & { after?: string | undefined },
): Promise<Page<Schedule>> {
  const from = readCursor(cursor, nameSchema) ?? ''
  const stored = await readSchedules(log, app, log.sql`name > ${from}`, limit + 1)
  const page = toPage(stored, limit, ({ name }) => name)
  return { ...page, data: page.data.map((each) => toSchedule(each, after)) }
}

/** Across all apps, the schedules whose latest tick was refused. */
export async function countFailingSchedules({ sql }: Log): Promise<number> {
  const [{ count }] = await sql<[{ count: number }]>`
    select count(*) from runlore.schedules where error is not null and runlore.scope_of(app) = ''`
  return count
}

/** It goes by the definitions, so an imported schedule is there before a worker has seen it. */
function readSchedules(
  { sql }: Log,
  app: string,
  which: Fragment,
  limit: number,
): Promise<Stored[]> {
  return sql<Stored[]>`
    select distinct on (name) name, source, version, updated_at, definition,
      coalesce(cardinality(pending), 0) as pending_ticks, error, runlore.now() as now
    from (
      select name, 'config' as source, null::integer as version, null::timestamptz as updated_at,
        config as definition
      from runlore.schedules where app = ${app} and config is not null
      union all
      select d.name, 'api', d.version, e.at, e.content->'definition'
      from runlore.definitions d join runlore.readable_events e on e.id = d.event_id
      where d.app = ${app} and d.kind = 'schedule' and not d.deleted and not e.erased
    ) defined
    left join (select name, pending, error from runlore.schedules where app = ${app}) s using (name)
    where ${which}
    order by name, source desc limit ${limit}`
}

function toSchedule({ definition, now, ...stored }: Stored, after: string = now): Schedule {
  const next = readCalendar(definition).after(Date.parse(after), NEXT_TIMES).map(toTime)
  return { ...stored, ...definition, next }
}
