import { cutText } from '@runlore/contracts'

/** The most that the note under a page adds to it. */
export const NOTE_CHARS = 80
/** What is shown on each side of a match. */
const AROUND_CHARS = 200
const MAX_MATCHES = 20

/** Offsets count UTF-16 units. A page never starts or ends inside a character. */
export function pageOf(text: string, offset: number, chars: number): string {
  if (offset > 0 && offset >= text.length) {
    return `[There is nothing at offset ${offset}. The result has ${text.length} characters.]`
  }
  const start = startOfCharacter(text, offset)
  const rest = text.slice(start)
  const page = cutText(rest, chars) || rest.slice(0, startOfCharacter(rest, chars))
  const end = start + page.length
  return end < text.length ? `${page}\n[Of ${text.length} characters. Next offset: ${end}]` : page
}

/** The places from `offset` on where the text occurs, in any letter case, with what is around. */
export function findIn(text: string, search: string, offset: number, chars: number): string {
  const pattern = new RegExp(search.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu')
  pattern.lastIndex = offset
  const around = Math.min(AROUND_CHARS, Math.floor(chars / 4))
  const found: string[] = []
  let room = chars
  for (let match; (match = pattern.exec(text));) {
    const start = startOfCharacter(text, Math.max(match.index - around, 0))
    const end = startOfCharacter(text, pattern.lastIndex + around)
    const place = `[At offset ${start}]\n${text.slice(start, end)}\n`
    room -= place.length
    if (found.length === MAX_MATCHES || (room < 0 && found.length > 0)) {
      return `${found.join('')}[There are more. Next offset: ${match.index}]`
    }
    found.push(place)
    // Matches that this place shows whole need none of their own.
    pattern.lastIndex = Math.max(pattern.lastIndex, end - match[0].length + 1)
  }
  return found.join('').trimEnd() || `[No match in the result's ${text.length} characters.]`
}

function startOfCharacter(text: string, offset: number): number {
  return offset > 0 && /[\udc00-\udfff]/.test(text[offset] ?? '') ? offset - 1 : offset
}
