import { callerIdSchema, erasureSchema, idSchema, queryFlagSchema } from '@runlore/contracts'
import { erase, type ErasureTarget, getErasure } from '@runlore/memory'
import { z } from 'zod'
import { defineRoute, type Route, WithStatus } from '../route.ts'
import { SESSION, sessionParams, USER, userParams } from './params.ts'

const dryRunQuery = z.strictObject({ dryRun: queryFlagSchema.optional() })

export const erasureRoutes: Route[] = [
  eraseRoute({ path: USER, summary: 'Erase a user', params: userParams }, () => ({ kind: 'user' })),
  eraseRoute(
    {
      path: SESSION,
      summary: 'Erase a session, and what was remembered from it',
      params: sessionParams,
      query: dryRunQuery.extend({ keepMemories: queryFlagSchema.optional() }),
    },
    ({ sessionId }, { keepMemories }) => ({ kind: 'session', sessionId, keepMemories }),
  ),
  eraseRoute(
    {
      path: `${SESSION}/messages/{messageId}`,
      summary: 'Erase a message, and what was remembered from it',
      params: sessionParams.extend({ messageId: callerIdSchema }),
    },
    ({ sessionId, messageId }) => ({ kind: 'message', sessionId, messageId }),
  ),
  eraseRoute(
    {
      path: `${USER}/memories/{id}`,
      summary: 'Erase a fact, or any other item by its memoryId',
      params: userParams.extend({ id: idSchema }),
    },
    ({ id }) => ({ kind: 'memory', id }),
  ),
  defineRoute({
    method: 'GET',
    path: '/v1/erasures/{id}',
    summary: "Read an erasure's receipt",
    params: z.object({ id: idSchema }),
    reply: erasureSchema,
    handle: ({ app, params }, { log }) => getErasure(log, app, params.id),
  }),
]

interface Flags {
  dryRun?: boolean | undefined
  keepMemories?: boolean | undefined
}

function eraseRoute<Params extends z.ZodObject>(
  route: { path: string; summary: string; params: Params; query?: z.ZodObject },
  targetOf: (params: z.output<Params>, flags: Flags) => ErasureTarget,
): Route {
  return defineRoute({
    method: 'DELETE',
    query: dryRunQuery as z.ZodObject,
    ...route,
    reply: erasureSchema,
    statuses: [202, 200],
    async handle({ app, by, params, query }, { memory }) {
      const flags: Flags = query
      const user = { app, userId: userParams.parse(params).userId }
      const erasure = await erase(memory, user, {
        target: targetOf(params, flags),
        by,
        dryRun: flags.dryRun,
      })
      return new WithStatus(flags.dryRun ? 200 : 202, erasure)
    },
  })
}
