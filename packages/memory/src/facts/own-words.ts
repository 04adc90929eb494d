// A fact can be erased while another from the same message stays. So that the one which stays does
// not quote the other, each quote is cut down to the words that are its own before it is stored.
import { normalize } from '../normalize.ts'
import { patternOf } from './check-statement.ts'

export interface Claim {
  id: string
  key: string
  value: string
}

interface Quoted extends Claim {
  quote: string
  offset: number
}

interface Span {
  start: number
  end: number
}

interface Placed {
  claim: Claim
  /** Where its quote has its value. A value that was translated or inferred is nowhere. */
  core: Span | undefined
  /** The quote, then its sentence and its clause that have the value, then the value alone. */
  widths: Span[]
  /** Finds the words that begin with its value. */
  mention: RegExp
}

type Cut = Placed & { span: Span }

const SENTENCE_BREAK = /(?<=[.!?])\s+|(?<=[。！？])|\n/gu
// These know English and Chinese. Where no break is recognised, a quote is cut to its value.
const CLAUSE_BREAK =
  /[,;:]\s|[，、；和但]|\s[-–—&]\s|\b(?:and|but|or|so|while|because|(?:al)?though)\s/giu
/** Scripts without case have no spaces either, so a value may stand anywhere among their letters. */
const WORD_CHARACTER = '[\\p{Lu}\\p{Ll}\\p{N}]'
const NOTHING = '(?!)'
/** Beyond this, a message's statements would together list the square of their number. */
const MAX_APART = 40

/**
 * The statements of one message, each with the widest part of its quote that is no other's, and with
 * the ids of those whose words it is known not to hold. `unquoted` may stand on any of the message.
 */
export function ownWords<T extends Quoted>(
  text: string,
  statements: T[],
  unquoted: Claim[] = [],
): (T & { apartFrom: string[] })[] {
  const all = [...statements, ...unquoted.map((claim) => ({ ...claim, quote: text, offset: 0 }))]
  const placed = all.map((statement) => place(text, statement))
  const cut = placed.map((own) => ({ ...own, span: widestOwn(text, own, placed) }))
  return statements.map((statement, index) => {
    const own = cut[index] as Cut
    const apart = cut.filter(
      (other) => differ(own, other) && (own.span === own.core || !holds(text, own, other)),
    )
    return {
      ...statement,
      quote: text.slice(own.span.start, own.span.end).trim(),
      apartFrom: apart.slice(0, MAX_APART).map(({ claim }) => claim.id),
    }
  })
}

export function mentionsValue(text: string, claim: Claim): boolean {
  return new RegExp(openingOf(claim), 'iu').test(text)
}

function openingOf({ value }: Claim): string {
  return value === '' ? NOTHING : `(?<!${WORD_CHARACTER})${patternOf(value)}`
}

function place(text: string, claim: Quoted): Placed {
  const quote = { start: claim.offset, end: claim.offset + claim.quote.length }
  const opening = openingOf(claim)
  const mention = new RegExp(opening, 'giu')
  const [core] = spansOf(new RegExp(`${opening}(?!${WORD_CHARACTER})`, 'giu'), text, quote)
  if (!core) return { claim, core, widths: [quote], mention }
  const sentence = between(SENTENCE_BREAK, text, quote, core)
  const clause = between(CLAUSE_BREAK, text, sentence, core)
  return { claim, core, widths: [quote, sentence, clause, core], mention }
}

/** Without a core, nothing says which part of a quote matters, so it is neither cut nor avoided. */
function widestOwn(text: string, own: Placed, all: Placed[]): Span {
  const others = all.filter((other) => differ(own, other) && other.core)
  const free = own.widths.find((span, width) =>
    others.every(
      (other) => !holds(text, { ...own, span }, { ...other, span: other.widths[width] as Span }),
    ),
  )
  return free ?? (own.widths.at(-1) as Span)
}

/** Whether one's span has any of the other's words: those of its span, or its value. */
function holds(text: string, { core, span }: Cut, other: Cut): boolean {
  if (other.span.start < span.end && span.start < other.span.end) return true
  return spansOf(other.mention, text, span).some(
    ({ start, end }) => !core || start < core.start || end > core.end,
  )
}

function differ({ claim: a }: Placed, { claim: b }: Placed): boolean {
  return a.key !== b.key || normalize(a.value) !== normalize(b.value)
}

/** The part of `outer` from the last break before `core` to the first one after it. */
function between(breaks: RegExp, text: string, outer: Span, core: Span): Span {
  const found = spansOf(breaks, text, outer)
  return {
    start: found.findLast(({ end }) => end <= core.start)?.end ?? outer.start,
    end: found.find(({ start }) => start >= core.end)?.start ?? outer.end,
  }
}

function spansOf(pattern: RegExp, text: string, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(pattern), ({ 0: words, index }) => ({
    start: start + index,
    end: start + index + words.length,
  }))
}
