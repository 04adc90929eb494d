import { Problem, SetupError, toStorableJson } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { checkDefinition } from './check.ts'
import { CONFIG_APP, type ScheduleServices } from './services.ts'

/** As a process starts, once its agents are known. A config with a bad schedule changes none. */
export async function registerSchedules(services: ScheduleServices): Promise<void> {
  const { log, schedules } = services
  for (const [name, definition] of Object.entries(schedules)) {
    await checkDefinition(services, CONFIG_APP, definition).catch((error: unknown) => {
      if (!(error instanceof Problem) || !error.errors) throw error
      throw new SetupError(`The config is invalid. schedules.${name}.${error.message}`)
    })
  }
  await log.sql`select runlore.register_schedules(${toStorableJson(schedules)}::text::json)`
}

export async function followConfig(
  { log, schedules }: ScheduleServices,
  workerId: string,
): Promise<void> {
  await log.sql`select runlore.follow_config(${workerId}, ${toStorableJson(schedules)}::text::json)`
}

/** The names of the configs' schedules that hold this user's id as a value. */
export async function configSchedulesNaming(
  { sql }: Log,
  app: string,
  userId: string,
): Promise<string[]> {
  const rows = await sql<{ name: string }[]>`
    select name from runlore.schedules
    where app = ${app} and jsonb_path_exists(
      config::jsonb->'run', 'strict $.** ? (@ == $user)', jsonb_build_object('user', ${userId}::text))
    order by name`
  return rows.map(({ name }) => name)
}
