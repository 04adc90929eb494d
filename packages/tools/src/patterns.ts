import { runInNewContext } from 'node:vm'
import { format } from '@cfworker/json-schema'
import { isJsonObject, type Json, type JsonObject } from '@runlore/contracts'
import { RE2JS } from 're2js'

// JavaScript's engine backtracks: `^([A-Za-z]+ ?)*$` takes hours to refuse a name of 47 characters,
// and the model chooses the text. The validator has no way to change the engine, but it can be taught
// formats. So each pattern becomes a format that RE2, whose time is linear, checks.

const AS_FORMAT = 'the pattern '
const BY_NAME = ['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']
const NOT_SCHEMAS = ['const', 'enum', 'default', 'examples']
/** The validator's expressions for these backtrack too. */
const SLOW_FORMATS: Json[] = ['url', 'uri-template', 'uri-reference']
const DEADLINE_MS = 500

export interface SafeSchema {
  schema: JsonObject
  /** It has what RE2 cannot take over: a look-around, a back-reference, or patterns of names. */
  mayBacktrack: boolean
}

export function withLinearPatterns(given: JsonObject): SafeSchema {
  let mayBacktrack = false
  function convert(value: Json): Json {
    if (Array.isArray(value)) return value.map(convert)
    if (!isJsonObject(value)) return value
    const node = mapValues(value, (inner, keyword) => {
      if (NOT_SCHEMAS.includes(keyword)) return inner
      return BY_NAME.includes(keyword) && isJsonObject(inner)
        ? mapValues(inner, convert)
        : convert(inner)
    })
    const { pattern, ...rest } = node
    const isLinear = typeof pattern === 'string' && teach(pattern)
    if (node['patternProperties'] || SLOW_FORMATS.includes(node['format'] ?? ''))
      mayBacktrack = true
    if (!isLinear) {
      mayBacktrack ||= pattern !== undefined
      return node
    }
    const check = { format: AS_FORMAT + pattern }
    return rest['format']
      ? { ...rest, allOf: [rest['allOf'] ?? [], check].flat() }
      : { ...rest, ...check }
  }
  const schema = convert(given) as JsonObject
  return { schema, mayBacktrack }
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))
}

/** False if RE2 cannot express it. */
function teach(pattern: string): boolean {
  try {
    format[AS_FORMAT + pattern] ??= matcherOf(pattern)
    return true
  } catch {
    return false
  }
}

function matcherOf(pattern: string): (text: string) => boolean {
  const expression = RE2JS.compile(RE2JS.translateRegExp(withJavaScriptsClasses(pattern)))
  return (text) => expression.test(text)
}

const SPACES = String.raw`\t-\r\p{Z}\uFEFF`
const NON_SPACES =
  String.raw`\x00-\x08\x0E-\x1F!-\x9F\xA1-\u167F\u1681-\u1FFF\u200B-\u2027\u202A-\u202E` +
  String.raw`\u2030-\u205E\u2060-\u2FFF\u3001-\uFEFE\uFF00-` +
  '\u{10FFFF}'
const CLASSES: Record<string, string> = { '\\s': SPACES, '\\S': NON_SPACES }

/** To RE2, only ASCII has spaces, and only \n ends a line. */
function withJavaScriptsClasses(pattern: string): string {
  let inClass = false
  return pattern.replace(/\\.|[[\].]/gs, (token) => {
    if (token === '[' || token === ']') inClass = token === '['
    if (token === '.' && !inClass) return String.raw`[^\n\r\u2028\u2029]`
    const members = CLASSES[token]
    if (!members) return token
    return inClass ? members : `[${members}]`
  })
}

export function describeMismatch(error: string): string {
  return error.replace(new RegExp(`format "${AS_FORMAT}(.*)"`, 's'), `${AS_FORMAT}$1`)
}

/** Undefined if the check takes too long. Only a script's timeout can stop a match that has begun. */
export function withinDeadline<T>(check: () => T): T | undefined {
  try {
    return runInNewContext('check()', { check }, { timeout: DEADLINE_MS }) as T
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined
    throw error
  }
}
