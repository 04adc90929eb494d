import { callerIdSchema, erasureSchema, idSchema, queryFlagSchema } from '@runlore/contracts'
import { erase, type ErasureTarget, getErasure } from '@runlore/erasure'
import { z } from 'zod'
import { defineRoute, type Route, WithStatus } from '../route.ts'
import {
  DOCUMENT,
  documentParams,
  dryRunQuery,
  SESSION,
  sessionParams,
  SPACE,
  spaceParams,
  USER,
  userParams,
} from './params.ts'

export const erasureRoutes: Route[] = [
  eraseRoute({ path: USER, summary: 'Erase a user', params: userParams }, (user) => ({
    kind: 'user',
    ...user,
  })),
  eraseRoute(
    {
      path: SESSION,
      summary: 'Erase a session, and what was remembered from it',
      params: sessionParams,
      query: dryRunQuery.extend({ keepMemories: queryFlagSchema.optional() }),
    },
    (session, { keepMemories }) => ({ kind: 'session', ...session, keepMemories }),
  ),
  eraseRoute(
    {
      path: `${SESSION}/messages/{messageId}`,
      summary: 'Erase a message, and what was remembered from it',
      params: sessionParams.extend({ messageId: callerIdSchema }),
    },
    (message) => ({ kind: 'message', ...message }),
  ),
  eraseRoute(
    {
      path: `${USER}/memories/{id}`,
      summary: 'Erase a fact, or any other item by its memoryId',
      params: userParams.extend({ id: idSchema }),
    },
    (item) => ({ kind: 'memory', ...item }),
  ),
  eraseRoute(
    {
      path: '/v1/runs/{id}',
      summary: 'Erase a run and its descendants, and what was remembered from them',
      params: z.object({ id: idSchema }),
    },
    ({ id }) => ({ kind: 'run', id }),
  ),
  eraseRoute(
    { path: SPACE, summary: 'Erase a space, with all of its documents', params: spaceParams },
    (space) => ({ kind: 'space', ...space }),
  ),
  eraseRoute(
    { path: DOCUMENT, summary: 'Erase a document', params: documentParams },
    (document) => ({
      kind: 'document',
      ...document,
    }),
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
  dryRun?: boolean | 'list' | undefined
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
    async handle({ app, by, params, query }, services) {
      const flags: Flags = query
      const target = targetOf(params, flags)
      const erasure = await erase(services.erasure, { app, target, by, dryRun: flags.dryRun })
      return new WithStatus(flags.dryRun ? 200 : 202, erasure)
    },
  })
}
