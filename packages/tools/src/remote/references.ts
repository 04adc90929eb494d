import { isJsonObject, type Json, type JsonObject } from '@runlore/contracts'

/** Looks only inside the document: nothing is fetched, and no file is read. */
export function lookUp(document: JsonObject, ref: string): Json {
  if (!ref.startsWith('#')) {
    throw new Error(`the $ref "${ref}" is outside the document: bundle it into one file first`)
  }
  const [anchor, ...steps] = decodeURIComponent(ref.slice(1)).split('/')
  let value: Json | undefined = anchor === '' ? document : undefined
  for (const step of steps) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~')
    value =
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as JsonObject)[key]
        : undefined
  }
  if (value === undefined) throw new Error(`the $ref "${ref}" is not in the document`)
  return value
}

/** The object that a value is or refers to. What stands beside a $ref overrides its target. */
export function follow(document: JsonObject, value: Json | undefined): JsonObject {
  const seen = new Set<string>()
  let current = objectOf(value)
  for (;;) {
    const { $ref, ...siblings } = current
    if (typeof $ref !== 'string') return current
    if (seen.has($ref)) throw new Error(`the $ref "${$ref}" leads only to itself`)
    seen.add($ref)
    current = { ...objectOf(lookUp(document, $ref)), ...siblings }
  }
}

export function objectOf(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {}
}

export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : []
}
