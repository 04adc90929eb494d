import { nameSchema } from '@runlore/contracts'
import { setPaused } from '@runlore/runs'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

export const agentRoutes: Route[] = [
  pauseRoute('pause', "Keep an agent's queued runs from starting"),
  pauseRoute('resume', "Let an agent's runs start again"),
]

function pauseRoute(verb: 'pause' | 'resume', summary: string): Route {
  return defineRoute({
    method: 'POST',
    path: `/v1/agents/{name}/${verb}`,
    summary,
    admin: true,
    params: z.object({ name: nameSchema }),
    reply: z.object({ name: z.string(), paused: z.boolean() }),
    handle: ({ app, by, params, idempotencyKey }, { log }) =>
      setPaused(log, { app, agent: params.name, by }, verb === 'pause', idempotencyKey),
  })
}
