import { z } from 'zod'
import { idSchema } from '../fields.ts'
import { sandboxLanguageSchema, stoppedBySchema } from '../sandbox.ts'

/** The code and its output are in the events of the tool call. */
export const sandboxEvents = {
  'sandbox.executed': {
    data: z.object({
      backend: z.string(),
      language: sandboxLanguageSchema,
      exitCode: z.int().nullable(),
      stoppedBy: stoppedBySchema.optional(),
      ms: z.int(),
      savedFiles: z.int(),
      savedBytes: z.int(),
      /** Whether the next execution in this stream starts with these changes. */
      kept: z.boolean(),
    }),
    content: z.object({
      toolCallId: z.string(),
      /** Stored with a `fileId`, and shown with `base64` too. Schema 11 stored only `base64`. */
      written: z.array(
        z.object({ name: z.string(), fileId: idSchema.optional(), base64: z.string().optional() }),
      ),
      deleted: z.array(z.string()),
    }),
    erasedWith: ['cause'],
  },
} as const
