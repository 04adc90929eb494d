import { z } from 'zod'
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
      written: z.array(z.object({ name: z.string(), base64: z.string() })),
      deleted: z.array(z.string()),
    }),
    erasedWith: ['cause'],
  },
} as const
