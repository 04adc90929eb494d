import { unescape } from 'node:querystring'
import { isJsonObject, type Json, type JsonObject } from '@runlore/contracts'

/** Looks only inside the document: nothing is fetched, and no file is read. */
export function lookUp(document: JsonObject, ref: Json): Json {
  if (typeof ref !== 'string') {
    // In YAML an unquoted # starts a comment, which leaves null.
    throw new Error(`a $ref is ${JSON.stringify(ref)}: it must be text, in quotes if it has a #`)
  }
  if (!ref.startsWith('#')) {
    throw new Error(`the $ref "${ref}" is outside the document: bundle it into one file first`)
  }
  const [anchor, ...steps] = unescape(ref.slice(1)).split('/')
  let value: Json | undefined = anchor === '' ? document : undefined
  for (const step of steps) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~')
    value =
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as JsonObject)[key]
        : undefined
  }
  if (value === undefined || value === null) {
    throw new Error(`the $ref "${ref}" is not in the document`)
  }
  return value
}

/** What a value is or refers to. What stands beside a $ref overrides its target. */
export function follow(document: JsonObject, value: Json): Json {
  const seen = new Set<Json>()
  let current = value
  while (isJsonObject(current) && current['$ref'] !== undefined) {
    const { $ref, ...siblings } = current
    if (seen.has($ref)) throw new Error(`the $ref ${JSON.stringify($ref)} leads only to itself`)
    seen.add($ref)
    const target = lookUp(document, $ref)
    current = isJsonObject(target) ? { ...target, ...siblings } : target
  }
  return current
}

/** A value to take as it is, a list, or an object with these fields. `*` stands for any field. */
export type Shape = true | [Shape] | { [field: string]: Shape }

/**
 * A copy in which no part that the shape names is a $ref. Documents have them in more places than
 * OpenAPI allows, and a part that is not followed would look like one that is not there.
 */
export function resolve(document: JsonObject, value: Json, shape: Shape): Json {
  const found = follow(document, value)
  if (shape === true) return found
  if (Array.isArray(shape) && Array.isArray(found)) {
    return found.map((item) => resolve(document, item, shape[0]))
  }
  const isWholeDocument = objectOf(value)['$ref'] === '#'
  if (!Array.isArray(shape) && isJsonObject(found) && !isWholeDocument) {
    const fields = Object.entries(found).map(([name, inner]): [string, Json] => {
      const innerShape = Object.hasOwn(shape, name) ? shape[name] : shape['*']
      return [name, innerShape ? resolve(document, inner, innerShape) : inner]
    })
    return Object.fromEntries(fields)
  }
  if (found === value) return value
  throw misdirected(value, Array.isArray(shape) ? 'a list' : 'an object of the right kind')
}

export function misdirected(reference: Json, wanted: string): Error {
  const ref = JSON.stringify(objectOf(reference)['$ref'])
  return new Error(`the $ref ${ref} does not lead to ${wanted}`)
}

export function objectOf(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {}
}

export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : []
}
