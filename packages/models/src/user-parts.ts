import { extname } from 'node:path/posix'
import { readFileSource, toBase64 } from '@runlore/contracts'
import { z } from 'zod'
import type { StoredFileData, StoredPart } from './stored-prompt.ts'

const providerOptions = z.record(z.string(), z.record(z.string(), z.json())).optional()
const source = z.string().trim().min(1)

const userPart = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string(), providerOptions }),
  z.object({
    type: z.literal('image'),
    image: source,
    mediaType: z.string().optional(),
    providerOptions,
  }),
  z.object({
    type: z.literal('file'),
    data: source,
    mediaType: z.string().min(1),
    filename: z.string().optional(),
    providerOptions,
  }),
])

const IMAGE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.heic': 'image/heic',
}

/**
 * Converts text, or AI SDK user content parts in JSON. A URL stays a URL, for the provider to
 * fetch. Throws a TypeError that names the first part that is not valid.
 */
export function toUserParts(input: string | unknown[]): StoredPart[] {
  if (typeof input === 'string') return [{ type: 'text', text: input }]
  return input.map((raw, index) => {
    const parsed = userPart.safeParse(raw)
    if (!parsed.success) {
      const issues = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '))
      throw new TypeError(`Part ${index} is not a text, image or file part (${issues.join('; ')}).`)
    }
    const part = parsed.data
    if (part.type === 'text') return part
    const file = readSource(part.type === 'image' ? part.image : part.data)
    if (!file) throw new TypeError(`Part ${index} must hold a URL, a data URL or base64.`)
    if (part.type === 'file') return { ...part, data: file.data }
    return {
      type: 'file',
      data: file.data,
      mediaType: file.mediaType || part.mediaType || guessImageType(file.data),
      ...(part.providerOptions && { providerOptions: part.providerOptions }),
    }
  })
}

function readSource(text: string): { data: StoredFileData; mediaType?: string } | undefined {
  const source = readFileSource(text)
  if (!source) return undefined
  if ('url' in source) return { data: { type: 'url', url: source.url } }
  return { data: { type: 'data', data: toBase64(source.bytes) }, mediaType: source.mediaType }
}

/** Providers detect the type of inline bytes, but Google wants a full type with every URL. */
function guessImageType(data: StoredFileData): string {
  if (data.type === 'data') return 'image/*'
  return IMAGE_TYPES[extname(new URL(data.url).pathname).toLowerCase()] ?? 'image/jpeg'
}
