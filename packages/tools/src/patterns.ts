import { runInNewContext } from 'node:vm'
import { format, type ValidationResult, Validator } from '@cfworker/json-schema'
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
/** Of all of a schema's patterns. RE2 writes out each counted repeat, which takes time and memory. */
const MAX_UNROLLED_LENGTH = 100_000
/** Named back-references and halves of characters, which RE2's translation gets wrong. */
const GARBLED = /\\k<|\\uD[89A-F]/i

type Matchers = Record<string, (text: string) => boolean>

/** Returns the check of a value, whose result is undefined if it takes too long. */
export function createChecker(given: JsonObject): (value: unknown) => ValidationResult | undefined {
  const { schema, matchers, mayBacktrack } = withLinearPatterns(given)
  // It marks up the schema that it is given.
  const validator = new Validator(structuredClone(schema), '2019-09', false)
  return (value) => {
    const check = (): ValidationResult => validator.validate(value)
    // The table of formats is the whole process's, and must not keep every pattern that it has seen.
    Object.assign(format, matchers)
    try {
      return mayBacktrack ? withinDeadline(check) : check()
    } finally {
      for (const name in matchers) Reflect.deleteProperty(format, name)
    }
  }
}

interface SafeSchema {
  schema: JsonObject
  matchers: Matchers
  /** It has what RE2 does not take over, such as a look-around or patterns of names. */
  mayBacktrack: boolean
}

function withLinearPatterns(given: JsonObject): SafeSchema {
  const matchers: Matchers = {}
  let mayBacktrack = false
  let room = MAX_UNROLLED_LENGTH

  function teach(pattern: string): boolean {
    const length = unrolledLength(pattern)
    if (length > room || GARBLED.test(pattern)) return false
    room -= length
    try {
      const expression = RE2JS.compile(RE2JS.translateRegExp(withJavaScriptsClasses(pattern)))
      matchers[AS_FORMAT + pattern] = (text) => expression.test(text)
      return true
    } catch {
      return false
    }
  }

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
    const isLinear =
      typeof pattern === 'string' && (AS_FORMAT + pattern in matchers || teach(pattern))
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
  return { schema, matchers, mayBacktrack }
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))
}

/** At most. RE2 refuses repeats within repeats whose counts multiply to more than 1,000. */
function unrolledLength(pattern: string): number {
  const counts = Array.from(pattern.matchAll(/(\d+),?}/g), ([, count]) => Number(count) || 1)
  return (
    pattern.length *
    Math.min(
      1000,
      counts.reduce((product, count) => product * count, 1),
    )
  )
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
function withinDeadline<T>(check: () => T): T | undefined {
  try {
    return runInNewContext('check()', { check }, { timeout: DEADLINE_MS }) as T
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined
    throw error
  }
}
