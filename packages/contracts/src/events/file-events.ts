import { z } from 'zod'
import { fileOriginSchema } from '../files.ts'

export const fileEvents = {
  /**
   * Its id is the file's, and its bytes are in runlore.file_chunks. An upload is in its user's stream,
   * or in one of its own. Any other is caused by its message or by its call's result.
   */
  'file.stored': {
    data: z.object({ bytes: z.int(), origin: fileOriginSchema }),
    content: z.object({ name: z.string().nullable(), mediaType: z.string() }),
    erasedWith: ['subject', 'run', 'cause', 'uses'],
  },
} as const
