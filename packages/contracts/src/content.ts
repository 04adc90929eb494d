import { z } from 'zod'
import { jsonObjectSchema } from './fields.ts'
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
  z.strictObject({
    type: z.literal('file'),
    data: fileData,
    mediaType: z.string().min(1),
    filename: z.string().optional(),
    providerOptions,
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

/** Only of a text file does the length of its base64 say what it costs the model. */
export function estimateFileTokens(mediaType: unknown, data: unknown): number {
  return isTextFile(mediaType) && typeof data === 'string'
    ? Math.ceil(data.length / 4)
    : TOKENS_PER_FILE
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
