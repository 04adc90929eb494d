import { factQuerySchema, factSchema, idSchema, pageSchema } from '@runlore/contracts'
import { getFact, listFacts } from '@runlore/memory'
import { defineRoute, type Route } from '../route.ts'
import { USER, userParams } from './params.ts'

export const memoryRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: `${USER}/memories`,
    summary: "List a user's facts",
    params: userParams,
    query: factQuerySchema,
    reply: pageSchema(factSchema),
    handle: ({ app, params, query }, { log }) => listFacts(log, { app, ...params }, query),
  }),
  defineRoute({
    method: 'GET',
    path: `${USER}/memories/{id}`,
    summary: 'Read a fact, with the words that it came from',
    params: userParams.extend({ id: idSchema }),
    reply: factSchema,
    handle: ({ app, params: { userId, id } }, { log }) => getFact(log, { app, userId }, id),
  }),
]
