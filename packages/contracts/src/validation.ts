import type { z } from 'zod'
import { type FieldError, Problem } from './errors.ts'
import { cutText } from './text.ts'

const MAX_REPORTED = 10
/** zod keeps about a kilobyte for each fault, so it is shown only so many new values at a time. */
const VALUES_AT_A_TIME = 100_000
const MANY_FAULTS = 1000
/** An object with more keys than this is a map, and may be cut like a list. */
const MOST_FIELDS = 100

/**
 * Parses input from outside, or throws a problem that names each field at fault. Give the number of
 * its `values` if it may be so large that a note of each fault would fill the heap.
 */
export function parseInput<T extends z.ZodType>(
  schema: T,
  input: unknown,
  { values = 0 } = {},
): z.output<T> {
  const options = { error: missingField, abortEarly: values > VALUES_AT_A_TIME }
  for (let count = VALUES_AT_A_TIME; count < values; count += VALUES_AT_A_TIME) {
    const issues = schema.safeParse(startOf(input, { count }), options).error?.issues ?? []
    // A few could come from the cut itself.
    if (countIssues(issues) >= MANY_FAULTS) throw problemOf(issues)
  }
  const result = schema.safeParse(input, options)
  if (result.success) return result.data
  throw problemOf(result.error.issues)
}

/** A copy whose lists have only their first entry once `left` is used up. */
function startOf(value: unknown, left: { count: number }): unknown {
  left.count--
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    const items: unknown[] = []
    for (const item of value) {
      items.push(startOf(item, left))
      if (left.count <= 0) break
    }
    return items
  }
  const entries: [string, unknown][] = []
  for (const key in value) {
    entries.push([key, startOf(Reflect.get(value, key), left)])
    if (left.count <= 0 && entries.length > MOST_FIELDS) break
  }
  return Object.fromEntries(entries)
}

function countIssues(issues: z.core.$ZodIssue[]): number {
  return issues.reduce(
    (sum, issue) => sum + (issue.code === 'invalid_union' ? countIssues(issue.errors.flat()) : 1),
    0,
  )
}

function problemOf(issues: z.core.$ZodIssue[]): Problem {
  const errors = fieldErrors(issues).slice(0, MAX_REPORTED)
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ')
  return new Problem('invalid_request', detail, errors)
}

function missingField(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.input === undefined ? 'is required' : undefined
}

function fieldErrors(issues: z.core.$ZodIssue[], parent: PropertyKey[] = []): FieldError[] {
  return issues.slice(0, MAX_REPORTED).flatMap((issue) => {
    const path = [...parent, ...issue.path]
    if (issue.code === 'unrecognized_keys') {
      return issue.keys
        .slice(0, MAX_REPORTED)
        .map((key) => fieldError([...path, key], 'is not a known field'))
    }
    if (issue.code === 'invalid_key') return fieldErrors(issue.issues, path)
    if (issue.code === 'invalid_union') {
      // The branch that accepted the value's type knows best what is wrong inside it.
      const branch = issue.errors.find((errors) => errors.every((each) => each.path.length > 0))
      if (branch) return fieldErrors(branch, path)
    }
    return [fieldError(path, issue.message)]
  })
}

function fieldError(path: PropertyKey[], message: string): FieldError {
  return { field: cutText(path.map(String).join('.'), 200) || 'body', message }
}
