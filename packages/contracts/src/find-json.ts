/**
 * Models wrap JSON in fences or prose, and may write a draft first, so the last one counts. Returns
 * undefined if there is none to be found.
 */
export function findJson(text: string): unknown {
  const pieces = text.split(/```(?:json)?/i).reverse()
  for (const candidate of [text, ...spansOf(text), ...pieces.flatMap(candidatesIn)]) {
    try {
      return JSON.parse(candidate)
    } catch {
      continue
    }
  }
  return undefined
}

/** Brackets in prose are more often a footnote than an answer. */
function candidatesIn(piece: string): string[] {
  const lastAtMargin = piece.slice(piece.lastIndexOf('\n{') + 1)
  return [piece, between(piece, '{', '}'), between(lastAtMargin, '{', '}')]
}

/** The text's one object or array, if it has only one. */
function spansOf(text: string): string[] {
  const [array, object] = [between(text, '[', ']'), between(text, '{', '}')]
  const isOnlyArray = object ? array.includes(object) : !text.includes('```')
  return isOnlyArray ? [array, object] : [object]
}

function between(text: string, open: string, close: string): string {
  const start = text.indexOf(open)
  return start === -1 ? '' : text.slice(start, text.lastIndexOf(close) + 1)
}
