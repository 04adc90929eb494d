import {
  auditQuerySchema,
  eventSchema,
  pageFields,
  pageSchema,
  workerSchema,
} from '@runlore/contracts'
import { listAudit, listWorkers } from '@runlore/outbox'
import { defineRoute, type Route } from '../route.ts'

export const fleetRoutes: Route[] = [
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
