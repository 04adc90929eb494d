import { z } from 'zod'
import { idSchema, jsonObjectSchema } from '../fields.ts'
import { files, ids, nothing } from './common.ts'

/** The file that it was read from. */
const sources = ids.optional()

export const spaceEvents = {
  /** One version of a document. Its passages follow it, in the same transaction. */
  'document.stored': {
    data: z.object({
      passages: z.int(),
      /** Passages of earlier versions that runs were given, and that stay for their sake. */
      kept: ids.optional(),
      files,
      sources,
    }),
    content: z.object({
      id: z.string(),
      mediaType: z.string(),
      title: z.string().optional(),
      url: z.string().optional(),
      metadata: jsonObjectSchema.optional(),
      /** Of all that the request held, so that the same again costs nothing. */
      digest: z.string(),
      text: z.string().optional(),
    }),
    erasedWith: ['subject', 'sources'],
  },
  /** Its cause is its document's version. It has all that citing it takes, since it may outlive that. */
  'passage.stored': {
    data: z.object({ page: z.int().optional(), sources }),
    content: z.object({
      documentId: z.string(),
      title: z.string().optional(),
      url: z.string().optional(),
      heading: z.string().optional(),
      text: z.string(),
    }),
    erasedWith: ['subject', 'sources', 'document'],
  },
  'knowledge.recalled': {
    data: z.object({
      items: z.array(z.object({ id: idSchema })),
      /** The input that they go with in the prompt. What search_knowledge found has none. */
      input: idSchema.optional(),
    }),
    content: nothing,
  },
} as const
