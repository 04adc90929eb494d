import { extname } from 'node:path/posix'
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

/** Whether an image's or a file's data is a URL, a data URL or base64. */
export function isFileSource(text: string): boolean {
  return readSource(text.trim()) !== undefined
}

function readSource(text: string): { data: StoredFileData; mediaType?: string } | undefined {
  const header = /^data:([^;,]*)([^,]*),/i.exec(text)
  if (!header && URL.canParse(text)) return { data: { type: 'url', url: text } }
  const body = text.slice(header?.[0].length ?? 0)
  const isBase64 = !header || /;base64$/i.test(header[2] ?? '')
  const bytes = isBase64 ? fromBase64(body) : fromPercentEncoding(body)
  return bytes && { data: { type: 'data', data: bytes.toString('base64') }, mediaType: header?.[1] }
}

/** Accepts line breaks, the URL-safe alphabet and missing padding, which providers do not. */
function fromBase64(text: string): Buffer | undefined {
  const compact = text.replace(/\s+/g, '').replace(/={1,2}$/, '')
  return compact && !/[^\w+/-]/.test(compact) ? Buffer.from(compact, 'base64') : undefined
}

function fromPercentEncoding(text: string): Buffer {
  const bytes = Buffer.from(text)
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  return Buffer.from(bytes, 'latin1')
}

/** Providers detect the type of inline bytes, but Google wants a full type with every URL. */
function guessImageType(data: StoredFileData): string {
  if (data.type === 'data') return 'image/*'
  return IMAGE_TYPES[extname(new URL(data.url).pathname).toLowerCase()] ?? 'image/jpeg'
}
