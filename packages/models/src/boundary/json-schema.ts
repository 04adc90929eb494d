import { unescape } from 'node:querystring'
import { isJsonObject, type Json, type JsonObject } from '@runlore/contracts'

const ONE_OR_LIST = [
  'items',
  'prefixItems',
  'additionalItems',
  'contains',
  'additionalProperties',
  'anyOf',
  'oneOf',
  'allOf',
  'not',
  'if',
  'then',
  'else',
  'propertyNames',
]
const BY_NAME = ['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']

export const objectIn = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {})
export const listIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : [])

export function mapValues(object: JsonObject, change: (value: Json) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))
}

/** Changes every schema within this one, the innermost first. */
export function mapSchema(
  schema: JsonObject,
  change: (node: JsonObject) => JsonObject,
): JsonObject {
  const inner = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(inner)
    return isJsonObject(value) ? mapSchema(value, change) : value
  }
  const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    if (BY_NAME.includes(keyword)) return [keyword, mapValues(objectIn(value), inner)]
    return [keyword, ONE_OR_LIST.includes(keyword) ? inner(value) : value]
  })
  return change(Object.fromEntries(entries))
}

export function nodesOf(schema: JsonObject): JsonObject[] {
  const nodes: JsonObject[] = []
  mapSchema(schema, (node) => {
    nodes.push(node)
    return node
  })
  return nodes
}

export function withNote(node: JsonObject, note: string): JsonObject {
  const { description } = node
  return { ...node, description: typeof description === 'string' ? `${description} ${note}` : note }
}

export function hasType({ type }: JsonObject, wanted: string): boolean {
  return [type].flat().includes(wanted)
}

/** The names along a local `$ref`. */
export function pathOf(reference: Json | undefined): string[] | undefined {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined
  const [, ...names] = reference.split('/')
  return names.map((name) => unescape(name).replaceAll('~1', '/').replaceAll('~0', '~'))
}

export function referred({ $ref }: JsonObject, root: JsonObject): JsonObject | undefined {
  const found = pathOf($ref)?.reduce<Json | undefined>(
    (node, name) => (Array.isArray(node) ? node[Number(name)] : objectIn(node)[name]),
    root,
  )
  return isJsonObject(found) ? found : undefined
}

/** The schema itself, and all that say something about the same value. */
export function facetsOf(schemas: (Json | undefined)[], root: JsonObject): JsonObject[] {
  const facets = new Set(schemas.filter(isJsonObject))
  // A set is iterated up to its newest member, and has each once, so a circle of references ends.
  for (const facet of facets) {
    const { anyOf, oneOf, allOf, then, else: otherwise } = facet
    const more = [referred(facet, root), then, otherwise, ...[anyOf, oneOf, allOf].flatMap(listIn)]
    for (const each of more) if (isJsonObject(each)) facets.add(each)
  }
  return Array.from(facets)
}

export const WRAPPER = 'value'

/** Points the references into the schema's body at where that body is about to be moved. */
export function movedTo(place: string, schema: JsonObject): JsonObject {
  return mapSchema(schema, (node) =>
    isIntoBody(node) ? { ...node, $ref: (node['$ref'] as string).replace('#', place) } : node,
  )
}

export function isIntoBody({ $ref }: JsonObject): boolean {
  const [first] = pathOf($ref) ?? ['$defs']
  return first !== '$defs' && first !== 'definitions'
}

/** An object whose one property holds what the schema describes. */
export function wrap(schema: JsonObject): JsonObject {
  const { $schema, $defs, definitions, ...inner } = movedTo(`#/properties/${WRAPPER}`, schema)
  return {
    ...($schema && { $schema }),
    type: 'object',
    properties: { [WRAPPER]: inner },
    required: [WRAPPER],
    additionalProperties: false,
    ...($defs && { $defs }),
    ...(definitions && { definitions }),
  } as JsonObject
}

/** A model that has ignored the wrapper may still have given the right value. */
export function unwrap(value: Json): Json {
  const isWrapped = isJsonObject(value) && Object.keys(value).join() === WRAPPER
  return isWrapped ? (value[WRAPPER] as Json) : value
}

/** Says what older drafts and OpenAPI 3.0 say, in words that JSON Schema 2020-12 has too. */
export function modernize(schema: JsonObject): JsonObject {
  return mapSchema(schema, (node) => {
    const modern = { ...(Array.isArray(node['items']) || node['prefixItems'] ? tuple(node) : node) }
    if (hasType(modern, 'array')) modern['items'] ??= {}
    if (!Array.isArray(modern['required'])) delete modern['required']
    for (const [flag, bound] of [
      ['exclusiveMinimum', 'minimum'],
      ['exclusiveMaximum', 'maximum'],
    ] as const) {
      if (typeof modern[flag] !== 'boolean') continue
      const limit = modern[flag] ? modern[bound] : undefined
      delete modern[flag]
      if (limit !== undefined) modern[flag] = limit
    }
    return modern
  })
}

/** Some providers ignore `prefixItems`, so `items` and the description say it as well as they can. */
function tuple({ items, prefixItems, additionalItems, ...node }: JsonObject): JsonObject {
  const [members, rest] = Array.isArray(items)
    ? [items, additionalItems]
    : [listIn(prefixItems), items]
  const kinds = distinct([...members, ...(isJsonObject(rest) ? [rest] : [])])
  const order = members.map((member) =>
    [objectIn(member)['type'] ?? 'any'].flat().map(String).join(' or '),
  )
  return withNote(
    {
      ...(rest === false && { maxItems: members.length }),
      ...node,
      ...(members.length > 0 && { prefixItems: members }),
      items: anyOf(kinds),
    },
    `Its items are, in order: ${order.join(', ')}.`,
  )
}

export function distinct(values: Json[]): Json[] {
  return Array.from(new Map(values.map((value) => [JSON.stringify(value), value])).values())
}

export function anyOf(schemas: Json[]): Json {
  return schemas.length > 1 ? { anyOf: schemas } : (schemas[0] ?? {})
}

/** A schema is the same object for every call, so what is made from it is made once. */
export function oncePerSchema<T>(make: (schema: JsonObject) => T): (schema: object) => T {
  const made = new WeakMap<object, T>()
  return (schema) => {
    if (!made.has(schema)) made.set(schema, make(schema as JsonObject))
    return made.get(schema) as T
  }
}
