import { z } from 'zod'
import { idSchema, timeSchema } from './fields.ts'

const TRACEPARENT =
  /^(?!ff)([\da-f]{2})-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-([\da-f]{2})(-.*)?$/

/** As it is kept in a run.accepted event. */
export const traceparentSchema = z.string().regex(/^00-[\da-f]{32}-[\da-f]{16}-0[01]$/)

/** A W3C traceparent header as version 00. An invalid one is ignored, as the standard asks. */
export function readTraceparent(header: string | null | undefined): string | undefined {
  const [, version, traceId, spanId, flags, more] = TRACEPARENT.exec(header ?? '') ?? []
  if (!flags || (version === '00' && more)) return undefined
  return `00-${traceId}-${spanId}-0${Number.parseInt(flags, 16) & 1}`
}

/** Of a run, from its id and the data of its run.accepted event. */
export function traceIdOf(
  runId: string,
  accepted: { traceparent?: string | undefined; ancestors?: string[] | undefined },
): string {
  const { traceparent, ancestors } = accepted
  return traceparent?.slice(3, 35) ?? (ancestors?.[0] ?? runId).replaceAll('-', '')
}

export const spanSchema = z
  .object({
    spanId: z.string(),
    parentSpanId: z.string().nullable(),
    name: z.string(),
    startTime: timeSchema,
    endTime: timeSchema.nullable().describe('Null while it lasts'),
    attributes: z.record(
      z.string(),
      z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]),
    ),
  })
  .meta({ id: 'Span' })
export type Span = z.infer<typeof spanSchema>

export const scoreRequestSchema = z
  .strictObject({
    name: z.string().min(1).max(200),
    value: z.union([z.number(), z.boolean(), z.string().min(1).max(200)], {
      error: 'must be a number, a boolean or a label of 1 to 200 characters',
    }),
    comment: z.string().max(10_000).optional(),
  })
  .meta({ id: 'ScoreRequest' })
export type ScoreRequest = z.infer<typeof scoreRequestSchema>

export const scoreSchema = z
  .object({
    id: idSchema,
    runId: idSchema,
    name: z.string(),
    value: scoreRequestSchema.shape.value,
    comment: z.string().nullable(),
    createdAt: timeSchema,
  })
  .meta({ id: 'Score' })
export type Score = z.infer<typeof scoreSchema>

/** The one built-in handler that a fleet may be without: it needs Langfuse. */
export const SCORE_HANDLER = 'score.forward'
