import { cutText, isDeeperThan, type Json, MAX_STORED_DEPTH } from '@runlore/contracts'
import type { Response } from 'undici'
import { causeOf, type Channel } from './send.ts'

/** An error's page is no result, so a low limit on results must not hide what it says. */
const MAX_ERROR_BYTES = 4 * 2 ** 20

/** The body after decompression. Going past the bound throws, and closes the connection. */
export async function* boundedBody(
  response: Response,
  maxBytes: number,
): AsyncGenerator<Uint8Array> {
  const bound = response.ok ? maxBytes : MAX_ERROR_BYTES
  let size = 0
  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length
      if (size > bound) break
      yield chunk
    }
  } catch (error) {
    throw new Error(`The server's reply broke off: ${causeOf(error)}`, { cause: error })
  }
  if (size > bound) {
    const most = bound % 2 ** 20 === 0 ? `${bound / 2 ** 20} MB` : `${bound} bytes`
    throw new Error(`The server answered ${response.status}, but with more than ${most}.`)
  }
}

/** The text of a successful reply. Any other throws, with the start of what the server said. */
export async function readText(
  response: Response,
  { secrets, maxBytes }: Channel,
): Promise<string> {
  const chunks: Uint8Array[] = []
  for await (const chunk of boundedBody(response, maxBytes)) chunks.push(chunk)
  const text = decode(Buffer.concat(chunks), response.headers.get('content-type') ?? '')
  if (response.ok) return text
  const wait = response.headers.get('retry-after')
  const status = `${response.status}${wait ? ` (Retry-After: ${wait})` : ''}`
  // Hidden before it is cut, or the start of a secret could be left at the end.
  const said = cutText(secrets.hideInText(text).trim(), 2000)
  throw new Error(`The server answered ${status}${said ? `: ${said}` : '.'}`)
}

export async function readResult(response: Response, channel: Channel): Promise<Json> {
  const text = await readText(response, channel)
  if (text === '') return { status: response.status }
  const isJson = /json/i.test(response.headers.get('content-type') ?? '') || /^\s*[[{]/.test(text)
  return isJson ? parseOrKeep(text) : text
}

function decode(bytes: Buffer, type: string): string {
  const charset = /charset="?(iso-8859-1|windows-1252|utf-16(?:le|be)?)\b/i.exec(type)?.[1]
  const isMedia = /^(image\/(?!svg)|audio\/|video\/|application\/(pdf|zip|gzip))/i.test(type)
  if (bytes.length > 0 && (isMedia || (!charset && bytes.includes(0)))) {
    return `[${bytes.length} bytes of ${type || 'binary data'}, not shown]`
  }
  return new TextDecoder(charset).decode(bytes)
}

function parseOrKeep(text: string): Json {
  try {
    const value = JSON.parse(text, /\d{16}/.test(text) ? keepLongIntegers : undefined) as Json
    return isDeeperThan(value, MAX_STORED_DEPTH) ? text : value
  } catch {
    return text
  }
}

/** A 64-bit id that is rounded names something else. */
function keepLongIntegers(_: string, value: unknown, context?: { source?: string }): unknown {
  const isRounded = typeof value === 'number' && !Number.isSafeInteger(value)
  return isRounded && /^-?\d+$/.test(context?.source ?? '') ? context?.source : value
}
