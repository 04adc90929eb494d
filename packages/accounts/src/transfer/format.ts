import {
  callerIdSchema,
  currentVersion,
  eventSchemas,
  eventTypeSchema,
  idSchema,
  invalidField,
  isDeeperThan,
  isJsonObject,
  jsonObjectSchema,
  nameSchema,
  parseInput,
  Problem,
  timeSchema,
  upgradeEvent,
} from '@runlore/contracts'
import { z } from 'zod'

export const FORMAT = 'runlore-export'
export const FORMAT_VERSION = 1

/** Far beyond what the API accepts by default, and short of what overflows a stack. */
const MAX_DEPTH = 1000

const sha256 = z.string().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 hash in hex')

const streamSchema = z
  .strictObject({
    kind: z.literal('stream'),
    id: idSchema,
    type: z.enum(['app', 'user', 'session', 'run', 'space']),
    userId: callerIdSchema.optional(),
    sessionId: callerIdSchema.optional(),
    space: callerIdSchema.optional(),
    /** A session that was deleted with keepMemories. It has no id of the caller's any more. */
    closed: z.literal(true).optional(),
    fork: z.literal(true).optional(),
    createdAt: timeSchema,
  })
  .refine(({ type, userId }) => (userId !== undefined) === ['user', 'session'].includes(type), {
    path: ['userId'],
    error: 'must be given for a user or a session, and for nothing else',
  })
  .refine(({ type, space }) => (space !== undefined) === (type === 'space'), {
    path: ['space'],
    error: 'must be given for a space, and for nothing else',
  })
  .refine(({ type, closed }) => !closed || type === 'session', {
    path: ['closed'],
    error: 'is only for a session',
  })
  .refine(({ type, sessionId, closed }) => !!sessionId === (type === 'session' && !closed), {
    path: ['sessionId'],
    error: 'must be given for a session that is not closed, and for nothing else',
  })

const recordSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('header'),
    format: z.literal(FORMAT),
    version: z.literal(FORMAT_VERSION),
    app: nameSchema,
    userId: callerIdSchema.optional(),
    exportedAt: timeSchema,
  }),
  streamSchema,
  z.strictObject({
    kind: z.literal('event'),
    id: idSchema,
    seq: z.int32().min(1),
    type: eventTypeSchema,
    version: z.int().min(1),
    runId: idSchema.optional(),
    causeId: idSchema.optional(),
    completes: z.string().optional(),
    at: timeSchema,
    data: jsonObjectSchema,
    content: jsonObjectSchema.nullish(),
    erasedBy: idSchema.optional(),
  }),
  z.strictObject({
    kind: z.literal('chunk'),
    eventId: idSchema,
    place: z.int32().min(0),
    base64: z
      .string()
      .min(1)
      .refine((text) => !/[^A-Za-z\d+/=]/.test(text), 'must be base64'),
  }),
  z.strictObject({
    kind: z.literal('definition'),
    hash: z.string().min(1).max(64),
    definition: jsonObjectSchema,
  }),
  z.strictObject({
    kind: z.literal('apiKey'),
    id: idSchema,
    hash: sha256,
    prefix: z.string().max(64),
    createdAt: timeSchema,
    revokedAt: timeSchema.optional(),
  }),
  z.strictObject({
    kind: z.literal('idempotencyKey'),
    keyHash: sha256,
    requestHash: sha256,
    eventId: idSchema,
  }),
  z.strictObject({
    kind: z.literal('work'),
    eventId: idSchema,
    handler: z.string().min(1).max(256),
    status: z.enum(['pending', 'dead', 'done']),
    priority: z.int().min(-1).max(1),
    runAt: timeSchema,
  }),
  z.strictObject({ kind: z.literal('end'), records: z.int().min(0) }),
])

const halves = Object.fromEntries(
  Object.entries(eventSchemas).map(([type, { data, content }]) => {
    const nothing = z.null('must be left out of an erased event')
    return [
      type,
      { whole: z.object({ data, content }), erased: z.object({ data, content: nothing }) },
    ]
  }),
)

type AnyRecord = z.infer<typeof recordSchema>
export type Kind = AnyRecord['kind']
/** One line of an export. */
export type FileRecord<K extends Kind = Kind> = Extract<AnyRecord, { kind: K }>
export type Numbered<K extends Kind = Kind> = FileRecord<K> & { line: number }

export function badLine(line: number, reason: string): Problem {
  return new Problem('invalid_request', `Line ${line}: ${reason}`)
}

/** A field that is null is left out. */
export function formatRecord(record: { kind: Kind; [field: string]: unknown }): string {
  const fields = Object.entries(record).filter(([, value]) => value !== null)
  return `${JSON.stringify(Object.fromEntries(fields))}\n`
}

export function parseRecord(text: string, line: number): Numbered {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    // The parser's own message would quote the line, which may be a user's text.
    throw badLine(line, 'is not valid JSON. An export has one whole JSON object on each line.')
  }
  if (!isJsonObject(value)) throw badLine(line, 'is not a JSON object.')
  if (isDeeperThan(value, MAX_DEPTH)) throw badLine(line, 'is nested too deeply.')
  const { kind, version } = value
  if (kind === 'header' && typeof version === 'number' && version > FORMAT_VERSION) {
    throw badLine(line, `the file has format version ${version}. Upgrade runlore to read it.`)
  }
  try {
    const record = parseInput(recordSchema, value)
    if (record.kind === 'event') checkEvent(record)
    return { ...record, line }
  } catch (error) {
    throw error instanceof Problem ? badLine(line, error.message) : error
  }
}

/** Only checks: zod returns keys in the schema's order, and the file's must be kept. */
function checkEvent(record: FileRecord<'event'>): void {
  if (record.version > currentVersion(record.type)) {
    throw invalidField('version', `is ${record.version}. Upgrade runlore to read it`)
  }
  const { type, data, content = null, erasedBy } = upgradeEvent(record)
  const schema = erasedBy ? halves[type]?.erased : halves[type]?.whole
  if (schema) parseInput(schema, { data, content })
}
