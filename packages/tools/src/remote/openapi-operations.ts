import {
  invalidField,
  isJsonObject,
  type Json,
  type JsonObject,
  messageOf,
  type OpenApiToolDefinition,
  outboundUrlSchema,
  Problem,
} from '@runlore/contracts'
import { importSchema } from './import-schema.ts'
import { loadDocument } from './openapi-document.ts'
import { isJsonType, readBody, readParameters, Unsupported } from './openapi-inputs.ts'
import type { Route } from './openapi-route.ts'
import { describe, keepListed, type Operation, operationNamer } from './operation.ts'
import { follow, listOf, objectOf } from './references.ts'
import type { Channel } from './send.ts'

const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options']

interface Entry {
  id: string
  method: string
  path: string
  item: JsonObject
  operation: JsonObject
}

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
  for (const entry of keepListed(entries, definition.operations, 'operations')) {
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

function listEntries(document: JsonObject, field: string): Entry[] {
  const entries: Entry[] = []
  for (const [path, value] of Object.entries(objectOf(document['paths']))) {
    if (!path.startsWith('/')) continue
    let item: JsonObject
    try {
      item = follow(document, value)
    } catch (error) {
      throw invalidField(field, `path "${path}": ${messageOf(error)}`)
    }
    for (const method of METHODS) {
      const operation = item[method]
      if (!isJsonObject(operation)) continue
      const { operationId } = operation
      const id = typeof operationId === 'string' && operationId ? operationId : `${method} ${path}`
      entries.push({ id, method, path, item, operation })
    }
  }
  const uses = new Map<string, number>()
  for (const { id } of entries) uses.set(id, (uses.get(id) ?? 0) + 1)
  return entries.map((entry) =>
    uses.get(entry.id) === 1 ? entry : { ...entry, id: `${entry.method} ${entry.path}` },
  )
}

function serverOf({ operation, item }: Entry, document: JsonObject, location?: string): string {
  const [server] = [operation, item, document].flatMap((level) => listOf(level['servers']))
  const { url, variables } = objectOf(server)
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
  { method, path, item, operation }: Entry,
  document: JsonObject,
  server: string,
  definition: OpenApiToolDefinition,
): Omit<Operation, 'name'> {
  const idempotent = method === 'get' || method === 'head'
  const body = idempotent ? undefined : readBody(operation['requestBody'], document)
  const declared = [...listOf(item['parameters']), ...listOf(operation['parameters'])]
  const parameters = readParameters(
    declared.map((each) => follow(document, each)),
    { path, hasBody: body !== undefined, fixedHeaders: Object.keys(definition.headers ?? {}) },
  )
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
    inputSchema: importSchema(schema, document),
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
