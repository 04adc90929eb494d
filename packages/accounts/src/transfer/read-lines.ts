import { badLine } from './format.ts'

const MAX_LINE_BYTES = 200 * 2 ** 20
const NEWLINE = 0x0a

export interface Line {
  text: string
  line: number
}

/** The lines that are not blank, with their numbers. Only one is held at a time. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<Line> {
  // It drops a byte-order mark.
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let parts: Uint8Array[] = []
  let size = 0
  let line = 1

  function finish(): Line {
    try {
      return { text: decoder.decode(Buffer.concat(parts)).trim(), line }
    } catch {
      throw badLine(line, 'is not valid UTF-8. A compressed file must be unpacked first.')
    }
  }

  for await (const chunk of asUtf8(input)) {
    for (let from = 0; from < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, from)
      const part = chunk.subarray(from, end < 0 ? undefined : end)
      parts.push(part)
      size += part.length
      if (size > MAX_LINE_BYTES) throw badLine(line, 'is longer than 200 MiB.')
      if (end < 0) break
      const finished = finish()
      if (finished.text) yield finished
      parts = []
      size = 0
      line++
      from = end + 1
    }
  }
  const last = finish()
  if (last.text) yield last
}

/** Windows PowerShell's `>` writes UTF-16, which always has a byte-order mark. */
async function* asUtf8(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start = Buffer.alloc(0)
  let convert: ((bytes: Uint8Array) => Uint8Array) | undefined
  for await (const chunk of input) {
    if (convert) {
      yield convert(chunk)
    } else {
      start = Buffer.concat([start, chunk])
      if (start.length < 2) continue
      convert = converterFor(start.readUInt16BE())
      yield convert(start)
    }
  }
  if (!convert) yield start
}

function converterFor(mark: number): (bytes: Uint8Array) => Uint8Array {
  if (mark !== 0xff_fe && mark !== 0xfe_ff) return (bytes) => bytes
  const decoder = new TextDecoder(mark === 0xff_fe ? 'utf-16le' : 'utf-16be')
  return (bytes) => Buffer.from(decoder.decode(bytes, { stream: true }))
}
