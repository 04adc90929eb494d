import {
  invalidField,
  type Json,
  type JsonObject,
  messageOf,
  type OpenApiToolDefinition,
  outboundUrlSchema,
  Problem,
} from '@runlore/contracts'
import { importSchema } from './import-schema.ts'
import { loadDocument } from './openapi-document.ts'
import { type Entry, keptEntries, listEntries } from './openapi-entries.ts'
import { isJsonType, readBody, readParameters, Unsupported } from './openapi-inputs.ts'
import { withTrueNames } from './parameter-keys.ts'
import type { Route } from './openapi-route.ts'
import { describe, type Operation, operationNamer } from './operation.ts'
import { listOf, objectOf, resolve, type Shape } from './references.ts'
import type { Channel } from './send.ts'

const MEDIA_TYPES = { '*': { encoding: { '*': { style: true, explode: true } } } } satisfies Shape
const PARAMETER = {
  name: true,
  in: true,
  required: true,
  description: true,
  style: true,
  explode: true,
  content: MEDIA_TYPES,
} satisfies Shape

/** All that a tool is made from, apart from schemas, whose references `importSchema` follows. */
const OPERATION = {
  summary: true,
  description: true,
  parameters: [PARAMETER],
  requestBody: { description: true, required: true, content: MEDIA_TYPES },
} satisfies Shape
const SERVERS = [{ url: true, variables: { '*': { default: true } } }] satisfies Shape

export async function openApiOperations(
  name: string,
  definition: OpenApiToolDefinition,
  channel: Channel,
): Promise<Operation[]> {
  const { document, location } = await loadDocument(definition, channel)
  const field = definition.url === undefined ? 'document' : 'url'
  const entries = listEntries(document, field)
  const nameOf = operationNamer(
    name,
    entries.map(({ id }) => id),
  )
  const operations: Operation[] = []
  for (const entry of keptEntries(entries, definition.operations, field)) {
    try {
      const server = definition.baseUrl ?? serverOf(entry, document, location)
      const refusal = channel.outbound.refusal(server)
      if (refusal) throw invalidField('baseUrl', refusal)
      operations.push({ name: nameOf(entry.id), ...read(entry, document, server, definition) })
    } catch (error) {
      if (error instanceof Problem) throw error
      if (error instanceof Unsupported && !definition.operations) continue
      throw invalidField(field, `operation "${entry.id}": ${messageOf(error)}`)
    }
  }
  if (operations.length === 0) throw invalidField(field, 'has no operation that can be called')
  return operations
}

function serverOf({ operation, item }: Entry, document: JsonObject, location?: string): string {
  const serversOf = (level: JsonObject): Json[] =>
    listOf(resolve(document, level['servers'] ?? [], SERVERS))
  const nearest = [operation, item].find((level) => serversOf(level).length > 0) ?? document
  const { url, variables } = objectOf(serversOf(nearest)[0])
  const filled = (typeof url === 'string' ? url : '/').replace(/\{([^{}]+)\}/g, (_, name) => {
    const value = objectOf(objectOf(variables)[name as string])['default']
    if (typeof value === 'string' || typeof value === 'number') return String(value)
    throw invalidField('baseUrl', `is needed: the server variable "${name}" has no default`)
  })
  const checked = outboundUrlSchema.safeParse(URL.parse(filled, location)?.href)
  if (checked.success) return checked.data
  throw invalidField('baseUrl', 'is needed: the document names no full http(s) URL of a server')
}

function read(
  entry: Entry,
  document: JsonObject,
  server: string,
  definition: OpenApiToolDefinition,
): Omit<Operation, 'name'> {
  const { method, path } = entry
  const operation = objectOf(resolve(document, entry.operation, OPERATION))
  const ofPath = resolve(document, entry.item['parameters'] ?? [], OPERATION.parameters)
  const idempotent = method === 'get' || method === 'head'
  const body = idempotent ? undefined : readBody(operation['requestBody'], document)
  const declared = [...listOf(ofPath), ...listOf(operation['parameters'])]
  const parameters = readParameters(declared.map(objectOf), {
    path,
    hasBody: body !== undefined,
    fixedHeaders: Object.keys(definition.headers ?? {}),
  })
  const inputs = body ? [...parameters, body] : parameters
  const schema = {
    type: 'object',
    properties: Object.fromEntries(inputs.map((input) => [input.key, input.schema])),
    required: inputs.filter((input) => input.required).map((input) => input.key),
    additionalProperties: false,
  }
  const route: Route = {
    method: method.toUpperCase(),
    server,
    path,
    accept: acceptOf(operation['responses']),
    parameters: parameters.map((input) => input.route),
    body: body?.route ?? null,
  }
  const summary = operation['summary'] || operation['description'] || `${route.method} ${path}`
  return {
    ...describe(definition.description, summary, operation['description']),
    inputSchema: withTrueNames(importSchema(schema, document), route),
    idempotent,
    route,
  }
}

function acceptOf(responses: Json | undefined): string {
  const types = Object.entries(objectOf(responses))
    .filter(([status]) => status.startsWith('2'))
    .flatMap(([, response]) => Object.keys(objectOf(objectOf(response)['content'])))
  return `${types.find(isJsonType) ?? 'application/json'}, */*;q=0.5`
}
