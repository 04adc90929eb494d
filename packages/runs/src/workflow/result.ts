import {
  isDeeperThan,
  type Json,
  type Limits,
  MAX_STORED_DEPTH,
  messageOf,
  toStorableJson,
} from '@runlore/contracts'

/**
 * A value as it will be read back from the log. Throws, with the end of a sentence about it, if JSON
 * cannot hold it or would make nothing of it.
 */
export function throughJson(value: unknown, { toolResultBytes }: Limits): Json | undefined {
  if (value === undefined) return undefined
  let text: string | undefined
  try {
    text = JSON.stringify(value, refuseOpaque)
  } catch (error) {
    throw new Error(`is not JSON: ${messageOf(error)}`, { cause: error })
  }
  if (text === undefined) throw new Error(`is not JSON: it is a ${typeof value}`)
  const bytes = Buffer.byteLength(text)
  if (bytes > toolResultBytes) {
    throw new Error(
      `is too large: it has ${bytes} bytes, and limits.toolResultBytes is ${toolResultBytes}. ` +
        'Store it elsewhere, and return where',
    )
  }
  const parsed = JSON.parse(text) as Json
  if (isDeeperThan(parsed, MAX_STORED_DEPTH)) {
    throw new Error(`is nested more than ${MAX_STORED_DEPTH} deep`)
  }
  return text.includes('\\u') ? (JSON.parse(toStorableJson(parsed)) as Json) : parsed
}

/** A Map, a Set, a Response or a promise has no fields, and would silently become `{}`. */
function refuseOpaque(key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1)
  const isBoxed = ['String', 'Number', 'Boolean'].includes(tag)
  if (tag === 'Object' || isBoxed || Object.keys(value).length > 0) return value
  throw new Error(`${key ? `its field ${JSON.stringify(key)}` : 'it'} is of the type ${tag}`)
}
