import { z } from 'zod'

export type Json = string | number | boolean | null | Json[] | JsonObject
export type JsonObject = { [key: string]: Json }

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Passed through untouched: z.record would copy it, and drop a key named `__proto__`. */
export const jsonObjectSchema = z
  .custom<JsonObject>(isJsonObject, 'must be a JSON object')
  .meta({ type: 'object', additionalProperties: true })

export const jsonSchema = z.custom<Json>().meta({ description: 'Any JSON' })

/** An id that a caller chooses. It is compared exactly, so it is refused rather than repaired. */
export const callerIdSchema = z
  .string()
  .refine(
    (id) => id.length > 0 && id.length <= 512 && Array.from(id).length <= 256,
    'must be 1 to 256 characters',
  )
  .refine((id) => id !== '.' && id !== '..', 'cannot be "." or ".."')
  .refine(
    (id) => id.isWellFormed() && !id.includes('\0'),
    'cannot hold NUL or an unpaired surrogate',
  )
  .meta({ minLength: 1, maxLength: 256 })

/** The name of an app, agent, tool, handler or webhook. It is not personal, and may be logged. */
export const nameSchema = z
  .string()
  .regex(/^[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}$/, 'must be 1 to 64 letters, digits, "_", "." or "-"')

export const idSchema = z.guid('must be a UUID')

export function isId(text: string): boolean {
  return idSchema.safeParse(text).success
}

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?) ?(?:(Z)|([+-]\d\d):?(\d\d)?)$/i

/** Python and psql write a space for the T, and psql a zone of whole hours as `+01`. */
function toRfc3339(time: string): string {
  const [, date, clock, utc, hours, minutes = '00'] = TIME.exec(time) ?? []
  return date ? `${date}T${clock}${utc ? 'Z' : `${hours}:${minutes}`}` : time
}

const anyTimeSchema = z
  .string()
  .overwrite(toRfc3339)
  .check(
    z.iso.datetime({
      offset: true,
      error: 'must be an RFC 3339 time with a zone, such as 2026-01-31T09:00:00Z',
    }),
  )
  .refine((time) => {
    const year = new Date(time).getUTCFullYear()
    return Number.isNaN(year) || (year >= 1 && year <= 9999)
  }, 'must be between the years 1 and 9999')

export function inUtc(time: string): string {
  return Number.isNaN(Date.parse(time)) ? time : new Date(time).toISOString()
}

export const timeSchema = anyTimeSchema.overwrite(inUtc)

/** Keeps its offset, which says what day it was for the speaker. Postgres takes none of 16 hours. */
export const localTimeSchema = anyTimeSchema.overwrite((time) =>
  /^(?!0000).*[+-](?!00:00)(0\d|1[0-5]):\d\d$/.test(time)
    ? time.replace(/(?<=\.\d{3})\d+/, '')
    : inUtc(time),
)

/** In a query string an unescaped "+" arrives as a space. */
export const queryTimeSchema = z.preprocess(
  (time) =>
    typeof time === 'string'
      ? time.replace(/(?<=:\d\d:\d\d(?:\.\d+)?) (\d\d(?::?\d\d)?)$/, '+$1')
      : time,
  timeSchema,
)

export const timeRangeFields = {
  since: queryTimeSchema.optional(),
  until: queryTimeSchema.optional(),
}

export const queryFlagSchema = z.stringbool({ error: 'must be true or false' })

export const pageFields = {
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  cursor: z.string().max(2000).optional(),
}

export interface PageRequest {
  limit: number
  cursor?: string | undefined
}

export interface Page<T> {
  data: T[]
  nextCursor: string | null
}

export function pageSchema<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ data: z.ZodArray<T>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ data: z.array(item), nextCursor: z.string().nullable() })
}

/** How many runs or rows a bulk action can be given by name. */
export const MAX_NAMED = 10_000

/** With these, a bulk action takes exactly what its dry run found. */
export const bulkFields = {
  dryRun: z
    .union([z.boolean(), z.literal('list')], 'must be true, false or "list"')
    .optional()
    .describe('Changes nothing. With "list", the reply has `only`'),
  only: z
    .array(z.string().max(200))
    .max(MAX_NAMED)
    .optional()
    .describe("A dry run's `only`. What has come to match since is left alone"),
}

export const matchedSchema = z.object({
  matched: z.int(),
  only: z.array(z.string()).optional().describe('With dryRun "list": the first 10,000 of them'),
})
export type Matched = z.infer<typeof matchedSchema>

/** For JSON from a model or a tool. Much deeper, it overflows our stack and Postgres's. */
export const MAX_STORED_DEPTH = 200

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1))
}
