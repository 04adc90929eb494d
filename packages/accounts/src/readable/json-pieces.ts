/** A list that is read while it is written. */
export type Lazy<T> = AsyncIterable<T>

const PIECE_CHARS = 65_536

/**
 * The text of `JSON.stringify(document, null, 2)`, some of it at a time, where a field may be a lazy
 * list. Nothing is read before the piece that it belongs to is asked for.
 */
export async function* jsonPieces(document: object): AsyncGenerator<string, void> {
  let piece = ''
  for await (const text of write(document, '\n')) {
    piece += text
    if (piece.length < PIECE_CHARS) continue
    yield piece
    piece = ''
  }
  yield `${piece}\n`
}

async function* write(value: unknown, newLine: string): AsyncGenerator<string> {
  const inner = `${newLine}  `
  let before = ''
  if (isLazy(value)) {
    yield '['
    for await (const item of value) {
      yield before + inner
      yield* write(item, inner)
      before = ','
    }
    yield `${before && newLine}]`
  } else if (typeof value === 'object' && value !== null && Object.values(value).some(isLazy)) {
    yield '{'
    for (const [name, field] of Object.entries(value)) {
      yield `${before}${inner}${JSON.stringify(name)}: `
      yield* write(field, inner)
      before = ','
    }
    yield `${newLine}}`
  } else {
    yield JSON.stringify(value, null, 2).replaceAll('\n', newLine)
  }
}

function isLazy(value: unknown): value is Lazy<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value
}
