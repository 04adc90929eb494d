export interface Schema {
  type?: string | string[]
  format?: string
  $ref?: string
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: boolean | Schema
  items?: Schema | Schema[]
  prefixItems?: Schema[]
  anyOf?: Schema[]
  oneOf?: Schema[]
  allOf?: Schema[]
  $defs?: Record<string, Schema>
  definitions?: Record<string, Schema>
  exclusiveMinimum?: unknown
  maxItems?: number
}

export function everySchema(schema: Schema | boolean | undefined): Schema[] {
  if (typeof schema !== 'object') return []
  const { properties, $defs, definitions, items, prefixItems, anyOf, oneOf, allOf } = schema
  const named = Object.values({ ...properties, ...$defs, ...definitions })
  const listed = [items, prefixItems, anyOf, oneOf, allOf, schema.additionalProperties].flat()
  return [schema, ...[...named, ...listed].flatMap(everySchema)]
}

/** What OpenAI and Anthropic both hold against a schema. */
export function* objectSchemaFaults(schema: Schema): Iterable<string> {
  if (schema.type !== 'object')
    yield `the schema must be of type "object", not "${String(schema.type)}"`
  for (const keyword of ['anyOf', 'oneOf', 'allOf', 'enum', 'not']) {
    if (keyword in schema) yield `the schema may not have ${keyword} at its top level`
  }
  for (const node of everySchema(schema)) {
    if (Array.isArray(node.items)) yield 'items must be a schema, as in JSON Schema 2020-12'
    if (typeof node.exclusiveMinimum === 'boolean') yield 'exclusiveMinimum must be a number'
    if (node.required && !Array.isArray(node.required)) yield 'required must be an array'
    if (node.$ref && !resolves(node.$ref, schema)) yield `the schema has no ${node.$ref}`
  }
}

function resolves(reference: string, root: Schema): boolean {
  const names = reference.split('/').slice(1).map(decodeURIComponent)
  const step = (node: unknown, name: string): unknown =>
    (node as Record<string, unknown> | undefined)?.[name]
  return names.reduce(step, root) !== undefined
}
