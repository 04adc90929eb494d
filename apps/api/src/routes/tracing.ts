import {
  idSchema,
  pageFields,
  pageSchema,
  scoreRequestSchema,
  scoreSchema,
  spanSchema,
} from '@runlore/contracts'
import { listScores, readTrace, recordScore } from '@runlore/tracing'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

const params = z.object({ id: idSchema })

export const tracingRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/runs/{id}/trace',
    summary: 'Read the spans of the whole tree that a run is part of',
    params,
    reply: z.object({ data: z.array(spanSchema) }),
    handle: async ({ app, params: { id } }, { log }) => ({
      data: await readTrace(log, { app, id }),
    }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/{id}/scores',
    summary: 'Score a run',
    params,
    body: scoreRequestSchema,
    reply: scoreSchema,
    statuses: [201],
    handle: ({ app, params: { id }, body, idempotencyKey }, { log }) =>
      recordScore(log, { app, id }, body, idempotencyKey),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs/{id}/scores',
    summary: "List a run's scores, oldest first",
    params,
    query: z.strictObject(pageFields),
    reply: pageSchema(scoreSchema),
    handle: ({ app, params: { id }, query }, { log }) => listScores(log, { app, id }, query),
  }),
]
