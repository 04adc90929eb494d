import { inspect, types } from 'node:util'
import { type Json, MAX_STORED_DEPTH, messageOf } from '@runlore/contracts'

/** Objects that share their parts can unfold without end. After this many, a repeat is only named. */
const MAX_UNFOLDED = 200_000

interface Walk {
  above: Set<object>
  seen: Set<object>
  unfolded: number
}

/**
 * Any value as JSON. It never throws, because the tool has already had its effect, and what JSON
 * cannot hold is described rather than dropped.
 */
export function toJson(value: unknown): Json {
  return convert(() => value, { above: new Set(), seen: new Set(), unfolded: 0 }) ?? null
}

/** `read` may be a getter that throws. */
function convert(read: () => unknown, walk: Walk): Json | undefined {
  try {
    const value = read()
    if (typeof value === 'object' && value !== null) return fromObject(value, walk)
    if (typeof value === 'number') return Number.isFinite(value) ? value : String(value)
    if (typeof value === 'bigint' || typeof value === 'symbol') return value.toString()
    return typeof value === 'function' ? inspect(value, { depth: -1 }) : (value as Json | undefined)
  } catch (error) {
    return `[Unreadable: ${messageOf(error)}]`
  }
}

function fromObject(object: object, walk: Walk): Json | undefined {
  if (walk.above.has(object)) return '[Circular]'
  if (++walk.unfolded > MAX_UNFOLDED && walk.seen.has(object)) return '[Repeated]'
  if (walk.above.size >= MAX_STORED_DEPTH - 1) return JSON.stringify(object)
  walk.seen.add(object)
  walk.above.add(object)
  try {
    const plain = simplify(object)
    if (plain !== object) return convert(() => plain, walk)
    if (Array.isArray(object)) {
      return Array.from(object, (item: unknown) => convert(() => item, walk) ?? null)
    }
    return fromFields(object, walk)
  } finally {
    walk.above.delete(object)
  }
}

/** A stand-in for an object that keeps its value somewhere other than in its fields. */
function simplify(object: object): unknown {
  if (types.isDate(object) && Number.isNaN(object.getTime())) return 'Invalid Date'
  if ('toJSON' in object && typeof object.toJSON === 'function') return object.toJSON()
  if (types.isBoxedPrimitive(object)) return object.valueOf()
  if (types.isRegExp(object)) return String(object)
  if (types.isSet(object) || types.isTypedArray(object)) return Array.from<unknown>(object)
  if (types.isAnyArrayBuffer(object)) return { base64: Buffer.from(object).toString('base64') }
  if (types.isMap(object) || object instanceof Headers || object instanceof URLSearchParams) {
    const entries = Array.from<[unknown, unknown]>(object)
    const names = new Set(entries.map(([key]) => key).filter((key) => typeof key === 'string'))
    return names.size === entries.length ? Object.fromEntries(entries) : entries
  }
  return object
}

function fromFields(object: object, walk: Walk): Json {
  const own = Object.keys(object)
  const keys = types.isNativeError(object)
    ? new Set(['name', 'message', ...own, 'cause', 'errors'])
    : new Set(own.length > 0 ? own : gettersOf(object))
  const fields = Array.from(keys).flatMap((key) => {
    const value = convert(() => (object as Record<string, unknown>)[key], walk)
    return value === undefined ? [] : [[key, value] as const]
  })
  const isOpaque = keys.size === 0 && classOf(object) !== undefined
  return isOpaque ? inspect(object, { breakLength: Infinity }) : Object.fromEntries(fields)
}

/** An instance with private fields shows its value through its class's getters. */
function gettersOf(object: object): string[] {
  const prototype = classOf(object)
  if (!prototype) return []
  const members = Object.entries(Object.getOwnPropertyDescriptors(prototype))
  return [
    ...members.flatMap(([key, member]) => ('get' in member ? key : [])),
    ...gettersOf(prototype),
  ]
}

/** Its prototype, unless it is a plain object. */
function classOf(object: object): object | undefined {
  const prototype = Object.getPrototypeOf(object) as object | null
  return prototype && Object.getPrototypeOf(prototype) !== null ? prototype : undefined
}
