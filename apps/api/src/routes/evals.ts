import { evalListingSchema, evalSchema, idSchema, pageFields, pageSchema } from '@runlore/contracts'
import { getEval, listEvals } from '@runlore/evals'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

export const evalRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/evals',
    summary: 'List evals, newest first',
    query: z.strictObject(pageFields),
    reply: pageSchema(evalListingSchema),
    handle: ({ app, query }, { log }) => listEvals(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/evals/{id}',
    slow: true,
    summary: "Read an eval's summary and its rows",
    params: z.object({ id: idSchema }),
    reply: evalSchema,
    handle: ({ app, params }, { log }) => getEval(log, app, params.id),
  }),
]
