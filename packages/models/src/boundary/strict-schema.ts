import type { Json, JsonObject } from '@runlore/contracts'
import { hasType, listIn, nodesOf, objectIn, oncePerSchema, pathOf } from './json-schema.ts'

const KEYWORDS = new Set([
  '$schema',
  '$id',
  '$defs',
  'definitions',
  '$ref',
  'title',
  'description',
  'default',
  'type',
  'enum',
  'const',
  'anyOf',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'minItems',
  'maxItems',
  'pattern',
  'format',
  'minLength',
  'maxLength',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
])
const FORMATS: Json[] = [
  'date-time',
  'time',
  'date',
  'duration',
  'email',
  'hostname',
  'ipv4',
  'ipv6',
  'uuid',
]

/** Whether OpenAI's strict mode takes it. Answers are checked against the schema either way. */
export const isStrictSchema = oncePerSchema(
  (schema) =>
    schema['type'] === 'object' && !schema['anyOf'] && nodesOf(schema).every(isStrictNode),
)

function isStrictNode(node: JsonObject): boolean {
  const { type, anyOf, $ref, format, items, properties } = node
  const keywords = Object.keys(node)
  if (!keywords.every((keyword) => KEYWORDS.has(keyword))) return false
  if ($ref) return keywords.length === 1 && isDefinition(pathOf($ref))
  const inner = [...Object.values(objectIn(properties)), ...listIn(anyOf), items]
  if ((!type && !anyOf) || inner.some((each) => typeof each === 'boolean')) return false
  if (format !== undefined && !FORMATS.includes(format)) return false
  return !hasType(node, 'object') || isClosed(node)
}

function isDefinition(path: string[] | undefined): boolean {
  return path?.length === 0 || (path?.length === 2 && path[0] !== 'properties')
}

function isClosed({ additionalProperties, properties, required }: JsonObject): boolean {
  const names = Object.keys(objectIn(properties))
  return additionalProperties === false && names.every((name) => listIn(required).includes(name))
}
