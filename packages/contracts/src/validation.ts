import { z } from 'zod'
import { type FieldError, Problem } from './errors.ts'
import { nearestName } from './nearest-name.ts'
import { piecesOf } from './pieces.ts'
import { cutText } from './text.ts'

const MAX_REPORTED = 10
/** zod keeps about a kilobyte for each fault, so it is shown only so many values at a time. */
const VALUES_AT_A_TIME = 100_000
const MANY_FAULTS = 1000

/**
 * Parses input from outside, or throws a problem that names each field at fault. Give the number of
 * its `values` if it may be so large that a note of each fault would fill the heap. With
 * `suggest`, for what a person has typed, an unknown field is shown with the nearest known one.
 */
export function parseInput<T extends z.ZodType>(
  schema: T,
  input: unknown,
  { values = 0, suggest = false } = {},
): z.output<T> {
  const options = {
    error(issue: z.core.$ZodRawIssue): string | undefined {
      if (suggest) noteKnownFields(issue)
      return issue.input === undefined ? 'is required' : undefined
    },
  }
  for (const piece of values > VALUES_AT_A_TIME ? piecesOf(input, VALUES_AT_A_TIME) : []) {
    refuseManyFaults(schema.safeParse(piece, options).error?.issues ?? [])
  }
  const result = schema.safeParse(input, options)
  if (result.success) return result.data
  throw problemOf(fieldErrors(result.error.issues).slice(0, MAX_REPORTED))
}

/** A few faults of a piece may come from the cut itself, and its indexes are not the input's. */
function refuseManyFaults(issues: z.core.$ZodIssue[]): void {
  const all = unfolded(issues)
  const typical = all[Math.floor(all.length / 2)]
  if (!typical || all.length < MANY_FAULTS) return
  const path = typical.path.map((step) => (typeof step === 'number' ? '*' : step))
  throw problemOf(fieldErrors([{ ...typical, path }]))
}

function unfolded(issues: z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  return issues.flatMap((issue) =>
    issue.code === 'invalid_union' && issue.errors.length > 0
      ? unfolded(issue.errors.flat()).map((each) => ({
          ...each,
          path: [...issue.path, ...each.path],
        }))
      : issue,
  )
}

function problemOf(errors: FieldError[]): Problem {
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ')
  return new Problem('invalid_request', detail, errors)
}

/** By an issue's list of unknown keys. Only while zod words an issue does it say which schema's it is. */
const knownFields = new WeakMap<string[], string[]>()

function noteKnownFields(issue: z.core.$ZodRawIssue): void {
  if (issue.code !== 'unrecognized_keys' || !(issue.inst instanceof z.ZodObject)) return
  knownFields.set(issue.keys, Object.keys(issue.inst.shape))
}

function fieldErrors(issues: z.core.$ZodIssue[], parent: PropertyKey[] = []): FieldError[] {
  return issues.slice(0, MAX_REPORTED).flatMap((issue) => {
    const path = [...parent, ...issue.path]
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.slice(0, MAX_REPORTED).map((key) => {
        const nearest = nearestName(key, knownFields.get(issue.keys) ?? [])
        const hint = nearest ? ` (did you mean "${nearest}"?)` : ''
        return fieldError([...path, key], `is not a known field${hint}`)
      })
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
