import { z } from 'zod'
import { idSchema, jsonObjectSchema } from './fields.ts'
import { estimateTokens, textOf } from './text.ts'

const providerOptions = z.record(z.string(), jsonObjectSchema).optional()
const fileData = z.string().min(1).describe('A URL, a data URL or base64')

const inputPartSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), text: z.string().min(1), providerOptions }),
  z.strictObject({
    type: z.literal('image'),
    image: fileData,
    mediaType: z.string().optional(),
    providerOptions,
  }),
  z
    .strictObject({
      type: z.literal('file'),
      fileId: idSchema.optional().describe('A stored file, instead of `data`'),
      data: fileData.optional(),
      mediaType: z.string().min(1).optional().describe('Required with `data`'),
      filename: z.string().optional(),
      providerOptions,
    })
    .superRefine(({ fileId, data, mediaType }, context) => {
      const refuse = (field: string, message: string): void =>
        context.addIssue({ code: 'custom', path: [field], message })
      if (fileId !== undefined) {
        if (data !== undefined) refuse('data', 'cannot be sent together with fileId')
      } else if (data === undefined) refuse('data', 'is required, unless fileId is given')
      else if (mediaType === undefined) refuse('mediaType', 'is required')
    }),
])

export const inputSchema = z.union(
  [z.string().min(1, 'cannot be empty'), z.array(inputPartSchema).min(1, 'cannot be empty')],
  { error: ({ input }) => (input === undefined ? 'is required' : 'must be text or content parts') },
)
export type Input = z.infer<typeof inputSchema>

const TOKENS_PER_FILE = 1500
const TEXT_FILE = /^text\/|^application\/(.+\+)?(json|xml|yaml)\b/i

export function isTextFile(mediaType: unknown): boolean {
  return typeof mediaType === 'string' && TEXT_FILE.test(mediaType)
}

/** Only of a text file does its size say what it costs the model. `data` is base64, or a count of bytes. */
export function estimateFileTokens(mediaType: unknown, data: unknown): number {
  if (!isTextFile(mediaType)) return TOKENS_PER_FILE
  if (typeof data === 'number') return Math.ceil(data / 3)
  return typeof data === 'string' ? Math.ceil(data.length / 4) : TOKENS_PER_FILE
}

export function estimateInputTokens(
  content: string | { type: string; mediaType?: unknown; data?: unknown }[],
): number {
  const files = typeof content === 'string' ? [] : content.filter((part) => part.type !== 'text')
  return files.reduce(
    (sum, { mediaType, data }) => sum + estimateFileTokens(mediaType, data),
    estimateTokens(textOf(content)),
  )
}
