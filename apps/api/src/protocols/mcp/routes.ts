import { jsonSchema, Problem } from '@runlore/contracts'
import { isAllowedOrigin } from '../../cors.ts'
import { countValues } from '../../input.ts'
import { defineRoute, type Route } from '../../route.ts'
import { readIdHeader, readUser } from '../end-user.ts'

/** The SDK keeps a note of every fault in a message. None of our tools takes a long list. */
const MAX_VALUES = 10_000

export const mcpRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: '/v1/mcp',
    summary: 'Memory, documents, agents and code for an MCP client, over Streamable HTTP',
    userHeader: 'optional',
    body: jsonSchema.refine(
      (body) => countValues(JSON.stringify(body)) <= MAX_VALUES,
      `has more than the limit of ${MAX_VALUES} JSON values for MCP`,
    ),
    reply: jsonSchema,
    produces: 'text/event-stream',
    statuses: [200, 202],
    errorsAsReplies: true,
    async handle({ app, by, body, raw }, services) {
      // MCP requires this. Our own host is not trusted, since DNS rebinding would pass as it.
      const origin = raw.headers.get('origin')
      if (origin !== null && !isAllowedOrigin(services.corsOrigins, origin)) {
        throw new Problem('forbidden', 'This Origin is not listed in RUNLORE_CORS_ORIGINS.')
      }
      const space = readIdHeader(raw.headers, 'Runlore-Space')
      const caller = { app, by, userId: readUser(raw.headers), space }
      // The SDK is large, and most installations never serve MCP.
      const { serveMcp } = await import('./server.ts')
      return serveMcp(raw, body, caller, services)
    },
  }),
]
