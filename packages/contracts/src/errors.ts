import { z } from 'zod'

/** Every code that the API can answer with, and its HTTP status. */
export const problemStatus = {
  invalid_request: 400,
  invalid_json: 400,
  unknown_agent: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  already_exists: 409,
  conflict: 409,
  session_busy: 409,
  version_conflict: 409,
  body_too_large: 413,
  idempotency_key_reused: 422,
  queue_full: 429,
  headers_too_large: 431,
  internal_error: 500,
  unavailable: 503,
} as const

export type ProblemCode = keyof typeof problemStatus

const fieldErrorSchema = z.object({ field: z.string(), message: z.string() })
export type FieldError = z.infer<typeof fieldErrorSchema>

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    errors: z.array(fieldErrorSchema).optional(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document' })

/** A request that cannot be served, for a reason that its sender may be told. */
export class Problem extends Error {
  override readonly name = 'Problem'
  readonly code: ProblemCode
  readonly errors: FieldError[] | undefined

  constructor(code: ProblemCode, message: string, errors?: FieldError[]) {
    super(message)
    this.code = code
    this.errors = errors
  }
}

/** A fault in the installation or the config. Its message is one line that says what to do. */
export class SetupError extends Error {
  override readonly name = 'SetupError'
}

export function notFound(what: string): Problem {
  return new Problem('not_found', `There is no such ${what}.`)
}

export function invalidField(field: string, message: string): Problem {
  return new Problem('invalid_request', `${field}: ${message}`, [{ field, message }])
}

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message || error.name
  if (typeof error === 'object' && error !== null && 'message' in error) {
    return String(error.message)
  }
  return String(error)
}
