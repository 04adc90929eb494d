// JSON.stringify writes a surrogate as an escape only when it is unpaired. An escaped backslash is
// matched too, so that the six characters \u0000, typed out, are stepped over.
const UNSTORABLE_ESCAPE = /\\(?:\\|u0000|ud[89a-f][0-9a-f]{2})/g

/** JSON that Postgres accepts: NUL and unpaired surrogates become U+FFFD. */
export function toStorableJson(value: unknown): string {
  const json = JSON.stringify(value) ?? 'null'
  if (!json.includes('\\u')) return json
  return json.replace(UNSTORABLE_ESCAPE, (escape) => (escape === '\\\\' ? escape : '\uFFFD'))
}

export function toStorableText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD')
}

const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' })

/** At most `length` UTF-16 units of the text, never ending inside a character or an emoji. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text
  const straddling = graphemes.segment(text.slice(0, length + 2)).containing(length)
  return text.slice(0, straddling?.index ?? length)
}

/** Errs high for English and is about right for Chinese, which is the safe side for a budget. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3)
}

/** The words of a message, whether it is text or parts. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content
  if (!Array.isArray(content)) return ''
  return content.flatMap((part: unknown) => (isTextPart(part) ? [part.text] : [])).join('\n')
}

function isTextPart(part: unknown): part is { text: string } {
  if (typeof part !== 'object' || part === null) return false
  return 'type' in part && part.type === 'text' && 'text' in part && typeof part.text === 'string'
}
