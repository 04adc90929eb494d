import { isDeepStrictEqual } from 'node:util'
import {
  isJsonObject,
  type Json,
  type JsonObject,
  parseInput,
  stateDeltaSchema,
} from '@runlore/contracts'
import { scopeOfKey } from '@runlore/sessions'

/** What a call has changed in its copy of the state. A key that it deleted becomes null. */
export function changesBetween(
  before: JsonObject,
  after: JsonObject,
  hasUser: boolean,
): JsonObject {
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => !isDeepStrictEqual(before[key], after[key]),
  )
  if (changed.length === 0) return {}
  if (!hasUser && changed.some((key) => scopeOfKey(key) === 'user')) {
    throw new Error('a run without a userId has no user: state')
  }
  const delta = Object.fromEntries(changed.map((key): [string, Json] => [key, after[key] ?? null]))
  return parseInput(stateDeltaSchema, JSON.parse(JSON.stringify(delta)))
}

/**
 * The calls of a step all start from `base`. This puts one call's changes on top of `latest`, which
 * has those of the calls that finished before it. It throws if both cannot be kept.
 */
export function mergeChanges(base: JsonObject, latest: JsonObject, delta: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(delta).map(([key, ours]) => [
      key,
      merge(own(base, key), own(latest, key), ours, key) ?? null,
    ]),
  )
}

type Value = Json | undefined

function merge(base: Value, theirs: Value, ours: Value, path: string): Value {
  if (isDeepStrictEqual(theirs, base)) return ours
  if (isDeepStrictEqual(ours, base)) return theirs
  if (Array.isArray(theirs) && Array.isArray(ours)) {
    // A new list of several items may be one value, such as a position, which joining would spoil.
    const start = base ?? (ours.length === 1 ? [] : null)
    if (startsWith(theirs, start) && startsWith(ours, start)) {
      return [...theirs, ...ours.slice((start as Json[]).length)]
    }
  } else if (isJsonObject(theirs) && isJsonObject(ours) && isJsonObject(base ?? {})) {
    const start = (base ?? {}) as JsonObject
    return Object.fromEntries(
      Object.keys({ ...theirs, ...ours }).flatMap((key) => {
        const value = merge(own(start, key), own(theirs, key), own(ours, key), `${path}.${key}`)
        return value === undefined ? [] : [[key, value]]
      }),
    )
  }
  // Two calls that each add one to a number agree on the result, and yet one of them is lost.
  if (typeof ours !== 'number' && isDeepStrictEqual(ours, theirs)) return ours
  throw new Error(`another call has meanwhile also changed "${path}"`)
}

function startsWith(list: Json[], start: Json): boolean {
  return Array.isArray(start) && isDeepStrictEqual(list.slice(0, start.length), start)
}

function own(object: JsonObject, key: string): Value {
  return Object.hasOwn(object, key) ? object[key] : undefined
}
