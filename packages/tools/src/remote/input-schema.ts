import { dereference, type Schema } from '@cfworker/json-schema'
import {
  isDeeperThan,
  isJsonObject,
  type Json,
  type JsonObject,
  messageOf,
} from '@runlore/contracts'

const MAX_SCHEMA_DEPTH = 150
const words = (text: string): string[] => text.split(' ')

const HOLDS_SCHEMA = words(
  'items additionalItems unevaluatedItems contains additionalProperties ' +
    'unevaluatedProperties propertyNames not if then else contentSchema',
)
const HOLDS_LIST = words('allOf anyOf oneOf prefixItems')
const HOLDS_MAP = words('properties patternProperties dependentSchemas $defs definitions')
const HOLDS_NUMBER = words(
  'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength ' +
    'minItems maxItems minProperties maxProperties',
)
const TYPES = words('object array string number integer boolean null')

export function holdsOneSchema(keyword: string): boolean {
  return HOLDS_SCHEMA.includes(keyword)
}

/** A copy with each direct subschema replaced. Data, such as a `default`, is not visited. */
export function mapSubschemas(schema: JsonObject, change: (inner: Json) => Json): JsonObject {
  const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    if (HOLDS_MAP.includes(keyword) && isJsonObject(value)) {
      const changed = Object.entries(value).map(([name, inner]) => [name, change(inner)] as const)
      return [keyword, Object.fromEntries(changed)]
    }
    if (keyword === 'dependencies' && isJsonObject(value)) {
      // Each is a schema, or a list of names.
      const changed = Object.entries(value).map(
        ([name, inner]) => [name, Array.isArray(inner) ? inner : change(inner)] as const,
      )
      return [keyword, Object.fromEntries(changed)]
    }
    if (!HOLDS_SCHEMA.includes(keyword) && !HOLDS_LIST.includes(keyword)) return [keyword, value]
    return [keyword, Array.isArray(value) ? value.map((inner) => change(inner)) : change(value)]
  })
  return Object.fromEntries(entries)
}

/** What the keyword's value must be, if it is not that. */
export function keywordFault(keyword: string, value: Json): string | undefined {
  const unless = (ok: boolean, fault: string): string | undefined => (ok ? undefined : fault)
  if (HOLDS_MAP.includes(keyword) && !isJsonObject(value)) return 'an object'
  if (HOLDS_NUMBER.includes(keyword)) return unless(typeof value === 'number', 'a number')
  if (HOLDS_LIST.includes(keyword) || keyword === 'enum') {
    return unless(Array.isArray(value) && value.length > 0, 'a list that is not empty')
  }
  switch (keyword) {
    case 'type': {
      const known = [value].flat().every((type) => typeof type === 'string' && TYPES.includes(type))
      return unless(known, `among ${TYPES.join(', ')}`)
    }
    case 'required': {
      const areNames = Array.isArray(value) && value.every((name) => typeof name === 'string')
      return unless(areNames, 'a list of names')
    }
    case 'pattern':
      return unless(isPattern(value), 'a regular expression that is valid in Unicode mode')
    case 'patternProperties':
      return unless(Object.keys(value ?? {}).every(isPattern), 'keyed by regular expressions')
    default:
      return undefined
  }
}

function isPattern(value: Json): boolean {
  try {
    return typeof value === 'string' && Boolean(new RegExp(value, 'u'))
  } catch {
    return false
  }
}

/** Why no input could be checked against this schema. The validator only finds out in a run. */
export function inputSchemaFault(inputSchema: JsonObject): string | undefined {
  if (inputSchema['type'] !== 'object') return 'must have "type": "object"'
  if (isDeeperThan(inputSchema, MAX_SCHEMA_DEPTH)) return 'is nested too deeply'
  try {
    const root = structuredClone(inputSchema)
    checkSchema(root, dereference(root as Schema))
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}

type Lookup = ReturnType<typeof dereference>

function checkSchema(schema: Json, lookup: Lookup): Json {
  if (typeof schema === 'boolean') return schema
  if (!isJsonObject(schema)) throw new Error(`${JSON.stringify(schema)} is not a schema`)
  for (const [keyword, value] of Object.entries(schema)) {
    const fault = keywordFault(keyword, value)
    if (fault) throw new Error(`"${keyword}" must be ${fault}, not ${JSON.stringify(value)}`)
  }
  checkReference(schema as Schema, lookup)
  return mapSubschemas(schema, (inner) => checkSchema(inner, lookup))
}

function checkReference(start: Schema, lookup: Lookup): void {
  const seen = new Set<Schema>()
  let schema: Schema | boolean = start
  while (typeof schema === 'object' && schema.$ref !== undefined) {
    if (seen.has(schema)) throw new Error(`the $ref "${schema.$ref}" leads only to itself`)
    seen.add(schema)
    const target: Schema | boolean | undefined = lookup[schema.__absolute_ref__ ?? schema.$ref]
    if (target === undefined) throw new Error(`the $ref "${schema.$ref}" is not in the schema`)
    schema = target
  }
}
