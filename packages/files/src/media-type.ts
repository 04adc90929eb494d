import { extname } from 'node:path/posix'
import { MIMEType } from 'node:util'

export const ANY_BYTES = 'application/octet-stream'

const BY_EXTENSION = new Map([
  ['.csv', 'text/csv'],
  ['.gif', 'image/gif'],
  ['.html', 'text/html'],
  ['.jpeg', 'image/jpeg'],
  ['.jpg', 'image/jpeg'],
  ['.json', 'application/json'],
  ['.md', 'text/markdown'],
  ['.pdf', 'application/pdf'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain'],
  ['.webp', 'image/webp'],
])

export function mediaTypeOfName(name: string | null): string {
  return BY_EXTENSION.get(extname(name ?? '').toLowerCase()) ?? ANY_BYTES
}

export function parseMediaType(text: string): MIMEType | undefined {
  try {
    return new MIMEType(text)
  } catch {
    return undefined
  }
}
