import { Problem, type ScheduleDefinition } from '@runlore/contracts'
import { checkRunRequest } from '@runlore/runs'
import { checkTiming } from './calendar.ts'
import type { ScheduleServices } from './services.ts'

/** Throws the problem that its first tick would meet, with the fields under `run`. */
export async function checkDefinition(
  { log, agents }: ScheduleServices,
  app: string,
  definition: ScheduleDefinition,
): Promise<void> {
  checkTiming(definition)
  try {
    await checkRunRequest(log, app, definition.run, agents)
  } catch (error) {
    if (!(error instanceof Problem) || !error.errors) throw error
    const errors = error.errors.map(({ field, message }) => ({ field: `run.${field}`, message }))
    const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ')
    throw new Problem(error.code, detail, errors)
  }
}
