import { isJsonObject, type Json, type JsonObject } from '@runlore/contracts'
import { holdsOneSchema, inputSchemaFault, keywordFault, mapSubschemas } from './input-schema.ts'
import { follow, listOf, lookUp, misdirected, objectOf } from './references.ts'

const LEFT_OUT =
  /^(x-.*|\$(id|schema|anchor|defs)|id|definitions|nullable|discriminator|xml|externalDocs)$/
/** Their values are instances, in which `$ref` is a name like any other. */
const HOLDS_DATA = new Set(['const', 'default', 'example', 'examples'])
const ANNOTATIONS = new Set(['description', 'title', 'default', 'examples', 'deprecated'])

/**
 * Turns a third party's schema, whose $refs point into `document`, into JSON Schema that stands
 * alone. What is referred to once is written in place, where models read it best. The rest goes in
 * `$defs`, which ends recursion and keeps the size from multiplying.
 */
export function importSchema(schema: JsonObject, document: JsonObject): JsonObject {
  const uses = new Map<string, number>()
  function count(each: Json): Json {
    if (!isJsonObject(each)) return each
    const { $ref, ...rest } = modernise(each, document)
    if ($ref !== undefined) {
      const target = lookUp(document, $ref)
      if (!isJsonObject(target) && typeof target !== 'boolean') throw misdirected(each, 'a schema')
      const ref = $ref as string
      uses.set(ref, (uses.get(ref) ?? 0) + 1)
      if (uses.get(ref) === 1) count(target)
    }
    return mapSubschemas(rest, count)
  }
  count(schema)

  const names = new Map<string, string>()
  for (const [ref, times] of uses) {
    if (times === 1) continue
    const name = (ref.split('/').at(-1) ?? '').replace(/\W/g, '_')
    names.set(ref, [...names.values()].includes(name) ? `${name}-${names.size}` : name)
  }

  function convert(each: Json): Json {
    if (!isJsonObject(each)) return typeof each === 'boolean' ? each : {}
    const { $ref, ...rest } = modernise(each, document)
    let own = mapSubschemas(rest, convert)
    if (typeof $ref === 'string') {
      const name = names.get($ref)
      own = combine(name ? { $ref: `#/$defs/${name}` } : convert(lookUp(document, $ref)), own)
    }
    return each['nullable'] === true ? orNull(own) : own
  }

  const defs = [...names].map(([ref, name]) => [name, convert(lookUp(document, ref))] as const)
  const imported = objectOf(convert(schema))
  if (defs.length > 0) imported['$defs'] = Object.fromEntries(defs)
  const fault = inputSchemaFault(imported)
  if (fault) throw new Error(`its input schema is unusable: ${fault}`)
  return imported
}

function combine(target: Json, siblings: JsonObject): JsonObject {
  const addsNoRule = Object.entries(siblings).every(
    ([keyword, value]) => ANNOTATIONS.has(keyword) || objectOf(target)[keyword] === value,
  )
  if (isJsonObject(target) && addsNoRule) return { ...target, ...siblings }
  return { ...siblings, allOf: [target, ...listOf(siblings['allOf'])] }
}

function orNull(schema: JsonObject): JsonObject {
  const { type, enum: values } = schema
  const isComposed = ['$ref', 'allOf', 'anyOf', 'oneOf'].some((keyword) => keyword in schema)
  if (isComposed) return { anyOf: [schema, { type: 'null' }] }
  return {
    ...schema,
    ...(type !== undefined && { type: [...new Set([type, 'null'].flat())] }),
    ...(Array.isArray(values) && { enum: [...new Set([...values, null])] }),
  }
}

/** One level of a schema, without OpenAPI's dialect. A malformed rule is left to the server. */
function modernise(source: JsonObject, document: JsonObject): JsonObject {
  const schema = withKeywordsFollowed(source, document)
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[flag] !== true) continue
    schema[flag] = schema[bound] ?? null
    delete schema[bound]
  }
  // The server tells the alternatives apart by the discriminator, so several may match.
  if (schema['discriminator'] && schema['oneOf'] && !schema['anyOf']) {
    schema['anyOf'] = schema['oneOf']
    delete schema['oneOf']
  }
  if (schema['example'] !== undefined) schema['examples'] ??= [schema['example']]
  delete schema['example']
  // Model providers refuse an array that does not say what it holds.
  if (schema['type'] === 'array') schema['items'] ??= {}
  const kept = Object.entries(withoutReadOnly(schema, document)).filter(
    ([keyword, value]) => !LEFT_OUT.test(keyword) && !keywordFault(keyword, value),
  )
  return Object.fromEntries(kept)
}

/** Such as `enum: {$ref}` or `properties: {$ref}`, which JSON Schema itself does not allow. */
function withKeywordsFollowed(schema: JsonObject, document: JsonObject): JsonObject {
  const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    const isDynamic = keyword === '$dynamicRef' || keyword === '$recursiveRef'
    if (isDynamic && !(typeof value === 'string' && value.startsWith('#'))) lookUp(document, value)
    const isKept = holdsOneSchema(keyword) || HOLDS_DATA.has(keyword) || LEFT_OUT.test(keyword)
    // A property may be called $ref. Its value is then a schema.
    const ref = objectOf(value)['$ref']
    const isReference = typeof ref === 'string' || ref === null
    return [keyword, isReference && !isKept ? follow(document, value) : value]
  })
  return Object.fromEntries(entries)
}

/** A read-only property is for replies, also where it is `required`. */
function withoutReadOnly(schema: JsonObject, document: JsonObject): JsonObject {
  const { properties, required, allOf } = schema
  const parts = [schema, ...listOf(allOf).map((part) => objectOf(follow(document, part)))]
  const readOnly = parts
    .flatMap((part) => Object.entries(objectOf(part['properties'])))
    .filter(
      ([, inner]) => objectOf(inner)['readOnly'] ?? objectOf(follow(document, inner))['readOnly'],
    )
    .map(([name]): Json => name)
  if (readOnly.length === 0) return schema
  const writable = Object.entries(objectOf(properties)).filter(([name]) => !readOnly.includes(name))
  return {
    ...schema,
    ...(properties !== undefined && { properties: Object.fromEntries(writable) }),
    required: listOf(required).filter((name) => !readOnly.includes(name)),
  }
}
