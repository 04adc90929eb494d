import { STATUS_CODES } from 'node:http'
import { type JsonObject, problemSchema } from '@runlore/contracts'
import { z } from 'zod'
import type { Route } from './route.ts'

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

  const bearer = { type: 'http', scheme: 'bearer' }
  const paths: Record<string, JsonObject> = {}
  for (const route of routes) {
    paths[route.path] = {
      ...paths[route.path],
      [route.method.toLowerCase()]: operation(route, describe),
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Runlore', version, license: { name: 'MIT', identifier: 'MIT' } },
    security: [{ apiKey: [] }],
    paths,
    components: { schemas, securitySchemes: { apiKey: bearer, userToken: bearer } },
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
  const problem = { 'application/problem+json': { schema: describe(problemSchema, 'output') } }
  const ownErrors = route.errorsAsReplies && content
  return {
    operationId: operationId(route),
    summary: route.summary,
    ...(route.admin && { description: 'Needs an admin key.' }),
    ...(route.openToTokens && { security: [{ apiKey: [] }, { userToken: [] }] }),
    parameters: [
      ...parameters(route.params, 'path', describe),
      ...parameters(route.query, 'query', describe),
      header('Runlore-App', 'The app that an admin key acts in (default: "default")'),
      ...ownHeaders(route),
    ],
    ...(route.body && {
      requestBody: {
        required: true,
        content: { 'application/json': { schema: describe(route.body, 'input') } },
      },
    }),
    ...(route.consumes && {
      requestBody: {
        content: { [route.consumes]: { schema: { type: 'string', format: 'binary' } } },
      },
    }),
    responses: {
      ...Object.fromEntries(replies),
      default: { description: 'A problem', content: { ...problem, ...ownErrors } },
    },
  }
}

function parameters(
  schema: z.ZodObject | undefined,
  place: string,
  describe: Describe,
): JsonObject[] {
  return Object.entries<z.ZodType>(schema?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !field.safeParse(undefined).success,
    schema: describe(field, 'output'),
  }))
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
