import { listApps } from '@runlore/accounts'
import {
  auditQuerySchema,
  callerSchema,
  eventSchema,
  modelLoadSchema,
  pageFields,
  pageSchema,
  workerSchema,
} from '@runlore/contracts'
import { listAudit, listWorkers } from '@runlore/outbox'
import { listModelLoads } from '@runlore/usage'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

export const fleetRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/whoami',
    summary: 'Say which key this is, and which app it acts in',
    reply: callerSchema,
    handle: async ({ by, admin, app }) => ({ keyId: by, admin, app }),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/apps',
    summary: 'List the apps, by name',
    admin: true,
    reply: pageSchema(z.object({ name: z.string() })),
    handle: async (_request, { log }) => ({
      data: (await listApps(log)).map((name) => ({ name })),
      nextCursor: null,
    }),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/models',
    summary: "List the models' quotas, with the fleet's use of each",
    admin: true,
    reply: pageSchema(modelLoadSchema),
    handle: async (_request, { log, quotas }) => ({
      data: await listModelLoads(log, await listApps(log), quotas),
      nextCursor: null,
    }),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/workers',
    summary: 'List the workers, oldest first',
    admin: true,
    reply: pageSchema(workerSchema),
    handle: async (_request, { log }) => ({ data: await listWorkers(log), nextCursor: null }),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/metrics',
    summary: "Read the fleet's metrics, as Prometheus text",
    admin: true,
    produces: 'text/plain',
    handle: (_request, { metrics }) => metrics(),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/audit',
    summary: 'List what operators have done, oldest first',
    admin: true,
    query: auditQuerySchema.extend(pageFields),
    reply: pageSchema(eventSchema),
    handle: ({ app, query }, { log }) => listAudit(log, app, query),
  }),
]
