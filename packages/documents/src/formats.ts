import { extname } from 'node:path/posix'

export type Format = 'text' | 'markdown' | 'html' | 'pdf'

const FORMATS = new Map<string, Format>([
  ['text/plain', 'text'],
  ['text/markdown', 'markdown'],
  ['text/x-markdown', 'markdown'],
  ['text/html', 'html'],
  ['application/xhtml+xml', 'html'],
  ['application/pdf', 'pdf'],
])

const BY_EXTENSION = new Map([
  ['.txt', 'text/plain'],
  ['.text', 'text/plain'],
  ['.md', 'text/markdown'],
  ['.mdx', 'text/markdown'],
  ['.markdown', 'text/markdown'],
  ['.htm', 'text/html'],
  ['.html', 'text/html'],
  ['.xhtml', 'application/xhtml+xml'],
  ['.pdf', 'application/pdf'],
])

/** Undefined for a media type that cannot be a document's. */
export function formatOf(mediaType: string): Format | undefined {
  return FORMATS.get(mediaType.split(';')[0]?.trim().toLowerCase() ?? '')
}

export function mediaTypeOfPath(path: string): string | undefined {
  return BY_EXTENSION.get(extname(path).toLowerCase())
}
