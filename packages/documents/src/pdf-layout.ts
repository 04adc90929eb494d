// A PDF has only pieces of text at places. This finds its lines, columns, paragraphs and headings.
// Distances are in font sizes.
import type { Block } from './reading.ts'

export interface Run {
  text: string
  left: number
  right: number
  y: number
  size: number
}

export type Line = Run

const WORD_GAP = 0.15
const COLUMN_GAP = 0.9
/** A table's cells are narrower than a column of prose, and stay together as their row. */
const COLUMN_WIDTH = 10
const PARAGRAPH_GAP = 1.7
const HEADING = { size: 1.12, chars: 200 }
/** Only so many paragraphs are open to the next line, which keeps the work linear. */
const OPEN_PARAGRAPHS = 8

const widthOf = ({ left, right, size }: Run): number => (right - left) / size
const overlap = (a: Run, b: Run): boolean => a.left < b.right && b.left < a.right

/** A line ends at the edge of its column, even if the page is drawn across its columns. */
export function linesOf(runs: Run[]): Line[] {
  const pieces = joined(runs, (last, run) => run.left - last.right < COLUMN_GAP * run.size)
  const edges = columnEdges(pieces)
  return joined(pieces, (last, piece) => {
    const edge = edges.find((left) => Math.abs(left - piece.left) < 2 * piece.size)
    return edge === undefined || last.right > edge
  })
}

function joined(runs: Run[], belongs: (last: Run, run: Run) => boolean): Run[] {
  const lines: Run[] = []
  for (const run of runs) {
    const last = lines.at(-1)
    const isBeside = last && isLevel(last, run) && run.left > last.left - run.size
    if (!last || !isBeside || !belongs(last, run)) lines.push({ ...run })
    else {
      // The size of a line is that of most of it, and not that of a footnote's mark.
      if (run.text.length > last.text.length) Object.assign(last, { size: run.size, y: run.y })
      last.text += (run.left - last.right > WORD_GAP * run.size ? ' ' : '') + run.text
      last.right = Math.max(last.right, run.right)
    }
  }
  return lines
}

function isLevel(a: Run, b: Run): boolean {
  return Math.abs(a.y - b.y) < Math.max(a.size, b.size) / 2
}

/** Where, several times, a wide piece of text begins beside another. */
function columnEdges(pieces: Run[]): number[] {
  const lefts = pieces.flatMap((piece, place) => {
    const last = pieces[place - 1]
    const isBeside = last && isLevel(last, piece) && last.right < piece.left
    return isBeside && Math.min(widthOf(last), widthOf(piece)) > COLUMN_WIDTH ? piece.left : []
  })
  return Array.from(Map.groupBy(lefts, Math.round))
    .filter(([, found]) => found.length >= 2)
    .map(([left]) => left)
}

export function blocksOfPages(pages: Line[][]): Block[] {
  const repeated = runningLines(pages)
  const paragraphs = pages.flatMap((lines, index) => {
    const margins = new Set(marginsOf(lines).filter((line) => repeated.has(patternOf(line))))
    const own = lines.filter((line) => !margins.has(line))
    return byColumn(paragraphsOf(own)).map((each) => ({ ...each, page: index + 1 }))
  })
  const body = commonestSize(paragraphs)
  const isHeading = ({ size, text }: Run): boolean =>
    size > HEADING.size * body && text.length <= HEADING.chars && /\p{L}{2}/u.test(text)
  const sizes = Array.from(
    new Set(paragraphs.filter(isHeading).map(({ size }) => Math.round(size))),
  )
  sizes.sort((a, b) => b - a)
  return paragraphs.map((each) => ({
    text: each.text.replace(/ +/g, ' '),
    page: each.page,
    level: isHeading(each) ? sizes.indexOf(Math.round(each.size)) + 1 : undefined,
  }))
}

function marginsOf(lines: Line[]): Line[] {
  const heights = lines.map(({ y }) => y).sort((a, b) => a - b)
  return lines.filter(({ y }) => y === heights[0] || y === heights.at(-1))
}

/** A page's number changes, but only at the start or the end of its line. */
function patternOf({ text, y }: Line): string {
  return `${Math.round(y)} ${text.replace(/^\d+|\d+(?=( ?(of|\/) ?\d+)?$)/g, '0')}`
}

/** The headers, footers and page numbers, which stand at the same place on most pages. */
function runningLines(pages: Line[][]): Set<string> {
  const margins = pages.filter(({ length }) => length > 2).flatMap(marginsOf)
  return new Set(
    Array.from(Map.groupBy(margins, patternOf))
      .filter(([, { length }]) => length >= Math.max(3, pages.length * 0.4))
      .map(([pattern]) => pattern),
  )
}

/** `y` is that of its last line. */
interface Paragraph extends Run {
  top: number
  last: Line
}

function paragraphsOf(lines: Line[]): Paragraph[] {
  const paragraphs: Paragraph[] = []
  for (const line of lines) {
    const above = paragraphs.slice(-OPEN_PARAGRAPHS).findLast((each) => overlap(each, line))
    if (!above || !continues(above, line)) {
      paragraphs.push({ ...line, top: line.y, last: line })
      continue
    }
    above.text = joinLines(above.text, line.text)
    above.left = Math.min(above.left, line.left)
    above.right = Math.max(above.right, line.right)
    Object.assign(above, { y: line.y, last: line })
  }
  return paragraphs
}

function continues({ last, size, right }: Paragraph, line: Line): boolean {
  const drop = (line.y - last.y) / size
  const isIndented = line.left > last.left + size / 2 && last.right < right - size
  return drop > 0 && drop < PARAGRAPH_GAP && Math.abs(line.size / size - 1) < 0.08 && !isIndented
}

function joinLines(text: string, next: string): string {
  const end = text.slice(-2)
  if (/\p{Ll}[-\u00AD]$/u.test(end) && /^\p{Ll}/u.test(next)) return text.slice(0, -1) + next
  const isUnspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}，。、]$|\S-$/u.test(end)
  return text + (isUnspaced ? '' : ' ') + next
}

/** A paragraph that was drawn beside the one before it waits for the end of that one's column. */
function byColumn(paragraphs: Paragraph[]): Paragraph[] {
  const done: Paragraph[][] = []
  let columns: Paragraph[][] = []
  for (const paragraph of paragraphs) {
    const under = columns.filter((column) => overlap(column[0] as Paragraph, paragraph))
    const bottom = Math.max(...columns.map((column) => column.at(-1)?.y ?? 0))
    const [own] = under
    if (own && under.length === 1 && columns.length > 1) own.push(paragraph)
    else if (!own && paragraph.top <= bottom + paragraph.size / 2 && columns.length < 4) {
      columns.push([paragraph])
    } else {
      done.push(...columns)
      columns = [[paragraph]]
    }
  }
  return [...done, ...columns].flat()
}

function commonestSize(paragraphs: Run[]): number {
  const chars = new Map<number, number>()
  for (const { size, text } of paragraphs) {
    const rounded = Math.round(size * 2) / 2
    chars.set(rounded, (chars.get(rounded) ?? 0) + text.length)
  }
  return Array.from(chars).sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0
}
