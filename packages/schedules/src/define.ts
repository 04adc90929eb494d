import { fileIdsIn } from '@runlore/files'
import {
  inputSchema,
  type JsonObject,
  notFound,
  Problem,
  type Schedule,
  type ScheduleDefinition,
} from '@runlore/contracts'
import { draft, type Log } from '@runlore/log'
import { checkDefinition } from './check.ts'
import { getSchedule } from './read.ts'
import type { ScheduleRef, ScheduleServices } from './services.ts'
import { followDefinitions } from './state.ts'

type Change = ScheduleRef & { by: string }

export async function defineSchedule(
  services: ScheduleServices,
  { app, name, by }: Change,
  definition: ScheduleDefinition,
): Promise<Schedule> {
  const { log } = services
  await refuseConfigName(log, { app, name })
  await checkDefinition(services, app, definition)
  const content = { definition: definition as JsonObject }
  const named = fileIdsIn(inputSchema.safeParse(definition.run.input).data)
  const data = { name, by, ...(named.length > 0 && { files: named }) }
  await log.commit({ stream: { app }, events: [draft('schedule.defined', data, content)] })
  await followDefinitions(log, { app, name })
  return getSchedule(log, { app, name })
}

/** Its runs go on. A definition whose name a config has since taken can be deleted too. */
export async function deleteSchedule(log: Log, { app, name, by }: Change): Promise<void> {
  const [defined] = await log.sql`
    select from runlore.definitions
    where app = ${app} and kind = 'schedule' and name = ${name} and not deleted`
  if (!defined) {
    await refuseConfigName(log, { app, name })
    throw notFound('schedule')
  }
  await log.commit({ stream: { app }, events: [draft('schedule.deleted', { name, by }, null)] })
  await followDefinitions(log, { app, name })
}

async function refuseConfigName({ sql }: Log, { app, name }: ScheduleRef): Promise<void> {
  const [configured] = await sql`
    select from runlore.schedules where app = ${app} and name = ${name} and config is not null`
  if (!configured) return
  throw new Problem(
    'conflict',
    `The schedule "${name}" is defined in a config, so it cannot be changed here.`,
  )
}
