import type { z } from 'zod'
import { type FieldError, Problem } from './errors.ts'
import { cutText } from './text.ts'

const MAX_REPORTED = 10

/**
 * Parses input from outside, or throws a problem that names each field at fault. `abortEarly` stops
 * at the first, for input so large that a note of each fault would fill the heap.
 */
export function parseInput<T extends z.ZodType>(
  schema: T,
  input: unknown,
  { abortEarly = false } = {},
): z.output<T> {
  const options = { error: missingField, abortEarly }
  const result = schema.safeParse(input, options)
  if (result.success) return result.data
  const errors = fieldErrors(result.error.issues).slice(0, MAX_REPORTED)
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ')
  throw new Problem('invalid_request', detail, errors)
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
