/** What the `data` or the `image` of a part holds. `header` is a data URL's, up to its comma. */
export type FileSource =
  | { url: string }
  | { bytes: Uint8Array; header: string; mediaType: string | undefined }

/** Undefined unless it is a URL, a data URL or base64. */
export function readFileSource(source: string): FileSource | undefined {
  const text = source.trim()
  const [header = '', mediaType] = /^data:([^;,]*)[^,]*,/i.exec(text) ?? []
  if (!header && URL.canParse(text)) return { url: text }
  const body = text.slice(header.length)
  const bytes = !header || /;base64,$/i.test(header) ? fromBase64(body) : fromPercentEncoding(body)
  return bytes && { bytes, header, mediaType }
}

export function toBase64({ buffer, byteOffset, byteLength }: Uint8Array): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64')
}

/** Accepts line breaks, the URL-safe alphabet and missing padding, which providers do not. */
function fromBase64(text: string): Uint8Array | undefined {
  const compact = text.replace(/\s+/g, '').replace(/={1,2}$/, '')
  return compact && !/[^\w+/-]/.test(compact) ? Buffer.from(compact, 'base64') : undefined
}

function fromPercentEncoding(text: string): Uint8Array {
  const bytes = Buffer.from(text)
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  return Buffer.from(bytes, 'latin1')
}
