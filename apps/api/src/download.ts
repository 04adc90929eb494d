import type { FileInfo } from '@runlore/contracts'
import { ANY_BYTES, parseMediaType, readChunks } from '@runlore/files'
import type { Log } from '@runlore/log'

/** What a browser would run, if a page made a blob URL of it and so lost the other headers. */
const ACTIVE = /html|[/+]xml$|xsl|script|^multipart\/|\*/

/** A file is whatever someone has uploaded, so it is never a page of this origin. */
export function downloadResponse(log: Log, file: FileInfo): Response {
  const type = parseMediaType(file.mediaType)
  // Of a list of types a browser takes the last, and a parameter could hide one.
  const isSafe = type && !ACTIVE.test(type.essence) && !file.mediaType.includes(',')
  return new Response(ReadableStream.from(wholeOrError(log, file)), {
    headers: {
      'content-type': isSafe ? String(type) : ANY_BYTES,
      'content-length': String(file.bytes),
      'content-disposition': disposition(file.name ?? file.id),
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  })
}

/** The error closes the connection, so that a part is not taken for the whole. */
async function* wholeOrError(log: Log, file: FileInfo): AsyncGenerator<Uint8Array> {
  let sent = 0
  for await (const chunk of readChunks(log, file)) {
    sent += chunk.length
    yield chunk
  }
  if (sent < file.bytes) throw new Error('The file was deleted during its download.')
}

/** RFC 6266: the name in UTF-8, after one in plain ASCII for clients that cannot read that. */
function disposition(name: string): string {
  const plain = name.replace(/[^\w .,()+=@-]/gu, '_')
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  )
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`
}
