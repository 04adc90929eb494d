import { z } from 'zod'
import { timeSchema } from './fields.ts'
import { runRequestSchema } from './runs.ts'

const scheduleFields = {
  cron: z
    .string()
    .max(500)
    .describe('Minute, hour, day, month and weekday, with seconds before them if there are six'),
  timezone: z.string().max(100).default('UTC').describe('An IANA name, such as Europe/Oslo'),
  run: runRequestSchema,
  ifMissed: z.enum(['latest', 'all', 'skip']).default('latest'),
  ifRunning: z.enum(['skip', 'allow']).default('skip'),
  paused: z.boolean().default(false),
}

export const scheduleDefinitionSchema = z
  .strictObject(scheduleFields)
  .refine(({ run }) => run.runAt === undefined, {
    path: ['run', 'runAt'],
    error: 'cannot be used in a schedule, whose cron expression says when',
  })
export type ScheduleDefinition = z.output<typeof scheduleDefinitionSchema>
export type ScheduleRequest = z.input<typeof scheduleDefinitionSchema>

export const scheduleSchema = z
  .object({
    name: z.string(),
    source: z.enum(['config', 'api']),
    version: z.int().nullable(),
    updatedAt: timeSchema.nullable(),
    ...scheduleFields,
    next: z.array(timeSchema).describe('The five times after `after`, also while it is paused'),
    pendingTicks: z.int().describe('Ticks that are due, and wait for a retry or for their turn'),
    error: z
      .object({ code: z.string(), message: z.string(), at: timeSchema })
      .nullable()
      .describe('Why the latest tick was refused, until a run starts or the definition changes'),
  })
  .meta({ id: 'Schedule' })
export type Schedule = z.output<typeof scheduleSchema>
