import type { Run, Schedule, ScheduleRequest } from '@runlore/contracts'
import { createDefinitions, type Definitions } from './operations.ts'
import { type List, list, type Paging } from './paging.ts'
import { type CallOptions, route, type Transport } from './transport.ts'

/** A schedule's `next` times are those after this one: now by default. */
type After = { after?: string }

export interface Schedules extends Omit<Definitions<ScheduleRequest, Schedule>, 'get' | 'list'> {
  list(query?: After & Paging, options?: CallOptions): List<Schedule>
  get(name: string, query?: After, options?: CallOptions): Promise<Schedule>
  /** Starts its run now, and resolves once that is accepted. */
  trigger(name: string, options?: CallOptions): Promise<Run>
}

export function createSchedules(http: Transport): Schedules {
  return {
    ...createDefinitions<ScheduleRequest, Schedule>(http, '/v1/schedules'),
    list: (query, options) => list(http, '/v1/schedules', query, options),
    get: (name, query, options) =>
      http.request('GET', route`/v1/schedules/${name}`, { ...options, query }),
    trigger: (name, options) => http.request('POST', route`/v1/schedules/${name}/trigger`, options),
  }
}
