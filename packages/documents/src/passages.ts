import { crc32 } from 'node:zlib'
import { type Block, MAX_PASSAGES, type PassageText, Unreadable } from './reading.ts'

// Sizes are in bytes of UTF-8, which follow tokens more closely than characters do.
/** Paragraphs are put together up to this size. */
const PASSAGE_BYTES = 1200
/** A paragraph stays whole up to this size, which holds most abstracts and most pieces of code. */
const PARAGRAPH_BYTES = 2700
const HEADING_CHARS = 200
/** A heading is stored with each passage, and has as many of those above it as fit in this. */
const PATH_CHARS = 500
/** Where a longer one is cut: after a line or a sentence, or else a word, or else anywhere. */
const BREAKS = [/(?<=\n|[.!?]\s|[。！？])/, /(?<=\s)/]
const ANYWHERE = /[^]{1,100}/gu
/** It is not seen, and would cut its word in two for search. */
const SOFT_HYPHEN = '\u00AD'

type Section = Omit<PassageText, 'text'> & { paragraphs: string[] }

/** No passage spans two headings or two pages. */
export function toPassages(blocks: Block[]): PassageText[] {
  const passages = sectionsOf(blocks).flatMap(({ paragraphs, ...place }) =>
    pack(paragraphs.flatMap((paragraph) => piecesOf(`${paragraph}\n\n`)))
      .map((text) => ({ ...place, text: text.replace(/^(- .*)\n\n(?=- )/gm, '$1\n').trim() }))
      .filter(({ text }) => text),
  )
  if (passages.length <= MAX_PASSAGES) return passages
  throw new Unreadable(`It has more than the limit of ${MAX_PASSAGES} passages. Split it.`)
}

function sectionsOf(blocks: Block[]): Section[] {
  const said = blocks.filter(({ text }) => text)
  const sections: Section[] = []
  let above: Block[] = []
  let open: Section | undefined
  for (const [place, block] of said.entries()) {
    const { level, page } = block
    const text = block.text.normalize('NFC').replaceAll(SOFT_HYPHEN, '')
    const isHeading = level !== undefined && text.length <= HEADING_CHARS
    if (isHeading) {
      above = [...above.filter((each) => (each.level ?? 0) < level), { text, level }]
      open = undefined
      // One with nothing under it is its own text, or its words would be lost.
      const next = said[place + 1]
      if (next && (next.level ?? Infinity) > level) continue
    }
    if (!open || open.page !== page) {
      sections.push((open = { heading: pathOf(above), page, paragraphs: [] }))
    }
    open.paragraphs.push(text)
  }
  return sections
}

function pathOf(headings: Block[]): string | undefined {
  const path = headings.map(({ text }) => text).join(' > ')
  return path.length > PATH_CHARS ? pathOf(headings.slice(1)) : path || undefined
}

function piecesOf(text: string, depth = 0): string[] {
  if (Buffer.byteLength(text) <= (depth === 0 ? PARAGRAPH_BYTES : PASSAGE_BYTES)) return [text]
  const breaks = BREAKS[depth]
  if (!breaks) return text.match(ANYWHERE) ?? []
  return text.split(breaks).flatMap((piece) => piecesOf(piece, depth + 1))
}

/**
 * Cuts the pieces in two until each part is small enough. The place of a cut is chosen by the text
 * that follows it, and not by counting from the start, so an edit changes only the passages near it.
 */
function pack(pieces: string[]): string[] {
  const hashes = pieces.map((piece) => crc32(piece))
  const starts = [0]
  for (const piece of pieces) starts.push((starts.at(-1) ?? 0) + Buffer.byteLength(piece))
  const bytes = (from: number, to: number): number => (starts[to] ?? 0) - (starts[from] ?? 0)

  function cut(from: number, to: number): string[] {
    if (to - from === 1 || bytes(from, to) <= PASSAGE_BYTES)
      return [pieces.slice(from, to).join('')]
    let best = { place: from + 1, hash: Infinity, smaller: 0 }
    for (let place = from + 1; place < to; place++) {
      const smaller = Math.min(bytes(from, place), bytes(place, to))
      // A scrap makes a poor passage. Among equal texts, the middle keeps the halves even.
      const hash = smaller < PASSAGE_BYTES / 4 ? Infinity : (hashes[place] ?? 0)
      if (hash < best.hash || (hash === best.hash && smaller > best.smaller)) {
        best = { place, hash, smaller }
      }
    }
    return cut(from, best.place).concat(cut(best.place, to))
  }
  return cut(0, pieces.length)
}
