import type { Json, JsonObject, OpenApiToolDefinition, ToolCall } from '@runlore/contracts'
import { type Parameter, type Route, routeSchema } from './openapi-route.ts'
import type { Operation } from './operation.ts'
import { headerValue, pathValue, queryPairs, toText } from './parameter-styles.ts'
import { objectOf } from './references.ts'
import { readResult } from './reply.ts'
import { type Channel, isHeaderText, resolveHeaders, send } from './send.ts'

type Given = Parameter & { value: Json }

export async function callOpenApi(
  definition: OpenApiToolDefinition,
  { operation, input }: { operation: Operation; input: JsonObject },
  call: ToolCall,
  channel: Channel,
): Promise<Json> {
  const { outbound, secrets } = channel
  const route = routeSchema.parse(operation.route)
  const given = route.parameters.flatMap((parameter) => {
    const value = input[parameter.key] ?? null
    if (value === null) return []
    return { ...parameter, value: parameter.asJson ? JSON.stringify(value) : value }
  })
  const body = bodyOf(route.body, input['body'])
  const { headers, secretHeaders } = resolveHeaders(definition, secrets)
  const response = await send(outbound, {
    url: urlOf(route, given),
    method: route.method,
    headers: {
      accept: route.accept,
      ...headersOf(given),
      ...headers,
      ...(body && { 'content-type': body.type }),
      ...(!operation.idempotent && { 'idempotency-key': call.idempotencyKey }),
    },
    secretHeaders,
    body: body?.text,
    signal: call.abortSignal,
  })
  return readResult(response, channel)
}

function urlOf(route: Route, given: Given[]): string {
  const fill = (template: string): string =>
    template.replace(/\{([^{}]+)\}/g, (_, name: string) => {
      const found = given.find((each) => each.in === 'path' && each.name === name)
      const text = found ? pathValue(name, found.value, found) : ''
      if (text === '') throw new Error(`The path parameter "${name}" cannot be empty.`)
      return text
    })
  // Some documents tell operations apart by a query or a fragment in the path.
  const [path = '', fixedQuery] = fill(route.path.replace(/#.*/, '')).split('?')
  // No encoding saves these: a URL takes %2E%2E as a step up too.
  if (path.split('/').some((segment) => segment === '.' || segment === '..')) {
    throw new Error('A path parameter cannot be "." or "..".')
  }
  const url = new URL(route.server)
  url.pathname = url.pathname.replace(/\/+$/, '') + path
  const pairs = given
    .filter((each) => each.in === 'query')
    .flatMap((each) => queryPairs(each.name, each.value, each))
  url.search = [url.search.slice(1), fixedQuery, ...pairs].filter(Boolean).join('&')
  return url.href
}

function headersOf(given: Given[]): Record<string, string> {
  const headers: Record<string, string> = {}
  for (const parameter of given.filter((each) => each.in === 'header')) {
    const text = headerValue(parameter.value, parameter)
    if (!isHeaderText(text)) {
      throw new Error(`"${parameter.key}" is sent as a header, so it must be one line of ASCII.`)
    }
    headers[parameter.name.toLowerCase()] = text
  }
  return headers
}

function bodyOf(
  body: Route['body'],
  value: Json | undefined,
): { type: string; text: string } | undefined {
  if (body === null || value === undefined) return undefined
  const type = body.mediaType
  if (body.format === 'json') return { type, text: JSON.stringify(value) }
  if (body.format === 'text') return { type, text: toText(value) }
  const pairs = Object.entries(objectOf(value)).flatMap(([name, field]) => {
    const style = Object.hasOwn(body.fields, name) ? body.fields[name] : undefined
    if (style) return queryPairs(name, field, style)
    // With no `encoding`, a list repeats its field and an object is sent as JSON.
    return queryPairs(name, field === null ? [] : [field].flat(), { style: 'form', explode: true })
  })
  return { type, text: pairs.join('&') }
}
