import { z } from 'zod'
import { idSchema, jsonSchema, timeSchema } from '../fields.ts'
import { operationKindSchema } from '../workflows.ts'
import { noData } from './common.ts'

/** An operation is known by its name, which is content, and by how often that has been used before. */
const operation = { kind: operationKindSchema, repeat: z.int().optional() }
const name = z.string()

const outcome = {
  ...operation,
  /** Its operation.started, if it has one. */
  start: idSchema.optional(),
  /** These two are of a step. */
  attempt: z.int().optional(),
  ms: z.int().optional(),
}

export const workflowEvents = {
  /** A wait, some children, or a step that must not be made twice. Other steps need no intent. */
  'operation.started': {
    data: z.object({ ...operation, wakeAt: timeSchema.optional(), children: z.int().optional() }),
    content: z.object({ name }),
    erasedWith: ['prompt'],
  },
  'operation.completed': {
    data: z.object({
      ...outcome,
      /** The event that a waitFor has taken. Without one, its time was up. */
      signal: idSchema.optional(),
      /** How many children have not succeeded. Their results are read from their own runs. */
      failed: z.int().optional(),
    }),
    content: z.object({ name, output: jsonSchema.optional() }),
    erasedWith: ['prompt'],
  },
  'operation.failed': {
    /** With a `retryAt`, only this attempt has failed. */
    data: z.object({ ...outcome, code: z.string(), retryAt: timeSchema.optional() }),
    content: z.object({
      name,
      message: z.string(),
      /** What a thrown error had beside its message. */
      error: z
        .object({ name: z.string(), code: z.string(), stack: z.string() })
        .partial()
        .optional(),
    }),
    erasedWith: ['prompt'],
  },
  'signal.received': {
    data: noData,
    content: z.object({ name, payload: jsonSchema.optional() }),
    erasedWith: ['run'],
  },
} as const
