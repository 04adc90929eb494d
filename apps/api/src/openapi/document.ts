import { STATUS_CODES } from 'node:http'
import { type JsonObject, problemSchema } from '@runlore/contracts'
import { z } from 'zod'
import type { Route } from '../route.ts'
import { errorResponses } from './errors.ts'
import { BODY_EXAMPLES } from './examples.ts'

const INTRODUCTION = `Durable agent runs and long-term memory on one Postgres.

Send \`Authorization: Bearer KEY\`. A list is \`{data, nextCursor}\`: pass \`nextCursor\` as \`?cursor\`
until it is null. An error is an RFC 9457 problem document: branch on its \`code\`.`

/** A route is under the first whose pattern its path matches. They are shown in this order. */
const TAGS: [string, RegExp][] = [
  ['Runs', /^\/v1\/(runs|approvals|schedules|evals)/],
  ['Chat protocols', /^\/v1\/(chat|ag-ui|mcp)|\/tokens$/],
  ['Memory', /\/(memories|episodes|consolidations|remember)/],
  ['Users and sessions', /^\/v1\/(users|sessions|state|erasures)/],
  ['Knowledge and files', /^\/v1\/(spaces|files)/],
  ['Agents and tools', /^\/v1\/(agents|tools)/],
  ['Cost', /^\/v1\/(usage|budgets|models)/],
  ['Operations', /./],
]

type Describe = (schema: z.ZodType, io: 'input' | 'output') => JsonObject

export function openApiDocument(routes: Route[], version: string): JsonObject {
  const schemas: JsonObject = {}
  // A schema with an id comes back as a definition, and becomes a shared component.
  const describe: Describe = (schema, io) => {
    const json = z.toJSONSchema(z.object({ it: schema }), { io, unrepresentable: 'any' })
    const text = JSON.stringify(json).replaceAll('#/$defs/', '#/components/schemas/')
    const { $defs, properties } = JSON.parse(text) as {
      $defs?: JsonObject
      properties: { it: JsonObject }
    }
    Object.assign(schemas, $defs)
    return properties.it
  }

  const bearer = (description: string): JsonObject => ({
    type: 'http',
    scheme: 'bearer',
    description,
  })
  const paths: Record<string, JsonObject> = {}
  for (const route of routes) {
    paths[route.path] = {
      ...paths[route.path],
      [route.method.toLowerCase()]: operation(route, describe),
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Runlore',
      version,
      description: INTRODUCTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    security: [{ apiKey: [] }],
    tags: TAGS.map(([name]) => ({ name })),
    paths,
    components: {
      schemas,
      securitySchemes: {
        apiKey: bearer("An app's key, or an admin key"),
        userToken: bearer("An end user's token, from POST /v1/users/{userId}/tokens"),
      },
    },
  }
}

function operation(route: Route, describe: Describe): JsonObject {
  const content: JsonObject = {}
  if (route.reply) content['application/json'] = { schema: describe(route.reply, 'output') }
  // Tools read the schema of an event stream as that of each event, so a string would be wrong.
  if (route.produces) content[route.produces] = {}
  const replies = (route.statuses ?? [200]).map((status) => [
    status,
    { description: STATUS_CODES[status] ?? '', ...(status !== 204 && { content }) },
  ])
  const example = BODY_EXAMPLES[`${route.method} ${route.path}`]
  return {
    operationId: operationId(route),
    summary: route.summary,
    tags: TAGS.filter(([, pattern]) => pattern.test(route.path))
      .slice(0, 1)
      .map(([name]) => name),
    ...(route.admin && { description: 'Needs an admin key.' }),
    ...(route.openToTokens && { security: [{ apiKey: [] }, { userToken: [] }] }),
    parameters: [
      ...parameters(route.params, 'path', describe),
      ...parameters(route.query, 'query', describe),
      header('Runlore-App', 'The app that an admin key acts in (default: "default")'),
      ...ownHeaders(route),
      ...(route.method === 'GET' && route.produces === 'text/event-stream'
        ? [header('Last-Event-ID', 'Resumes a live stream after the frame with this id')]
        : []),
    ],
    ...(route.body && {
      requestBody: {
        required: !route.body.safeParse({}).success,
        content: {
          'application/json': {
            schema: describe(route.body, 'input'),
            ...(example !== undefined && { example }),
          },
        },
      },
    }),
    ...(route.consumes && {
      requestBody: {
        content: { [route.consumes]: { schema: { type: 'string', format: 'binary' } } },
      },
    }),
    responses: {
      ...Object.fromEntries(replies),
      ...errorResponses(
        route,
        describe(problemSchema, 'output'),
        route.errorsAsReplies ? content : {},
      ),
    },
  }
}

function parameters(
  schema: z.ZodObject | undefined,
  place: string,
  describe: Describe,
): JsonObject[] {
  return Object.entries<z.ZodType>(schema?.shape ?? {}).map(([name, field]) => {
    const { description, ...type } = describe(field, 'output')
    return {
      name,
      in: place,
      required: !field.safeParse(undefined).success,
      ...(description !== undefined && { description }),
      schema: type,
      // Without it, a viewer makes up keys and sends them.
      ...(type['type'] === 'object' && { example: {} }),
    }
  })
}

function ownHeaders({ method, userHeader, openToTokens }: Route): JsonObject[] {
  if (userHeader) {
    const when = openToTokens ? '. Required with an API key' : ''
    const user = header('Runlore-User', `The end user's id, percent-encoded${when}`)
    return [{ ...user, required: userHeader === 'required' && !openToTokens }]
  }
  return method === 'POST' ? [header('Idempotency-Key', 'Makes a repeat harmless')] : []
}

function header(name: string, description: string): JsonObject {
  return { name, in: 'header', description, schema: { type: 'string', minLength: 1 } }
}

function operationId({ method, path }: Route): string {
  const words = path.replace('/v1', '').replaceAll('{', 'by-').split(/\W+/).filter(Boolean)
  return method.toLowerCase() + words.map((word) => word[0]?.toUpperCase() + word.slice(1)).join('')
}
