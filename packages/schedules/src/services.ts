import type { Limits, ScheduleDefinition } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { Registry } from '@runlore/runs'

/** The app that the config's schedules belong to. */
export const CONFIG_APP = 'default'

export interface ScheduleServices {
  log: Log
  limits: Limits
  /** This process's own config. */
  agents: Registry['agents']
  schedules: Record<string, ScheduleDefinition>
}

export interface ScheduleRef {
  app: string
  name: string
}
