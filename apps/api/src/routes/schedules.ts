import {
  nameSchema,
  pageFields,
  pageSchema,
  queryTimeSchema,
  runSchema,
  scheduleDefinitionSchema,
  scheduleSchema,
} from '@runlore/contracts'
import {
  defineSchedule,
  deleteSchedule,
  getSchedule,
  listSchedules,
  triggerSchedule,
} from '@runlore/schedules'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

const one = { path: '/v1/schedules/{name}', params: z.object({ name: nameSchema }) }
const after = queryTimeSchema.optional()

export const scheduleRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/schedules',
    summary: 'List the schedules, by name',
    query: z.strictObject({ ...pageFields, after }),
    reply: pageSchema(scheduleSchema),
    handle: ({ app, query }, { log }) => listSchedules(log, app, query),
  }),
  defineRoute({
    ...one,
    method: 'GET',
    summary: 'Read a schedule, with its next five times',
    query: z.strictObject({ after }),
    reply: scheduleSchema,
    handle: ({ app, params, query }, { log }) => getSchedule(log, { app, ...params }, query.after),
  }),
  defineRoute({
    ...one,
    method: 'PUT',
    summary: 'Define a schedule, or a new version of it',
    admin: true,
    body: scheduleDefinitionSchema,
    reply: scheduleSchema,
    handle: ({ app, by, params, body }, { scheduling }) =>
      defineSchedule(scheduling, { app, by, ...params }, body),
  }),
  defineRoute({
    ...one,
    method: 'DELETE',
    summary: 'Delete a schedule',
    admin: true,
    statuses: [204],
    handle: ({ app, by, params }, { log }) => deleteSchedule(log, { app, by, ...params }),
  }),
  defineRoute({
    ...one,
    method: 'POST',
    path: `${one.path}/trigger`,
    summary: "Start a schedule's run now",
    reply: runSchema,
    statuses: [202],
    handle: ({ app, params, idempotencyKey }, { scheduling }) =>
      triggerSchedule(scheduling, { app, ...params }, idempotencyKey),
  }),
]
