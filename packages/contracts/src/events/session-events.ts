import { z } from 'zod'
import { idSchema, jsonObjectSchema, jsonSchema, localTimeSchema } from '../fields.ts'
import {
  answeredBySchema,
  memoryModeSchema,
  messageContentSchema,
  roleSchema,
} from '../sessions.ts'
import { files, ids, noData, nothing } from './common.ts'

export const sessionEvents = {
  'session.created': { data: noData, content: nothing },
  'session.handed_over': {
    data: z.object({ answeredBy: answeredBySchema }),
    content: z.object({ reason: z.string().optional() }),
    erasedWith: ['cause'],
  },
  'message.recorded': {
    data: z.object({
      role: roleSchema,
      memory: memoryModeSchema,
      tokens: z.int(),
      files,
      saidAt: localTimeSchema.optional(),
      /** A salted hash of the caller's id for the message. It outlives erasure. */
      key: idSchema.optional(),
      replaces: idSchema.optional(),
    }),
    content: z.object({
      id: z.string().optional(),
      content: messageContentSchema.optional(),
      author: z.string().optional(),
      payload: jsonSchema.optional(),
    }),
    erasedWith: ['subject'],
  },
  /** A regenerate or an edit has taken these messages out of the transcript. */
  'messages.dropped': { data: z.object({ messageIds: ids }), content: nothing },
  'state.changed': {
    data: noData,
    content: z.object({ delta: jsonObjectSchema }),
    erasedWith: ['cause'],
  },
} as const
