import {
  agentListingSchema,
  agentRequestSchema,
  nameSchema,
  pageFields,
  pageSchema,
  toolDefinitionSchema,
  toolListingSchema,
  toolNameSchema,
} from '@runlore/contracts'
import {
  defineAgent,
  defineTool,
  deleteDefinition,
  getAgent,
  getTool,
  listAgents,
  listTools,
} from '@runlore/runs'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

const agentParams = z.object({ name: nameSchema })
const toolParams = z.object({ name: toolNameSchema })
const query = z.strictObject(pageFields)

export const registryRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/agents',
    summary: 'List the agents',
    query,
    reply: pageSchema(agentListingSchema),
    handle: ({ app, query: page }, { registry }) => listAgents(registry, app, page),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/agents/{name}',
    summary: 'Read an agent',
    params: agentParams,
    reply: agentListingSchema,
    handle: ({ app, params }, { registry }) => getAgent(registry, app, params.name),
  }),
  defineRoute({
    method: 'PUT',
    path: '/v1/agents/{name}',
    summary: 'Define an agent, or a new version of it',
    admin: true,
    params: agentParams,
    body: agentRequestSchema,
    reply: agentListingSchema,
    handle: ({ app, by, params, body }, { registry }) =>
      defineAgent(registry, { app, by, ...params }, body),
  }),
  deleteRoute('agent', agentParams),
  defineRoute({
    method: 'GET',
    path: '/v1/tools',
    summary: 'List the tools, with their calls, errors and latency',
    query,
    reply: pageSchema(toolListingSchema),
    handle: ({ app, query: page }, { registry }) => listTools(registry, app, page),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/tools/{name}',
    summary: 'Read a tool, with its calls, errors and latency',
    params: toolParams,
    reply: toolListingSchema,
    handle: ({ app, params }, { registry }) => getTool(registry, app, params.name),
  }),
  defineRoute({
    method: 'PUT',
    path: '/v1/tools/{name}',
    summary: 'Define a tool, or a new version of it',
    admin: true,
    params: toolParams,
    body: toolDefinitionSchema,
    reply: toolListingSchema,
    handle: ({ app, by, params, body }, { registry }) =>
      defineTool(registry, { app, by, ...params }, body),
  }),
  deleteRoute('tool', toolParams),
]

function deleteRoute(kind: 'agent' | 'tool', params: typeof agentParams): Route {
  return defineRoute({
    method: 'DELETE',
    path: `/v1/${kind}s/{name}`,
    summary: `Delete ${kind === 'agent' ? 'an' : 'a'} ${kind}`,
    admin: true,
    params,
    statuses: [204],
    handle: (request, { registry }) =>
      deleteDefinition(registry, kind, { app: request.app, by: request.by, ...request.params }),
  })
}
